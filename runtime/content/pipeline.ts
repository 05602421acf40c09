import type { AnyGame } from '../sim/game.ts';
import { checkFolder, schemasFor } from './check-folder.ts';
import type { FolderReport } from './check-folder.ts';
import type { Assets } from './checks/check.ts';
import { checkText } from './document.ts';
import type { CheckedDocument } from './document.ts';
import {
  encodeFile,
  folderOf,
  isAssetFile,
  isContentFile,
  isRemote,
  localName,
  PLAYER_FOLDER,
} from './files.ts';
import type { ContentFiles, FileData } from './files.ts';
import { LIMITS, tooLarge } from './limits.ts';
import type { Problem } from './problem.ts';
import { oneOf } from './wording.ts';

export interface ContentReport {
  files: ContentFiles;
  /** The player's folder, and each game that has files. */
  folders: ReadonlyMap<string, FolderReport>;
  problems: Problem[];
}

function fileProblem(file: string, message: string): Problem {
  return { severity: 'error', file, pointer: '', line: 1, message };
}

function isOversized(data: FileData): boolean {
  return !isRemote(data) && data.length > LIMITS.assetBytes;
}

/** Leaves out any asset that is remote or past its limit. Checks pass over an asset without bytes. */
export function assetsOf(folder: string, files: ContentFiles): Assets {
  const own = [...files].filter(
    ([file, data]) => folderOf(file) === folder && isAssetFile(file) && !isRemote(data) && !isOversized(data),
  );
  return new Map(own.map(([file, data]) => [localName(file), encodeFile(data)]));
}

function sameFiles(a: ContentFiles, b: ContentFiles): boolean {
  return a.size === b.size && [...a].every(([file, data]) => b.get(file) === data);
}

/**
 * Parses, migrates, validates, links and checks a content folder, and returns every problem.
 * It remembers its last answer, so that after an edit it reads one document again and links one game.
 */
export class Pipeline {
  readonly #last = new Map<string, { files: ContentFiles; report: FolderReport }>();

  constructor(readonly games: ReadonlyMap<string, AnyGame>) {}

  check(files: ContentFiles): ContentReport {
    const homes = [PLAYER_FOLDER, ...this.games.keys()];
    const byFolder = new Map([[PLAYER_FOLDER, new Map<string, FileData>()]]);
    const strays: Problem[] = [];
    for (const [file, data] of files) {
      if (!isContentFile(file)) continue;
      const folder = folderOf(file);
      if (!homes.includes(folder))
        strays.push(fileProblem(file, `Content belongs in the folder ${oneOf(homes)}.`));
      else byFolder.set(folder, (byFolder.get(folder) ?? new Map()).set(file, data));
    }
    const folders = new Map([...byFolder].map(([folder, own]) => [folder, this.#checkFolder(folder, own)]));
    return {
      files,
      folders,
      problems: [...strays, ...[...folders.values()].flatMap((report) => report.problems)],
    };
  }

  #checkFolder(folder: string, files: ContentFiles): FolderReport {
    const last = this.#last.get(folder);
    if (last && sameFiles(last.files, files)) return last.report;
    const game = this.games.get(folder);
    const schemas = schemasFor(game);
    const documents = new Map<string, CheckedDocument>();
    const assets: string[] = [];
    const oversized: Problem[] = [];
    for (const [file, data] of files) {
      const name = localName(file);
      if (isAssetFile(file) || isRemote(data)) {
        assets.push(name);
        if (isOversized(data)) oversized.push(fileProblem(file, tooLarge('an asset', LIMITS.assetBytes)));
      } else {
        const before = last?.report.documents.get(name);
        documents.set(
          name,
          before && last?.files.get(file) === data ? before : checkText(data, schemas, before),
        );
      }
    }
    let report = checkFolder(folder, game, documents, assets, { bytes: assetsOf(folder, files) });
    if (oversized.length > 0)
      report = { ...report, problems: [...oversized, ...report.problems], catalog: undefined };
    this.#last.set(folder, { files, report });
    return report;
  }
}
