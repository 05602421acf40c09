import { isRemote } from '../../runtime/content/files.ts';
import type { ContentFiles, FileData, RemoteAsset } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { oncePer } from '../../runtime/content/memo.ts';
import { Refused } from './refused.ts';
import { applySplices, spliceBetween } from './text/splice.ts';
import type { Splice } from './text/splice.ts';

export type { FileData };

/** All that can happen to content. A transaction is a list of these, applied in order. */
export type Change =
  | { type: 'splice'; file: string; splices: readonly Splice[] }
  | { type: 'create'; file: string; data: FileData }
  | { type: 'move'; file: string; to: string }
  | { type: 'delete'; file: string };

const hashOfBytes = oncePer(hashBytes);

function hashOf(asset: Uint8Array | RemoteAsset): string {
  return isRemote(asset) ? asset.hash : hashOfBytes(asset);
}

/** An asset is the same whether or not its bytes have been fetched. */
export function sameData(a: FileData | undefined, b: FileData | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  if (isRemote(a) || isRemote(b)) return hashOf(a) === hashOf(b);
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function differingFiles(a: ContentFiles, b: ContentFiles): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((file) => !sameData(a.get(file), b.get(file)));
}

function applyChange(files: Map<string, FileData>, change: Change): Change {
  const { file } = change;
  const add = (target: string, data: FileData): void => {
    if (files.has(target)) throw new Refused(`${target} already exists.`);
    files.set(target, data);
  };
  if (change.type === 'create') {
    add(file, change.data);
    return { type: 'delete', file };
  }
  const data = files.get(file);
  if (data === undefined) throw new Refused(`${file} does not exist.`);
  if (change.type === 'splice') {
    if (typeof data !== 'string') throw new Refused(`${file} is not text.`);
    const { text, inverse } = applySplices(data, change.splices);
    files.set(file, text);
    return { type: 'splice', file, splices: inverse };
  }
  files.delete(file);
  if (change.type === 'delete') return { type: 'create', file, data };
  add(change.to, data);
  return { type: 'move', file: change.to, to: file };
}

/** Applies every change or, by throwing, none. */
export function applyChanges(
  before: ContentFiles,
  changes: readonly Change[],
): { files: ContentFiles; inverse: Change[] } {
  const files = new Map(before);
  return { files, inverse: changes.map((change) => applyChange(files, change)).toReversed() };
}

/** The changes that turn one set of files into another. */
export function changesBetween(before: ContentFiles, after: ContentFiles): Change[] {
  return differingFiles(before, after).flatMap((file): Change[] => {
    const [old, data] = [before.get(file), after.get(file)];
    if (typeof old === 'string' && typeof data === 'string') {
      return [{ type: 'splice', file, splices: [spliceBetween(old, data)] }];
    }
    const changes: Change[] = old === undefined ? [] : [{ type: 'delete', file }];
    return data === undefined ? changes : [...changes, { type: 'create', file, data }];
  });
}
