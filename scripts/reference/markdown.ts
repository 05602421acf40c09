export const GENERATED = '<!-- Written by `npm run reference`. Change the definitions, not this page. -->';

export function code(text: string): string {
  return `\`${text}\``;
}

/** Keeps a help text's own marks from being read as Markdown, outside its code spans. */
export function plain(text: string): string {
  return text.replaceAll(/`[^`]*`|[*<~]/g, (found) => (found.length === 1 ? `\\${found}` : found));
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** The anchor that GitHub gives a heading. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

export function page(blocks: readonly (string | undefined)[]): string {
  return `${[GENERATED, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
