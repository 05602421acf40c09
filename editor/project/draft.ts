import type { ContentFiles } from '../../runtime/content/files.ts';
import { currentVersion, migrate } from '../../runtime/content/migrate.ts';
import type { Format } from '../../runtime/content/migrate.ts';
import { differingFiles } from './change.ts';
import type { FileData } from './change.ts';

/** One file's unsaved work. Undefined stands for a file that is not there. */
export interface DraftFile {
  file: string;
  /** What was saved when the work was done. */
  base: FileData | undefined;
  data: FileData | undefined;
}

export type Draft = readonly DraftFile[];

/** The wrapping alone: the documents inside are text, with a content version of their own. */
export const DRAFT_FORMAT: Format = { name: 'draft', migrations: [] };

export interface StoredDraft {
  version: number;
  /** New with every write, so that a tab can tell when another has written since. */
  revision: number;
  draft: Draft;
}

/** Throws `TooNew` or `Unreadable`. A draft with no version is of the first. */
export function readDraft(stored: object): StoredDraft {
  const value = { version: 1, ...stored };
  migrate(DRAFT_FORMAT, value);
  return value as StoredDraft;
}

export function nextDraft(before: StoredDraft | undefined, draft: Draft): StoredDraft {
  return { version: currentVersion(DRAFT_FORMAT), revision: (before?.revision ?? 0) + 1, draft };
}

export function draftOf({ saved, files }: { saved: ContentFiles; files: ContentFiles }): Draft {
  return differingFiles(saved, files).map((file) => ({ file, base: saved.get(file), data: files.get(file) }));
}

export function withDraft(content: ContentFiles, draft: Draft): ContentFiles {
  const files = new Map(content);
  for (const { file, data } of draft) {
    if (data === undefined) files.delete(file);
    else files.set(file, data);
  }
  return files;
}
