/** An asset of a release whose bytes have not been fetched. */
export interface RemoteAsset {
  hash: string;
  /** Where it is, under the site's `content/`. */
  stored: string;
}

export type FileData = string | Uint8Array | RemoteAsset;

/**
 * A content folder in memory, by path with forward slashes. Documents are text and assets are bytes.
 * A document that is still bytes could not be read as UTF-8.
 */
export type ContentFiles = ReadonlyMap<string, FileData>;

/** The folder of what all games share. Every other top-level folder is a game's. */
export const PLAYER_FOLDER = 'player';

const ENDING = '.json';

export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.indexOf('/')));
}

export function isAssetFile(file: string): boolean {
  return /^[^/]*\/assets(\/|$)/.test(file);
}

export function isDocumentFile(file: string): boolean {
  return file.endsWith(ENDING) && !isAssetFile(file);
}

/** False for what operating systems and other tools leave in a folder. */
export function isContentFile(file: string): boolean {
  if (/(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/.test(file)) return false;
  return isDocumentFile(file) || isAssetFile(file);
}

/** How a game's own content names a file: `scenes/island` for a document, `assets/cover.png` for an asset. */
export function localName(file: string): string {
  return file.slice(file.indexOf('/') + 1, isDocumentFile(file) ? -ENDING.length : undefined);
}

export function documentFile(folder: string, name: string): string {
  return `${folder}/${name}${ENDING}`;
}

/** The document that says which tables hold each kind of reference. */
export function indexName(folder: string): 'launcher' | 'game' {
  return folder === PLAYER_FOLDER ? 'launcher' : 'game';
}

export function decodeFile(file: string, bytes: Uint8Array): string | Uint8Array {
  if (!isDocumentFile(file)) return bytes;
  try {
    // The byte-order mark stays in the text, so that saving gives it back.
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes;
  }
}

export function isRemote(data: FileData | undefined): data is RemoteAsset {
  return typeof data === 'object' && 'stored' in data;
}

/** Throws for a remote asset, so that nothing is ever written or packed without its bytes. */
export function encodeFile(data: FileData): Uint8Array {
  if (isRemote(data)) throw new Error(`content/${data.stored} has not been fetched.`);
  return typeof data === 'string' ? new TextEncoder().encode(data) : data;
}
