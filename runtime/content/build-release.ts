import { packSources } from './archive.ts';
import type { Catalog } from './catalog.ts';
import type { ContentDocument } from './document.ts';
import { encodeFile, folderOf, isAssetFile, isContentFile, PLAYER_FOLDER } from './files.ts';
import type { ContentFiles, FileData } from './files.ts';
import { canonicalBytes, hashBytes, hashValue } from './hash.ts';
import { currentVersion } from './migrate.ts';
import type { ContentReport } from './pipeline.ts';
import { isError } from './problem.ts';
import {
  CARDS_PATH,
  manifestFile,
  packOf,
  POINTER_FILE,
  RELEASE_FORMAT,
  sourcePath,
  WHOLE_SOURCE_PATH,
} from './release-format.ts';
import type { GameCard, Manifest, ReleasePointer } from './release-format.ts';
import { schemaNameOf } from './schema.ts';

export interface BuiltRelease {
  id: string;
  /** By path under a site's `content/`, in the order to write them: the pointer comes last. */
  files: Map<string, Uint8Array>;
}

/** What one folder gives to a release. A release for one game swaps that game's part and keeps the others. */
export interface ReleasePart {
  folder: string;
  /** Its lines of the manifest. */
  stored: Manifest['files'];
  /** The bytes behind those lines. Empty for a part that is on the site already. */
  files: Map<string, Uint8Array>;
  card?: GameCard;
  sources: ContentFiles;
}

type Pack = [name: string, document: ContentDocument][];

/** Before compression, which takes a pack to about a seventh. */
const MOST_PACK_BYTES = 160_000;
const MOST_SPLITS = 8;

export function cardOf(catalog: Catalog): GameCard {
  const { title, tagline, picture } = catalog.document('game', 'game');
  const translations = (id: string): Record<string, string> =>
    Object.fromEntries(
      catalog
        .all('strings')
        .flatMap(([, { language, rows }]) =>
          rows.filter((row) => row.id === id).map((row) => [language, row.text]),
        ),
    );
  return {
    id: catalog.folder,
    title: translations(title),
    tagline: translations(tagline),
    picture: picture && `${catalog.folder}/${picture}`,
  };
}

function store(
  { stored, files }: Pick<ReleasePart, 'stored' | 'files'>,
  logical: string,
  ending: string,
  bytes: Uint8Array,
): void {
  const file = `files/${hashBytes(bytes)}${ending}`;
  files.set(file, bytes);
  stored[logical] = file;
}

/** Halves a large pack by the hashes of its documents' names, so that adding a document moves no other. */
function split(path: string, pack: Pack, depth = 0): [path: string, bytes: Uint8Array][] {
  const bytes = canonicalBytes(Object.fromEntries(pack));
  const isLanguage = pack.some(([, document]) => 'language' in document);
  if (bytes.length <= MOST_PACK_BYTES || pack.length === 1 || isLanguage || depth === MOST_SPLITS)
    return [[path, bytes]];
  return [0, 1].flatMap((side) => {
    const half = pack.filter(([name]) => parseInt(hashValue(name).charAt(depth), 16) % 2 === side);
    return half.length > 0 ? split(`${path}-${side}`, half, depth + 1) : [];
  });
}

/** Git and editors change line endings and byte-order marks from machine to machine. An id must not follow them. */
function portable(data: FileData): FileData {
  return typeof data === 'string' ? data.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') : data;
}

/** `content` may hold other folders too. */
export function buildPart(catalog: Catalog, content: ContentFiles): ReleasePart {
  const { folder } = catalog;
  const own = [...content].filter(([file]) => folderOf(file) === folder && isContentFile(file));
  const part: ReleasePart = {
    folder,
    stored: {},
    files: new Map(),
    card: folder === PLAYER_FOLDER ? undefined : cardOf(catalog),
    sources: new Map(
      own.filter(([file]) => !isAssetFile(file)).map(([file, data]) => [file, portable(data)]),
    ),
  };
  const packs = new Map<string, Pack>();
  for (const [name, document] of Object.entries(catalog.documents)) {
    // Targets are for designers, who get them with the sources.
    if (schemaNameOf(document) === 'targets') continue;
    const path = packOf(folder, document);
    packs.set(path, [...(packs.get(path) ?? []), [name, document]]);
  }
  for (const [path, bytes] of [...packs].flatMap((entry) => split(...entry)))
    store(part, path, '.json', bytes);
  for (const [file, data] of own) {
    if (isAssetFile(file)) store(part, file, /\.\w+$/.exec(file)?.[0].toLowerCase() ?? '', encodeFile(data));
  }
  return part;
}

export function pointerBytes(release: string): Uint8Array {
  return canonicalBytes({ version: currentVersion(RELEASE_FORMAT), release } satisfies ReleasePointer);
}

/** The editor fetches an archive for each folder as it needs it. That of an older site reads only a whole one. */
export type SourceLayout = 'by-folder' | 'whole';

/** The same parts always give the same bytes and id, in whatever order they come. */
export function joinParts(parts: readonly ReleasePart[], layout: SourceLayout = 'by-folder'): BuiltRelease {
  const files = new Map(parts.flatMap((part) => [...part.files]));
  const stored = Object.fromEntries(parts.flatMap((part) => Object.entries(part.stored)));
  const cards = parts.flatMap(({ card }) => card ?? []).toSorted((a, b) => (a.id < b.id ? -1 : 1));
  store({ stored, files }, CARDS_PATH, '.json', canonicalBytes(cards));
  const archives: [path: string, sources: ContentFiles][] =
    layout === 'whole'
      ? [[WHOLE_SOURCE_PATH, new Map(parts.flatMap(({ sources }) => [...sources]))]]
      : parts.map(({ folder, sources }) => [sourcePath(folder), sources]);
  for (const [path, sources] of archives) store({ stored, files }, path, '.zip', packSources(sources));

  const manifest = canonicalBytes({
    version: currentVersion(RELEASE_FORMAT),
    files: stored,
  } satisfies Manifest);
  const id = hashBytes(manifest);
  files.set(manifestFile(id), manifest);
  files.set(POINTER_FILE, pointerBytes(id));
  return { id, files };
}

/** The static data files for content with no errors. */
export function buildRelease(report: ContentReport): BuiltRelease {
  if (report.problems.some(isError)) throw new Error('Content with errors cannot be released.');
  const catalogs = [...report.folders.values()].flatMap(({ catalog }) => catalog ?? []);
  return joinParts(catalogs.map((catalog) => buildPart(catalog, report.files)));
}
