import { extname } from 'node:path';
import { lookup } from 'mrmime';
import { buildRelease } from '../../runtime/content/build-release.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { POINTER_FILE } from '../../runtime/content/release-format.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { readContentFolder } from '../content-folder.ts';
import type { Middleware } from '../disk/middleware.ts';

const PREFIX = '/content/';

/** Answers as a site's `content/` would, with a release that is made from the folder whenever a player asks. */
export function liveContent(folder: string, warn: (message: string) => void): Middleware {
  const served = new Map<string, Uint8Array>();
  let pipeline: Pipeline | undefined;
  let fault = '';
  const refresh = async (): Promise<void> => {
    try {
      pipeline ??= new Pipeline(await loadAllGames());
      const report = pipeline.check(await readContentFolder(folder));
      const errors = report.problems.filter(isError);
      if (errors.length > 0) throw new Error(errors.map(formatProblem).join('\n'));
      for (const [file, bytes] of buildRelease(report).files) served.set(file, bytes);
      fault = '';
    } catch (error) {
      // An open player asks again and again, and each fault is worth saying once.
      if (messageOf(error) === fault) return;
      fault = messageOf(error);
      warn(`Content has errors, so the player keeps the last good version.\n${fault}`);
    }
  };

  return ({ url = '' }, response, next) => {
    if (!url.startsWith(PREFIX)) return next();
    const file = url.slice(PREFIX.length).replace(/\?.*/, '');
    void (file === POINTER_FILE ? refresh() : Promise.resolve()).then(() => {
      const bytes = served.get(file);
      response.writeHead(bytes ? 200 : file === POINTER_FILE ? 503 : 404, {
        'Content-Type': (bytes && lookup(extname(file))) ?? 'text/plain; charset=utf-8',
        'Cache-Control': 'no-cache',
      });
      response.end(bytes ?? (file === POINTER_FILE ? fault : ''));
    });
  };
}
