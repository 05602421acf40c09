import type { ContentFiles } from '../../runtime/content/files.ts';
import { differingFiles, sameData } from './change.ts';
import type { FileData } from './change.ts';

/** One file's unsaved work. Undefined stands for a file that is not there. */
export interface DraftFile {
  file: string;
  /** What was saved when the work was done. */
  base: FileData | undefined;
  data: FileData | undefined;
}

export type Draft = readonly DraftFile[];

/** Asked when a file has changed both in the draft and under it. */
export type ChooseSide = (mine: DraftFile, theirs: FileData | undefined) => Promise<'mine' | 'theirs'>;

export function draftOf({ saved, files }: { saved: ContentFiles; files: ContentFiles }): Draft {
  return differingFiles(saved, files).map((file) => ({ file, base: saved.get(file), data: files.get(file) }));
}

/** Lays a draft over content that may have moved on since the draft was made. */
export async function rebase(draft: Draft, content: ContentFiles, choose: ChooseSide): Promise<ContentFiles> {
  const files = new Map(content);
  for (const mine of draft) {
    const theirs = content.get(mine.file);
    const conflicts = !sameData(theirs, mine.base) && !sameData(theirs, mine.data);
    if (conflicts && (await choose(mine, theirs)) === 'theirs') continue;
    if (mine.data === undefined) files.delete(mine.file);
    else files.set(mine.file, mine.data);
  }
  return files;
}
