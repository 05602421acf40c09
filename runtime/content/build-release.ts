import { packSources } from './archive.ts';
import type { Catalog } from './catalog.ts';
import type { ContentDocument } from './document.ts';
import { encodeFile, isAssetFile, isContentFile, PLAYER_FOLDER } from './files.ts';
import { canonicalBytes, hashBytes } from './hash.ts';
import { currentVersion } from './migrate.ts';
import type { ContentReport } from './pipeline.ts';
import { isError } from './problem.ts';
import {
  CARDS_PATH,
  manifestFile,
  packOf,
  POINTER_FILE,
  RELEASE_FORMAT,
  SOURCE_PATH,
} from './release-format.ts';
import type { GameCard, Manifest, ReleasePointer } from './release-format.ts';
import { schemaNameOf } from './schema.ts';

export interface BuiltRelease {
  id: string;
  /** By path under a site's `content/`, in the order to write them: the pointer comes last. */
  files: Map<string, Uint8Array>;
}

function cardOf(catalog: Catalog): GameCard {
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

/** The static data files for content with no errors. The same content always gives the same bytes and id. */
export function buildRelease(report: ContentReport): BuiltRelease {
  if (report.problems.some(isError)) throw new Error('Content with errors cannot be released.');
  const version = currentVersion(RELEASE_FORMAT);
  const files = new Map<string, Uint8Array>();
  const manifest: Manifest = { version, files: {} };
  const add = (logical: string, ending: string, bytes: Uint8Array): void => {
    const file = `files/${hashBytes(bytes)}${ending}`;
    files.set(file, bytes);
    manifest.files[logical] = file;
  };

  const catalogs = [...report.folders.values()].flatMap(({ catalog }) => catalog ?? []);
  const packs = new Map<string, Record<string, ContentDocument>>();
  for (const { folder, documents } of catalogs) {
    for (const [name, document] of Object.entries(documents)) {
      // Targets are for designers, who get them with the sources.
      if (schemaNameOf(document) === 'targets') continue;
      const pack = packOf(folder, document);
      packs.set(pack, Object.assign(packs.get(pack) ?? {}, { [name]: document }));
    }
  }
  for (const [pack, documents] of packs) add(pack, '.json', canonicalBytes(documents));

  const games = catalogs.filter(({ folder }) => folder !== PLAYER_FOLDER);
  add(CARDS_PATH, '.json', canonicalBytes(games.map(cardOf).toSorted((a, b) => (a.id < b.id ? -1 : 1))));

  const sources = [...report.files].filter(([file]) => isContentFile(file));
  for (const [file, data] of sources) {
    if (isAssetFile(file)) add(file, /\.\w+$/.exec(file)?.[0].toLowerCase() ?? '', encodeFile(data));
  }
  add(SOURCE_PATH, '.zip', packSources(new Map(sources.filter(([file]) => !isAssetFile(file)))));

  const manifestBytes = canonicalBytes(manifest);
  const id = hashBytes(manifestBytes);
  files.set(manifestFile(id), manifestBytes);
  files.set(POINTER_FILE, canonicalBytes({ version, release: id } satisfies ReleasePointer));
  return { id, files };
}
