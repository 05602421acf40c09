import { folderOf } from '../../runtime/content/files.ts';
import type { Difference } from '../project/diff/diff.ts';
import { counted } from '../ui/wording.ts';

const MOST_LINES_A_GAME = 12;

type Line = Pick<Difference, 'file' | 'words'>;

export function byFolder<Each extends Line>(changes: readonly Each[]): [folder: string, lines: Each[]][] {
  const folders = new Set(changes.map(({ file }) => folderOf(file)));
  return [...folders].map((folder) => [folder, changes.filter(({ file }) => folderOf(file) === folder)]);
}

/** A first version of a release's notes: a paragraph for each game, a line for each change. */
export function draftNotes(changes: readonly Line[], titleOf: (folder: string) => string): string {
  const paragraphs = byFolder(changes).map(([folder, lines]) => {
    const rest = lines.length - MOST_LINES_A_GAME;
    const items = lines.slice(0, MOST_LINES_A_GAME).map(({ words }) => words);
    if (rest > 0) items.push(`and ${counted(rest, 'more change')}`);
    const title = titleOf(folder);
    return items.length === 1
      ? `${title}: ${items[0]}`
      : [title, ...items.map((item) => `- ${item}`)].join('\n');
  });
  return paragraphs.join('\n\n');
}
