import { normalizePath } from 'vite';
import type { Plugin } from 'vite';
import { DISK_META } from '../../editor/home/disk-protocol.ts';
import { diskId, diskMiddleware } from './middleware.ts';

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
    configureServer: (server) => void server.middlewares.use(diskMiddleware(folder)),
    transformIndexHtml: (_html, { path }) =>
      path.endsWith('/editor.html')
        ? [{ tag: 'meta', attrs: { name: DISK_META, content: diskId(folder) } }]
        : [],
  };
}
