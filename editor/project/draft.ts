import type { ContentFiles } from '../../runtime/content/files.ts';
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
