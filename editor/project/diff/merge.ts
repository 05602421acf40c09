import { isDocumentFile } from '../../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../../runtime/content/files.ts';
import { sameData } from '../change.ts';
import { withDraft } from '../draft.ts';
import type { Draft, DraftFile } from '../draft.ts';
import { mergeText } from './merge-text.ts';
import type { Clash, Side } from './merge-text.ts';

/** Something that has changed both in the draft and under it: one value, or a file that cannot be merged. */
export type Conflict =
  | ({ type: 'value'; file: string } & Clash)
  | ({ type: 'file'; file: string } & Record<Side, FileData | undefined>);

/** Gives the side to keep for each conflict. */
export type ChooseSides = (conflicts: readonly Conflict[]) => Promise<readonly Side[]>;

function mergeFile(
  { file, base, data: mine }: DraftFile,
  theirs: FileData | undefined,
  choose: (conflict: Conflict) => Side,
): FileData | undefined {
  if (sameData(theirs, base) || sameData(theirs, mine)) return mine;
  if (
    isDocumentFile(file) &&
    typeof base === 'string' &&
    typeof mine === 'string' &&
    typeof theirs === 'string'
  ) {
    const texts = { base, mine, theirs };
    // No value is asked about unless the file as a whole can be merged.
    if (mergeText(texts, () => 'mine') !== undefined)
      return mergeText(texts, (clash) => choose({ type: 'value', file, ...clash }));
  }
  return choose({ type: 'file', file, mine, theirs }) === 'mine' ? mine : theirs;
}

/** Lays a draft over content that has moved on since the draft was made. It asks once at most. */
export async function rebase(draft: Draft, content: ContentFiles, ask: ChooseSides): Promise<ContentFiles> {
  const merged = (choose: (conflict: Conflict) => Side): ContentFiles =>
    withDraft(
      content,
      draft.map((mine) => ({ ...mine, data: mergeFile(mine, content.get(mine.file), choose) })),
    );
  const conflicts: Conflict[] = [];
  const files = merged((conflict) => {
    conflicts.push(conflict);
    return 'mine';
  });
  if (conflicts.length === 0) return files;
  const sides = (await ask(conflicts)).toReversed();
  return merged(() => sides.pop() ?? 'mine');
}
