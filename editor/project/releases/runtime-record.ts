// What a site's code can run. The tool that publishes into a site may be newer or older than that code.
import type { SourceLayout } from '../../../runtime/content/build-release.ts';
import { schemasFor } from '../../../runtime/content/check-folder.ts';
import { PLAYER_FOLDER } from '../../../runtime/content/files.ts';
import { CONTENT_FORMAT, currentVersion, migrate } from '../../../runtime/content/migrate.ts';
import type { Format } from '../../../runtime/content/migrate.ts';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { PLAYER_STRINGS } from '../../../runtime/content/player-strings.ts';
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import { RELEASE_FORMAT, RUNTIME_FILE } from '../../../runtime/content/release-format.ts';
import { BadRelease } from '../../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../../runtime/content/release.ts';
import { isDocumentSchema } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import type { AnyGame } from '../../../runtime/sim/game.ts';
import { readIfThere } from './stored.ts';

/** A record with no version is of the first. */
export const RUNTIME_FORMAT: Format = { name: 'runtime', migrations: [] };

export interface FolderRecord {
  /** Those of documents, without their words. */
  schemas: Record<string, Schema>;
  /** The ids of the strings that its code shows. */
  strings: readonly string[];
}

export interface RuntimeRecord {
  version: number;
  /** The newest of each that it reads. */
  formats: { content: number; release: number };
  /** How its editor wants a release's sources. Absent where that is whole. */
  sources?: SourceLayout;
  /** The player's, and each game's. */
  folders: Record<string, FolderRecord>;
}

function shapeOf(schema: Schema): Schema {
  const { properties, additionalProperties, items, oneOf } = schema;
  const rules = Object.entries(schema).filter(([key]) => !/^(title$|description$|x-|\$)/.test(key));
  return {
    ...Object.fromEntries(rules),
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, shapeOf(each)])),
    additionalProperties: additionalProperties && shapeOf(additionalProperties),
    items: items && shapeOf(items),
    oneOf: oneOf?.map(shapeOf),
  };
}

/** With no game, the player's. */
export function describeFolder(game: AnyGame | undefined): FolderRecord {
  const schemas = Object.entries(schemasFor(game)).filter(([, { schema }]) => isDocumentSchema(schema));
  return {
    schemas: Object.fromEntries(schemas.map(([name, { schema }]) => [name, shapeOf(schema)])),
    strings: game?.strings ?? PLAYER_STRINGS,
  };
}

export function describeRuntime(games: ReadonlyMap<string, AnyGame>): RuntimeRecord {
  return {
    version: currentVersion(RUNTIME_FORMAT),
    formats: { content: currentVersion(CONTENT_FORMAT), release: currentVersion(RELEASE_FORMAT) },
    sources: 'by-folder',
    folders: {
      [PLAYER_FOLDER]: describeFolder(undefined),
      ...Object.fromEntries([...games].map(([id, game]) => [id, describeFolder(game)])),
    },
  };
}

function isWhole(value: unknown): value is RuntimeRecord {
  const folders = childOf(value, 'folders');
  const isFolder = (folder: unknown): boolean =>
    isRecord(childOf(folder, 'schemas')) && Array.isArray(childOf(folder, 'strings'));
  return isRecord(childOf(value, 'formats')) && isRecord(folders) && Object.values(folders).every(isFolder);
}

export function sourceLayoutFor(runtime: RuntimeRecord | undefined): SourceLayout {
  return runtime && !runtime.sources ? 'whole' : 'by-folder';
}

/** Undefined for a site that was built before sites kept this record. */
export async function readRuntime(read: ReadSiteFile): Promise<RuntimeRecord | undefined> {
  const bytes = await readIfThere(read, RUNTIME_FILE);
  if (!bytes) return undefined;
  const { value: stored } = new ParsedText(new TextDecoder().decode(bytes));
  const value = { version: 1, ...(isRecord(stored) && stored) };
  migrate(RUNTIME_FORMAT, value);
  if (isWhole(value)) return value;
  throw new BadRelease('The site’s runtime.json is damaged. Build the site again.');
}
