import type { ContentDocument } from './document.ts';
import type { Format } from './migrate.ts';
import { schemaNameOf } from './schema.ts';

export const RELEASE_FORMAT: Format = { name: 'release', migrations: [] };

/** Under a site's `content/`, the one file that ever changes. */
export const POINTER_FILE = 'release.json';

/** One JSON line for each time that the pointer moved. It is kept apart so that times never reach a release's id. */
export const HISTORY_FILE = 'history.jsonl';

/** What the site's code can run. It stands beside `content/`, since only a build changes it. */
export const RUNTIME_FILE = '../runtime.json';

export interface ReleasePointer {
  version: number;
  release: string;
}

/** Maps logical paths to files that are named by their hash. A release's id is the hash of its manifest. */
export interface Manifest {
  version: number;
  files: Record<string, string>;
}

/** What the launcher shows of a game, so that it needs none of that game's packs. Texts are by language. */
export interface GameCard {
  id: string;
  title: Record<string, string>;
  tagline: Record<string, string>;
  /** A logical path. */
  picture?: string;
}

export const CARDS_PATH = 'games';
/** Where an older release has the sources of all its folders. */
export const WHOLE_SOURCE_PATH = 'source';

/** A folder's documents as they are written, with comments and notes. Only the editor fetches them. */
export function sourcePath(folder: string): string {
  return `${WHOLE_SOURCE_PATH}:${folder}`;
}

export function isSourcePath(path: string): boolean {
  return path === WHOLE_SOURCE_PATH || path.startsWith(sourcePath(''));
}

export function manifestFile(release: string): string {
  return `releases/${release}.json`;
}

export function stringsPack(folder: string, language: string): string {
  return `${folder}/strings/${language}`;
}

const SOUND_SCHEMAS = new Set(['sounds', 'music', 'cues']);

/** Documents that change together share a pack, so that tuning a number makes players fetch no scenes. */
export function packOf(folder: string, document: ContentDocument): string {
  if ('language' in document) return stringsPack(folder, document.language);
  if (SOUND_SCHEMAS.has(schemaNameOf(document) ?? '')) return `${folder}/sounds`;
  return `${folder}/${'nodes' in document ? 'scenes' : 'tables'}`;
}
