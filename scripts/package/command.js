import { root } from '../install.js';
import { LICENCES } from './pages.js';

/**
 * Writes `diorama.js`, which holds every library that it uses but SQLite, and their licences beside it.
 * @param {string} outDir
 */
export async function bundleCommand(outDir) {
  const { build } = await import('vite');
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    // libsql is native code, so npm installs it beside the package.
    ssr: { noExternal: true, external: ['libsql'] },
    build: {
      ssr: 'cli/main.ts',
      target: 'node20',
      outDir,
      emptyOutDir: false,
      license: { fileName: LICENCES },
      rolldownOptions: {
        // One file, because it starts itself again as each worker.
        output: { codeSplitting: false, entryFileNames: 'diorama.js', postBanner: '#!/usr/bin/env node' },
      },
    },
  });
}
