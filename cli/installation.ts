import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EXIT, Failure } from './failure.ts';

/** The checkout or the installed package. In both, the running bundle lies one folder down. */
export const INSTALLATION = fileURLToPath(new URL('..', import.meta.url));

/** The folder of built pages: the player with the editor, or alone. A checkout builds them when they are stale. */
export function builtPages(edition: 'editor' | 'player'): string {
  const script = join(INSTALLATION, 'scripts/package/refresh-pages.js');
  if (existsSync(script)) {
    // Standard output is kept for the command's own answer.
    const { status } = spawnSync(process.execPath, [script, edition], {
      cwd: INSTALLATION,
      stdio: ['ignore', process.stderr, process.stderr],
    });
    if (status !== 0) throw new Failure(EXIT.badInput, 'The pages could not be built.');
  }
  const pages = join(INSTALLATION, 'lib', edition);
  if (existsSync(join(pages, 'index.html'))) return pages;
  throw new Failure(EXIT.badInput, `The built pages are missing from ${pages}. Install Diorama again.`);
}
