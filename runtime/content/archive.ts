import { unzipSync, zipSync } from 'fflate';
import { unzipChecked } from './checked-unzip.ts';
import { decodeFile, encodeFile, isAssetFile, isContentFile } from './files.ts';
import type { ContentFiles } from './files.ts';
import { LIMITS, tooLarge } from './limits.ts';
import { quote } from './wording.ts';

const ROOT = 'content/';
const INNER_ZIP = 'content.zip';

export class BadArchive extends Error {}

/** A zip stores local time, so a local date is the one that is the same everywhere. */
const mtime = new Date(2000, 0, 1);

function entriesOf(files: ContentFiles): Record<string, Uint8Array> {
  const sorted = [...files].toSorted(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([file, data]) => [ROOT + file, encodeFile(data)]));
}

/** The same files always give the same bytes. */
export function zipFiles(files: ContentFiles): Uint8Array {
  return zipSync(entriesOf(files), { mtime });
}

/** A zip squeezes each file alone. Small documents take half the room as one unsqueezed zip inside another. */
export function packSources(files: ContentFiles): Uint8Array {
  return zipSync({ [INNER_ZIP]: zipSync(entriesOf(files), { mtime, level: 0 }) }, { mtime, level: 9 });
}

/** Reads what `packSources` wrote, or a plain zip. */
export function unpackSources(zip: Uint8Array): Map<string, string | Uint8Array> {
  const inner = unzipSync(zip, {
    filter: ({ name, originalSize }) => name === INNER_ZIP && originalSize <= LIMITS.archiveBytes,
  });
  return unzipFiles(inner[INNER_ZIP] ?? zip);
}

/** Reads a zip of a `content` folder. Sizes are checked before anything is unpacked. */
export function unzipFiles(zip: Uint8Array): Map<string, string | Uint8Array> {
  const wanted = new Map<string, string>();
  let total = 0;
  const admit = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    const path = name.replaceAll('\\', '/');
    if (path.endsWith('/') || /^(__MACOSX\/|\.DS_Store$)/.test(path)) return false;
    if (!path.startsWith(ROOT) || path.split('/').some((part) => ['', '.', '..'].includes(part))) {
      throw new BadArchive(`${quote(name)} lies outside content/. Zip the content folder itself.`);
    }
    const file = path.slice(ROOT.length);
    if (!isContentFile(file)) return false;
    const [what, limit] = isAssetFile(file)
      ? ['an asset', LIMITS.assetBytes]
      : ['a document', LIMITS.documentBytes];
    if (originalSize > limit) throw new BadArchive(`${file}: ${tooLarge(what, limit)}`);
    total += originalSize;
    if (total > LIMITS.archiveBytes) throw new BadArchive(tooLarge('an unpacked zip', LIMITS.archiveBytes));
    wanted.set(name, file);
    return false;
  };
  try {
    unzipSync(zip, { filter: admit });
    const entries = unzipChecked(zip, (name) => wanted.has(name));
    if (wanted.size === 0) throw new BadArchive('This zip holds no content.');
    return new Map(
      [...wanted].map(([name, file]) => [file, decodeFile(file, entries[name] ?? new Uint8Array())]),
    );
  } catch (error) {
    throw error instanceof BadArchive ? error : new BadArchive('This is not a zip file, or it is damaged.');
  }
}
