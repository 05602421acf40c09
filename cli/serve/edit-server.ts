import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { diskMiddleware, withDisk } from '../disk/middleware.ts';
import type { Middleware } from '../disk/middleware.ts';
import { liveContent } from './live-content.ts';

/** Takes the place of any service worker that a site once left on this port, and then goes away. */
const RETIRING_WORKER = `
addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(registration.unregister()));
`;

/** Any other name could be another site's, pointed at this computer to read unreleased content. */
const ownHostOnly: Middleware = ({ headers }, response, next) => {
  if (/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? '')) return next();
  response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Open the editor at localhost.');
};

function fixedText(path: RegExp, type: string, text: string): Middleware {
  return ({ url = '' }, response, next) => {
    if (!path.test(url.replace(/\?.*/, ''))) return next();
    response
      .writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
      .end(text);
  };
}

/** Serves the built `pages` on a content folder, which the editor may save into and release into `site`. */
export function editServer(pages: string, content: string, site: string): Server {
  const editorPage = withDisk(readFileSync(join(pages, 'editor.html'), 'utf8'), content);
  const chain: Middleware[] = [
    ownHostOnly,
    diskMiddleware(content, site),
    liveContent(content, (message) => console.error(message)),
    fixedText(/^\/editor(\.html)?$/, 'text/html', editorPage),
    fixedText(/^\/sw\.js$/, 'text/javascript', RETIRING_WORKER),
    sirv(pages, { dev: true, etag: true }),
  ];
  return createServer((request, response) => {
    const step = (index: number): void => {
      const middleware = chain[index];
      if (middleware) middleware(request, response, () => step(index + 1));
      else response.writeHead(404).end();
    };
    step(0);
  });
}
