import Papa from 'papaparse';
import { Refused } from '../refused.ts';
import { writeCell } from './cell-text.ts';
import { checkExtent, SHEET_LIMITS } from './sheet.ts';
import type { ReadCell, Sheet, SheetToWrite } from './sheet.ts';

const BYTE_ORDER_MARK = '\uFEFF';
const DELIMITERS = [', ', '; ', ',', ';', '\t', '|'];
/** What a spreadsheet writes in place of a formula that has failed. */
const ERROR_VALUE =
  /^(?:#(?:N\/A|DIV\/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!|Н\/Д|ДЕЛ\/0!|ИМЯ\?|ССЫЛКА!|ЗНАЧ!)|Err:\d{3})$/;
/** Text that would run as a formula, or be taken for an error, is written behind an apostrophe. */
const NEEDS_APOSTROPHE = new RegExp(`^[=+\\-@\\t\\r\\n']|${ERROR_VALUE.source}`);

export function writeCsv({ columns, rows }: SheetToWrite): Uint8Array {
  const lines = rows.map((row) =>
    row.map((cell) => (typeof cell === 'boolean' ? writeCell({}, cell) : cell)),
  );
  const text = Papa.unparse([columns.map(({ header }) => header), ...lines], {
    escapeFormulae: NEEDS_APOSTROPHE,
  });
  // Without the mark, Excel garbles Chinese and Russian.
  return new TextEncoder().encode(`${BYTE_ORDER_MARK}${text}\r\n`);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refused('This file is not UTF-8 text. Save it again as “CSV UTF-8”, or as an .xlsx workbook.');
  }
}

function cellOf(text: string): ReadCell {
  if (ERROR_VALUE.test(text)) return { fault: `This cell holds the error ${text}. Mend its formula.` };
  return text.startsWith("'") && NEEDS_APOSTROPHE.test(text.slice(1)) ? text.slice(1) : text;
}

/** `rate` says how well some rows begin a table. The delimiter is the one that makes the best header. */
export function readCsv(bytes: Uint8Array, rate: (rows: ReadCell[][]) => number): Sheet {
  const text = decode(bytes).replaceAll(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview: number) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const trials = DELIMITERS.map((delimiter) => {
    const rows = parse(delimiter, SHEET_LIMITS.rowsAbove).data;
    const fields = rate(rows);
    return { delimiter, fields, fullRows: rows.filter((row) => row.length >= fields).length };
  });
  // A space after each comma belongs to the delimiter only if the rows have it as the header does.
  const { delimiter = ',' } =
    trials.toSorted((a, b) => b.fields - a.fields || b.fullRows - a.fullRows)[0] ?? {};
  const { data, errors } = parse(delimiter, SHEET_LIMITS.rows + SHEET_LIMITS.rowsAbove + 1);
  checkExtent(
    data.length,
    data.reduce((widest, row) => Math.max(widest, row.length), 0),
  );
  const [broken] = errors;
  if (broken) {
    const cause = 'A cell that opens with a quotation mark does not end with one.';
    throw new Refused(`Row ${(broken.row ?? 0) + 1}: ${cause} Inside such a cell, write each one twice.`);
  }
  return { name: '', rows: data.map((row) => row.map(cellOf)), delimiter };
}
