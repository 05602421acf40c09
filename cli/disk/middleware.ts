import type { IncomingMessage, ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import { buffer, text as textOf } from 'node:stream/consumers';
import sirv from 'sirv';
import { DISK_META, DISK_PATH, RELEASE_PATH, SITE_PATH } from '../../editor/home/disk-protocol.ts';
import type { PlannedWrite, SaveAnswer, SiteFolder } from '../../editor/home/disk-protocol.ts';
import { Refused } from '../../editor/project/refused.ts';
import { zipFiles } from '../../runtime/content/archive.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { hashValue } from '../../runtime/content/hash.ts';
import { LIMITS, tooLarge } from '../../runtime/content/limits.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import { isRecord } from '../../runtime/content/pointer.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { readContentFolder } from '../content-folder.ts';
import { diskFaultOf } from './disk-fault.ts';
import { carryOut, describeSite, readOrder } from './release-orders.ts';
import { BadSave, liesInside, saveFiles } from './save-files.ts';
import type { FileWrite } from './save-files.ts';

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Tells the editor's page that it has a disk, and which: the drafts of two folders on one port must not mix. */
export function withDisk(editorHtml: string, folder: string): string {
  const tag = `<meta name="${DISK_META}" content="${hashValue(resolve(folder))}" />`;
  return editorHtml.replace('</head>', `${tag}</head>`);
}

function refusalOf({ socket, headers, method, url }: IncomingMessage): string | undefined {
  if (!/^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? ''))
    return 'The disk is open to this computer only.';
  // Any other name could be another site's, pointed at this computer.
  if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(headers.host ?? ''))
    return 'Open the editor at localhost.';
  // Browsers leave Origin out of a GET to the page's own origin, and out of nothing that could write.
  const isOwnOrigin =
    headers.origin === undefined ? method === 'GET' : headers.origin === `http://${headers.host}`;
  const asker = headers['sec-fetch-site'] ?? 'same-origin';
  // No page asks when the address of a release's preview is pasted into the browser.
  const isOwnSite = asker === 'same-origin' || (asker === 'none' && url?.startsWith(SITE_PATH));
  return isOwnOrigin && isOwnSite ? undefined : 'The disk is open to the editor’s own page only.';
}

function isPlannedWrite(entry: unknown): entry is PlannedWrite {
  if (!isRecord(entry) || typeof entry.file !== 'string') return false;
  return (
    (entry.base === null || typeof entry.base === 'string') &&
    (entry.action === 'write' || entry.action === 'delete')
  );
}

async function readWrites(request: IncomingMessage): Promise<FileWrite[]> {
  if (!(Number(request.headers['content-length']) <= LIMITS.archiveBytes)) {
    throw new BadSave(tooLarge('one save', LIMITS.archiveBytes));
  }
  try {
    const headers = { 'Content-Type': request.headers['content-type'] ?? '' };
    const form = await new Response(new Uint8Array(await buffer(request)), { headers }).formData();
    const text = form.get('plan');
    const plan: unknown = typeof text === 'string' && JSON.parse(text);
    if (!Array.isArray(plan) || !plan.every(isPlannedWrite)) throw new Error('It has no plan.');
    return await Promise.all(
      plan.map(async ({ file, base, action }, index) => {
        if (action === 'delete') return { file, base, bytes: undefined };
        const part = form.get(String(index));
        if (part === null || typeof part === 'string') throw new Error(`It lacks the bytes of ${file}.`);
        return { file, base, bytes: new Uint8Array(await part.arrayBuffer()) };
      }),
    );
  } catch (error) {
    throw new BadSave(`This save cannot be read. ${messageOf(error)}`);
  }
}

async function readInside(folder: string): Promise<ContentFiles> {
  const files = await readContentFolder(folder);
  for (const file of files.keys()) {
    if (!(await liesInside(folder, file))) {
      throw new BadSave(`${file} is a link that leads out of the content folder. Put a copy there instead.`);
    }
  }
  if (files.size === 0) throw new BadSave('The content folder holds no documents.');
  return files;
}

async function answerForContent(request: IncomingMessage, folder: string): Promise<Uint8Array | SaveAnswer> {
  if (request.method === 'GET') return zipFiles(await readInside(folder));
  return { conflicts: await saveFiles(folder, await readWrites(request)) };
}

async function answerForSite(request: IncomingMessage, folder: string, site: string): Promise<SiteFolder> {
  if (request.method === 'POST') {
    if (!(Number(request.headers['content-length']) <= LIMITS.documentBytes))
      throw new Refused(tooLarge('a release’s notes', LIMITS.documentBytes));
    await carryOut(readOrder(await textOf(request)), site, async () =>
      new Pipeline(await loadAllGames()).check(await readInside(folder)),
    );
  }
  return describeSite(site);
}

/** Gives the editor page the content folder and the site that it releases into, and nothing else on the disk. */
export function diskMiddleware(folder: string, site: string): Middleware {
  const siteFiles = sirv(site, { dev: true, etag: true });
  let queue = Promise.resolve();
  return (request, response, next) => {
    const { url = '', method = '' } = request;
    if (url !== DISK_PATH && url !== RELEASE_PATH && !url.startsWith(SITE_PATH)) return next();
    const send = (status: number, type: string, body: string | Uint8Array): void => {
      response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    };
    const fail = (status: number, message: string): void =>
      send(status, 'text/plain; charset=utf-8', message);
    const refusal = refusalOf(request);
    if (refusal) return fail(403, refusal);
    if (!['GET', 'POST'].includes(method)) return fail(400, 'Use GET to read and POST to write.');
    if (url.startsWith(SITE_PATH)) {
      // A mistyped folder that is no site stays closed.
      if (!describeSite(site).isBuilt) return fail(404, 'No site has been built yet.');
      request.url = url.slice(SITE_PATH.length - 1);
      return siteFiles(request, response, () => fail(404, 'The site has no such file.'));
    }
    const answer = async (): Promise<void> => {
      const body = await (url === DISK_PATH
        ? answerForContent(request, folder)
        : answerForSite(request, folder, site));
      if (body instanceof Uint8Array) send(200, 'application/zip', body);
      else send(200, 'application/json', JSON.stringify(body));
    };
    // One at a time, so that saves land in order, and no read or release sees half of one.
    queue = queue.then(answer).catch((error: unknown) => {
      const status = error instanceof BadSave || error instanceof Refused ? 400 : 500;
      fail(status, messageOf(diskFaultOf(error) ?? error));
    });
  };
}
