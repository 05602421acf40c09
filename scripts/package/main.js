// npm's `prepare` step: fills lib/ for `npm pack` and for an install from a git URL.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { root, runAside } from '../install.js';
import { prepare } from '../prepare.js';
import { bundleCommand } from './command.js';

/** npm also runs `prepare` after it has installed a checkout's own tools, where nobody waits for a package. */
function isInstallingTools() {
  const {
    npm_command: command = '',
    npm_config_local_prefix: project,
    npm_config_global: global,
  } = process.env;
  const isHere = project !== undefined && realpathSync(project) === realpathSync(root);
  return isHere && global !== 'true' && !['pack', 'publish', 'link', 'run', 'run-script'].includes(command);
}

if (!isInstallingTools()) {
  // Our own `npm install` would inherit these from a dry run or a global install.
  for (const name of ['dry_run', 'global', 'prefix', 'location']) delete process.env[`npm_config_${name}`];
  await prepare();
  // Aside, because the service worker's build talks on standard output, where `npm pack` gives its answer.
  for (const edition of ['editor', 'player']) runAside(`node scripts/package/refresh-pages.js ${edition}`);
  await bundleCommand(join(root, 'lib'));
}
