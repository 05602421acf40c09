import { rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { planRelease } from '../editor/project/releases/plan.ts';
import { Pipeline } from '../runtime/content/pipeline.ts';
import type { ContentReport } from '../runtime/content/pipeline.ts';
import { formatProblem, isError } from '../runtime/content/problem.ts';
import { POINTER_FILE } from '../runtime/content/release-format.ts';
import { loadAllGames } from '../runtime/games/registry.ts';
import { readContentFolder } from './content-folder.ts';
import { liveContent } from './serve/live-content.ts';
import { siteReader } from './site/folder.ts';
import { PAGE_LIST } from './site/pages.ts';
import { publish, recordRuntime } from './site/publish.ts';

/** Gives Vite's pages their content as releases, in development as in a build. None of it is bundled. */
export function contentPlugin(folder: string): Plugin {
  let pipeline: Pipeline | undefined;
  let site = '';
  let checked: ContentReport | undefined;
  const check = async (): Promise<ContentReport> => {
    pipeline ??= new Pipeline(await loadAllGames());
    const report = pipeline.check(await readContentFolder(folder));
    const errors = report.problems.filter(isError);
    if (errors.length > 0) throw new Error(errors.map(formatProblem).join('\n'));
    return report;
  };

  return {
    name: 'diorama-content',
    // Old releases stay in a site for replays and links, so only the pages are cleared.
    config: () => ({ build: { emptyOutDir: false } }),
    configResolved(config) {
      site = config.command === 'build' ? resolve(config.root, config.build.outDir) : '';
    },
    async buildStart() {
      if (!site) return;
      checked = await check();
      if (existsSync(join(site, 'content', POINTER_FILE)))
        for (const old of ['assets', PAGE_LIST]) await rm(join(site, old), { recursive: true, force: true });
    },
    async writeBundle() {
      if (!checked) return;
      await recordRuntime(site, await loadAllGames());
      const plan = await planRelease(siteReader(site), checked);
      for (const { message } of plan.warnings) this.warn(message);
      await publish(site, plan);
    },
    configureServer({ config, middlewares }) {
      middlewares.use(liveContent(folder, (message) => config.logger.warn(message)));
    },
  };
}
