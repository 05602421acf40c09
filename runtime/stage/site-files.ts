import { BadRelease, MissingFile } from '../content/release.ts';
import type { ReadSiteFile } from '../content/release.ts';
import { HISTORY_FILE, POINTER_FILE, RUNTIME_FILE } from '../content/release-format.ts';
import { noteServer } from './saves/server-sign.ts';

/** The host gave no answer at all, as with no network. */
export class Unreachable extends BadRelease {
  constructor(file: string) {
    super(`content/${file} could not be fetched. Check the connection.`);
  }
}

export function siteUrl(file: string, site = document.baseURI): string {
  return new URL(`content/${file}`, site).href;
}

/** The others are named by their hash, and never change. */
const CHANGING_FILES = [POINTER_FILE, HISTORY_FILE, RUNTIME_FILE];

async function fetchFrom(site: string, file: string, afresh = false): Promise<Uint8Array> {
  const lost = (): never => {
    throw new Unreachable(file);
  };
  const cache = afresh ? 'reload' : CHANGING_FILES.includes(file) ? 'no-cache' : 'default';
  const response = await fetch(siteUrl(file, site), { cache }).catch(lost);
  if (response.ok && file === POINTER_FILE && site === globalThis.document?.baseURI) noteServer(response);
  if (response.ok) return new Uint8Array(await response.arrayBuffer().catch(lost));
  // Object stores answer 403 for a file that they lack.
  if ([403, 404].includes(response.status))
    throw new MissingFile(`content/${file} could not be fetched (${response.status}).`);
  // The development server explains in plain text why it has no release.
  const isExplained =
    response.status === 503 && response.headers.get('Content-Type')?.startsWith('text/plain');
  throw new BadRelease(
    isExplained ? await response.text() : `content/${file} could not be fetched (${response.status}).`,
  );
}

/** Reads the site that this page belongs to. With `afresh`, it passes over the browser's HTTP cache. */
export function fetchSiteFile(file: string, afresh = false): Promise<Uint8Array> {
  return fetchFrom(document.baseURI, file, afresh);
}

export function siteFilesAt(site: string): ReadSiteFile {
  return (file) => fetchFrom(site, file);
}
