import type { IncomingMessage, ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DISK_META, DISK_PATH } from '../../editor/home/disk-protocol.ts';
import type { PlannedWrite, SaveAnswer } from '../../editor/home/disk-protocol.ts';
import { messageOf } from '../../editor/project/refused.ts';
import { zipFiles } from '../../runtime/content/archive.ts';
import { hashValue } from '../../runtime/content/hash.ts';
import { LIMITS, tooLarge } from '../../runtime/content/limits.ts';
import { isRecord } from '../../runtime/content/pointer.ts';
import { readContentFolder } from '../content-folder.ts';
import { BadSave, liesInside, saveFiles } from './save-files.ts';
import type { FileWrite } from './save-files.ts';

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Tells the editor's page that it has a disk, and which: the drafts of two folders on one port must not mix. */
export function withDisk(editorHtml: string, folder: string): string {
  const tag = `<meta name="${DISK_META}" content="${hashValue(resolve(folder))}" />`;
  return editorHtml.replace('</head>', `${tag}</head>`);
}

function refusalOf({ socket, headers, method }: IncomingMessage): string | undefined {
  if (!/^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? ''))
    return 'The disk is open to this computer only.';
  // Any other name could be another site's, pointed at this computer.
  if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(headers.host ?? ''))
    return 'Open the editor at localhost.';
  // Browsers leave Origin out of a GET to the page's own origin, and out of nothing that could write.
  const isOwnOrigin =
    headers.origin === undefined ? method === 'GET' : headers.origin === `http://${headers.host}`;
  const isOwnSite = (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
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

async function readInside(folder: string): Promise<Uint8Array> {
  const files = await readContentFolder(folder);
  for (const file of files.keys()) {
    if (!(await liesInside(folder, file))) {
      throw new BadSave(`${file} is a link that leads out of the content folder. Put a copy there instead.`);
    }
  }
  if (files.size === 0) throw new BadSave('The content folder holds no documents.');
  return zipFiles(files);
}

/** Gives the editor page the content folder and the site that it releases into, and nothing else on the disk. */
export function diskMiddleware(folder: string, _site: string): Middleware {
  let queue = Promise.resolve();
  return (request, response, next) => {
    if (request.url !== DISK_PATH) return next();
    const send = (status: number, type: string, body: string | Uint8Array): void => {
      response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    };
    const refusal = refusalOf(request);
    if (refusal) return send(403, 'text/plain; charset=utf-8', refusal);
    const answer = async (): Promise<void> => {
      if (request.method === 'GET') return send(200, 'application/zip', await readInside(folder));
      if (request.method !== 'POST') throw new BadSave('Use GET to read and POST to save.');
      const conflicts = await saveFiles(folder, await readWrites(request));
      send(200, 'application/json', JSON.stringify({ conflicts } satisfies SaveAnswer));
    };
    // One at a time, so that saves land in order and a read never sees half of one.
    queue = queue.then(answer).catch((error: unknown) => {
      send(error instanceof BadSave ? 400 : 500, 'text/plain; charset=utf-8', messageOf(error));
    });
  };
}
