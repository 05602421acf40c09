// A block of cells as Excel and Google Sheets put it on the clipboard: tabs between cells, and a line a row.

export type Block = readonly (readonly string[])[];

/** Sheets quotes only what holds a tab or a line break, so a cell that merely starts with a quote is taken as it is. */
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/gy;
/** What a spreadsheet would take for a formula, and what an apostrophe would guard. A number is neither. */
const RISKY = /^'*(?:[=@]|[+-](?![\d.]+(?:e[+-]?\d+)?$))/;

export function writeBlock(block: Block): string {
  const write = (cell: string): string => {
    const safe = RISKY.test(cell) ? `'${cell}` : cell;
    return /^"|[\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  const text = block.map((line) => line.map(write).join('\t')).join('\n');
  // Otherwise a blank last row would read as the line end that Excel adds.
  return text.endsWith('\n') ? `${text}\n` : text;
}

export function readBlock(text: string): Block {
  const block: string[][] = [[]];
  for (const [, quoted, plain = '', end] of text.replace(/\r?\n$/, '').matchAll(CELL)) {
    const cell = quoted?.replaceAll('""', '"').replaceAll('\r\n', '\n') ?? plain;
    block.at(-1)?.push(RISKY.test(cell) ? cell.replace(/^'/, '') : cell);
    if (end === '') break;
    if (end !== '\t') block.push([]);
  }
  return block;
}
