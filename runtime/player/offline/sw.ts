// Serves the player's code from a precache, and a game's assets from the shelf that the page fills. It never sees to
// the release pointer, the editor's pages or `api/`, which go to the network as if it were not there.
import { lookup } from 'mrmime';
import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import type { PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { openShelf } from './shelf.ts';

// TypeScript cannot load a worker's types beside the DOM's.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  location: Location;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<void>): void }) => void): void;
};

const PAGE = 'index.html';
/** Content is data: an SVG that is opened as a page runs no script. */
const ASSET_HEADERS = { 'Content-Security-Policy': "script-src 'none'" };
const code = self.__WB_MANIFEST;
const root = new URL('.', self.location.href).pathname;
const shelf = openShelf(self.location.href);

/** On a site that is half copied, the page may be of another build than this worker. It must not install then. */
async function isOfThisBuild(page: Response): Promise<boolean> {
  const named = (await page.clone().text()).match(/(?<="\.\/)assets\/[^"]+/g);
  return named?.every((file) => code.some(({ url }) => url === file)) ?? false;
}

addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname === root + PAGE;
      return response.ok && (!isPage || (await isOfThisBuild(response))) ? response : null;
    },
  },
]);
precacheAndRoute(code);

registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' &&
    [root, root + PAGE].includes(url.pathname) &&
    url.searchParams.get('preview') !== '1',
  createHandlerBoundToURL(PAGE),
);

// The page reads packs from the shelf itself. Models and pictures are loaded by their address.
registerRoute(
  ({ url, sameOrigin }) =>
    sameOrigin && url.pathname.startsWith(`${root}content/files/`) && !/\.(json|zip)$/.test(url.pathname),
  async ({ request, url }) => {
    const isAfresh = request.cache === 'reload';
    const file = url.pathname.slice(`${root}content/`.length);
    const bytes = isAfresh ? undefined : await shelf.get<Uint8Array<ArrayBuffer>>(file);
    const headers = { 'Content-Type': lookup(file) ?? 'application/octet-stream', ...ASSET_HEADERS };
    return bytes ? new Response(bytes, { headers }) : fetch(request);
  },
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
// A new build waits until a player takes the update.
self.addEventListener('message', () => void self.skipWaiting());
