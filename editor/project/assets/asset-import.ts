import { isAssetFile, folderOf } from '../../../runtime/content/files.ts';
import { BadGlb } from '../../../runtime/content/glb/glb.ts';
import { factsOf } from '../../../runtime/content/glb/model-facts.ts';
import { LIMITS, tooLarge } from '../../../runtime/content/limits.ts';
import { ASSET_FORMATS, endingOf } from './asset-kinds.ts';
import type { Change } from '../change.ts';
import { checkNewPath } from '../edits/file-operations.ts';
import { formatOf, imageFault } from './image-faults.ts';
import type { Project } from '../project.ts';
import { Refused } from '../refused.ts';

/** In UTF-16 units: at three bytes each, it still fits a file system's 255. */
const LONGEST_STEM = 72;

/** A file on the designer's computer. */
export interface OfferedFile {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A sound file, and the path that it is to have. */
export interface Incoming {
  file: string;
  bytes: Uint8Array;
}

/** The name as it is, but for the signs that some system or address cannot hold. */
export function assetName(name: string): string {
  const ending = name.slice(name.length - endingOf(name).length);
  const stem = name
    .slice(0, name.length - ending.length)
    // A Mac spells é as two characters, and would make a second file of one name.
    .normalize('NFC')
    .slice(0, LONGEST_STEM)
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, ' ')
    .replace(/^[\p{M} .-]+|[ .]+$/gu, '');
  return (stem || 'asset') + ending;
}

/** Where an asset goes that is brought to this file or folder. */
export function assetFolderNear(project: Project, path: string): string {
  if (!isAssetFile(path)) return `${folderOf(`${path}/`)}/assets`;
  return project.files.has(path) ? path.slice(0, path.lastIndexOf('/')) : path;
}

function contentFault(wanted: string, bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return 'is empty. Copy or export it again.';
  const found = formatOf(bytes);
  if (found !== undefined && found !== wanted) {
    const ending = [...ASSET_FORMATS].find(([, { name }]) => name === found)?.[0];
    const remedy = ending ? `Give it the ending ${ending}.` : `Export it as ${wanted}.`;
    return `holds ${found} data, not ${wanted}. ${remedy}`;
  }
  if (wanted === 'GLB') {
    const facts = factsOf(bytes);
    return facts instanceof BadGlb ? facts.message : undefined;
  }
  return found ? imageFault(wanted, bytes) : `holds no ${wanted} data. Export it again.`;
}

/** Reads a file for a folder of assets, or refuses it by its name and its fault. It changes nothing. */
export async function readAsset(project: Project, folder: string, offered: OfferedFile): Promise<Incoming> {
  const { name, size } = offered;
  const format = ASSET_FORMATS.get(endingOf(name));
  if (!format) {
    throw new Refused(
      `${name} is not a kind of file that games can show. Export a model as GLB (binary glTF), and an image as PNG, JPEG, WebP or SVG.`,
    );
  }
  if (size > LIMITS.assetBytes) throw new Refused(`${name}: ${tooLarge('an asset', LIMITS.assetBytes)}`);
  const bytes = new Uint8Array(
    await offered.arrayBuffer().catch(() => {
      throw new Refused(`${name} could not be read. It may be a folder, or have been moved.`);
    }),
  );
  const fault = contentFault(format.name, bytes);
  if (fault) throw new Refused(`${name} ${fault}`);
  const wanted = `${folder}/${assetName(name)}`;
  // Some systems take names that differ only in case for one, and the uses of the old file must hold.
  const taken = [...project.files.keys()].find((file) => file.toLowerCase() === wanted.toLowerCase());
  if (taken === undefined) checkNewPath(project, wanted, 'asset');
  return { file: taken ?? wanted, bytes };
}

/** Gives each a name that neither `taken` nor another of them has, with a number where it must. */
export function withFreeNames(incoming: readonly Incoming[], taken: Iterable<string> = []): Incoming[] {
  const names = new Set([...taken].map((file) => file.toLowerCase()));
  return incoming.map(({ file: wanted, bytes }) => {
    const dot = wanted.lastIndexOf('.');
    let file = wanted;
    for (let number = 2; names.has(file.toLowerCase()); number++)
      file = `${wanted.slice(0, dot)}-${number}${wanted.slice(dot)}`;
    names.add(file.toLowerCase());
    return { file, bytes };
  });
}

/** Adds assets, each in place of any file at its path, as one step. */
export function addAssets(project: Project, incoming: readonly Incoming[]): void {
  const changes = incoming.flatMap(({ file, bytes: data }): Change[] => [
    ...(project.files.has(file) ? [{ type: 'delete', file } as const] : []),
    { type: 'create', file, data },
  ]);
  const [first] = incoming;
  project.transact(
    `Import ${first && incoming.length === 1 ? first.file : `${incoming.length} assets`}`,
    changes,
  );
}
