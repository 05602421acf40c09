// Readies a workbook for read-excel-file, which unpacks any size, fills in all cells up to the farthest,
// garbles an emoji that is written by its number, and takes an error or a formula with no value for a blank.
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { unzipChecked } from '../../../runtime/content/checked-unzip.ts';
import { tooLarge } from '../../../runtime/content/limits.ts';
import { Refused } from '../refused.ts';
import { checkExtent, SHEET_LIMITS } from './sheet.ts';

/** A character that no text may hold. A cell that starts with it holds the sentence of a fault. */
export const FAULT_MARK = '\uFDD0';

const PART = /\.(?:xml|rels)$/i;
const CHUNK_BYTES = 16_384;
const LAST_ROW = 1_048_576;
const ROW_NUMBER = /<(?:\w+:)?row\b[^<>]*?\sr=["']([^"']*)/g;
const CELL_START = /(?=<(?:\w+:)?c[\s>])/;
const CELL_END = /<\/(?:\w+:)?c>/;
const ADDRESS = /^<[^<>]*?\sr=["']([A-Z]+)(\d+)/;
const TYPE = /^<[^<>]*?\st=["'](\w+)/;
const VALUE = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]+)/;
const FORMULA = /<(?:\w+:)?f[\s/>]/;
const NO_VALUE = 'This formula has no value yet. Open the workbook in a spreadsheet and save it again.';

/** The sizes that a zip states may be false, so the bytes are counted as they come. */
function checkUnpackedSize(zip: Uint8Array): void {
  const tally = () => {
    let total = 0;
    return (bytes: number): false => {
      total += bytes;
      if (total <= SHEET_LIMITS.unpackedBytes) return false;
      throw new Refused(tooLarge('an unpacked workbook', SHEET_LIMITS.unpackedBytes));
    };
  };
  const [stated, counted] = [tally(), tally()];
  unzipSync(zip, { filter: ({ originalSize }) => stated(originalSize) });
  let arrived = 0;
  const stream = new Unzip((file) => {
    file.ondata = (error, chunk) => (arrived += error ? 0 : chunk.length);
    if (PART.test(file.name)) file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length; start += CHUNK_BYTES) {
    arrived = 0;
    stream.push(zip.subarray(start, start + CHUNK_BYTES));
    counted(arrived);
  }
}

function faultOf(cell: string): string | undefined {
  const [type, value] = [TYPE.exec(cell)?.[1], VALUE.exec(cell)?.[1]];
  if (type === 'e') return `This cell holds the error ${value ?? ''}. Mend its formula.`;
  // A formula whose value is empty text says so by its type.
  const isText = type === 'str' ? /<(?:\w+:)?v\b/.test(cell) : type === 'inlineStr';
  return value === undefined && !isText && FORMULA.test(cell) ? NO_VALUE : undefined;
}

/** Also returns how many cells the library will make of it. */
function guardSheet(xml: string): { xml: string; cells: number } {
  for (const [, number] of xml.matchAll(ROW_NUMBER))
    if (Number(number) > LAST_ROW) checkExtent(Number(number), 1);
  let [rows, columns] = [0, 0];
  const pieces = xml.split(CELL_START).map((piece) => {
    const [, letters, row] = ADDRESS.exec(piece) ?? [];
    const end = CELL_END.exec(piece);
    if (!letters || !end) return piece;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    checkExtent(rows, columns);
    const fault = faultOf(piece.slice(0, end.index));
    const rest = piece.slice(end.index + end[0].length);
    return fault ? `<c r="${letters}${row}" t="str"><v>${FAULT_MARK}${fault}</v></c>${rest}` : piece;
  });
  return { xml: pieces.join(''), cells: rows * columns };
}

function withEmojiSpelledOut(xml: string): string {
  return xml.replaceAll(/&#(x[\da-f]{5,6}|\d{5,7});/gi, (_, code: string) =>
    String.fromCodePoint(Number(`0${code}`)),
  );
}

/** The library fails on a tab that holds only a chart. */
function withChartsAsEmptySheets(name: string, xml: string): string {
  if (name.endsWith('.rels')) return xml.replaceAll('/chartsheet"', '/worksheet"');
  return name.includes('chartsheets/') ? '<worksheet><sheetData/></worksheet>' : xml;
}

/** The same workbook, with its faults marked. It is not compressed, so that the library needs no worker. */
export function guardWorkbook(zip: Uint8Array): Uint8Array {
  checkUnpackedSize(zip);
  const parts = unzipChecked(zip, (name) => PART.test(name));
  let total = 0;
  for (const [name, bytes] of Object.entries(parts)) {
    const text = withChartsAsEmptySheets(name, withEmojiSpelledOut(strFromU8(bytes)));
    const { xml, cells } = text.includes('sheetData') ? guardSheet(text) : { xml: text, cells: 0 };
    total += cells;
    if (total > SHEET_LIMITS.cells)
      throw new Refused(
        `The sheets are past the limit for a workbook, which is ${SHEET_LIMITS.cells.toLocaleString('en')} cells.`,
      );
    parts[name] = strToU8(xml);
  }
  return zipSync(parts, { level: 0 });
}
