import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import type { Plugin } from 'vite';
import { diskMiddleware, withDisk } from './middleware.ts';

/** Lets the editor under the development server read and save the content folder. */
export function diskPlugin(folder: string): Plugin {
  const inside = `${normalizePath(folder)}/`;
  return {
    name: 'diorama-disk',
    apply: 'serve',
    config: () => ({
      // A save must not reload the page, and neither must Vite's late discovery of a lazy feature's library.
      server: { watch: { ignored: [(path: string) => normalizePath(path).startsWith(inside)] } },
      optimizeDeps: { entries: ['*.html'] },
    }),
    configureServer({ config, middlewares }) {
      middlewares.use(diskMiddleware(folder, resolve(config.root, config.build.outDir)));
    },
    transformIndexHtml: (html, { path }) => (path.endsWith('/editor.html') ? withDisk(html, folder) : html),
  };
}
