import type { ContentFiles } from '../../runtime/content/files.ts';

export interface Match {
  file: string;
  line: number;
  excerpt: string;
}

const LEAD_CHARACTERS = 30;
const EXCERPT_CHARACTERS = 140;

/** The lines of all documents that hold this text, in any case: comments and broken files too. */
export function searchContent(files: ContentFiles, query: string, most: number): Match[] {
  const matches: Match[] = [];
  const pattern = new RegExp(query.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'iu');
  for (const [file, text] of files) {
    if (!query || typeof text !== 'string' || !pattern.test(text)) continue;
    for (const [index, line] of text.split('\n').entries()) {
      const column = line.search(pattern);
      if (column >= 0) {
        const from = Math.max(0, column - LEAD_CHARACTERS);
        const excerpt =
          (line.slice(0, from).trim() && '…') + line.slice(from, from + EXCERPT_CHARACTERS).trim();
        if (matches.push({ file, line: index + 1, excerpt }) >= most) return matches;
      }
    }
  }
  return matches;
}
