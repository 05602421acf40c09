import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { SERVER_HEADER } from '../runtime/stage/saves/account-protocol.ts';

export interface SiteOptions {
  site: string;
  /** The headers of a file, by its path in the site. */
  headersFor: (path: string) => Record<string, string>;
}

/** A site's folder may also be a repository, or hold a lock. */
const HIDDEN = /\/\.(?!well-known\/)/;

/** Reads the folder on every request, so a release arrives with no restart. */
export function siteFiles({ site, headersFor }: SiteOptions): Hono<{ Bindings: HttpBindings }> {
  const files = serveStatic({ root: site });
  const tagged = etag();
  return new Hono<{ Bindings: HttpBindings }>()
    .use(async (context, next) => {
      const headers = headersFor(context.req.path.slice(1));
      // A file that is fetched again gets a tag from its bytes, since two releases may share a size and a second.
      await (headers['Cache-Control'] === 'no-cache' ? tagged(context, next) : next());
      for (const [name, value] of Object.entries({ ...headers, [SERVER_HEADER]: '1' }))
        context.res.headers.set(name, value);
      if (context.res.status >= 400) context.res.headers.set('Cache-Control', 'no-store');
    })
    .get('*', (context, next) => (HIDDEN.test(context.req.path) ? next() : files(context, next)))
    .all('*', (context) => context.text('There is no such file.', 404));
}
