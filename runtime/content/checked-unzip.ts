// fflate never looks at a zip's checksums, so a flipped bit would come out as other numbers.
import { unzipSync, ZipPassThrough } from 'fflate';
import type { Unzipped } from 'fflate';

/** The start of a file's entry in the directory that ends a zip, and where in it the checksum stands. */
const ENTRY_MARK = 0x02014b50;
const CHECKSUM_OFFSET = 16;
const ENTRY_BYTES = 46;

function statedChecksums(zip: Uint8Array, files: number): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums: number[] = [];
  for (let at = zip.length - ENTRY_BYTES; at >= 0 && checksums.length < files; at--)
    if (view.getUint32(at, true) === ENTRY_MARK) checksums.push(view.getInt32(at + CHECKSUM_OFFSET, true));
  return new Set(checksums);
}

function checksumOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc;
}

/** The wanted files of a zip. Throws if one of them is damaged. */
export function unzipChecked(zip: Uint8Array, isWanted: (name: string) => boolean): Unzipped {
  let count = 0;
  const files = unzipSync(zip, {
    filter({ name }) {
      count++;
      return isWanted(name);
    },
  });
  const stated = statedChecksums(zip, count);
  for (const [name, bytes] of Object.entries(files))
    if (!stated.has(checksumOf(bytes))) throw new Error(`${name} does not match its checksum.`);
  return files;
}
