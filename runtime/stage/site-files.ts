import { BadRelease, MissingFile } from '../content/release.ts';
import type { ReadSiteFile } from '../content/release.ts';
import { POINTER_FILE } from '../content/release-format.ts';

export function siteUrl(file: string): string {
  return new URL(`content/${file}`, document.baseURI).href;
}

export const fetchSiteFile: ReadSiteFile = async (file) => {
  const response = await fetch(siteUrl(file), {
    cache: file === POINTER_FILE ? 'no-cache' : 'default',
  }).catch(() => {
    throw new BadRelease(`content/${file} could not be fetched. Check the connection.`);
  });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  // Object stores answer 403 for a file that they lack.
  if ([403, 404].includes(response.status))
    throw new MissingFile(`content/${file} could not be fetched (${response.status}).`);
  // The development server explains in plain text why it has no release.
  const isExplained =
    response.status === 503 && response.headers.get('Content-Type')?.startsWith('text/plain');
  throw new BadRelease(
    isExplained ? await response.text() : `content/${file} could not be fetched (${response.status}).`,
  );
};
