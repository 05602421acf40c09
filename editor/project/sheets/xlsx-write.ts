// A workbook of one sheet. write-excel-file would pack a large one in a worker that a strict host forbids,
// and cannot give a whole column the text format that keeps a newly typed `1-1` from becoming a date.
import { strToU8, zipSync } from 'fflate';
import { clamp } from '../../../runtime/sim/portable-math.ts';
import { Refused } from '../refused.ts';
import { columnLetters } from './sheet.ts';
import type { Cell, SheetToWrite } from './sheet.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const LONGEST_TEXT = 32_767;
const WIDTH = { narrowest: 8, widest: 60, padding: 2, sampleRows: 200 };
/** What XML cannot hold, and text that looks like the escape for that. */
const NEEDS_ESCAPE = /(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]|_(?=x[\da-f]{4})/giu;

/** Indexes into `cellXfs` below. Number format 49 is text. */
const STYLE = { plain: 0, text: 1, header: 2 };
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2">
  <font><sz val="11"/><name val="Calibri"/></font>
  <font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3">
  <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
  <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
  <xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT_TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT_TYPE}.styles+xml"/>
</Types>`;

const FROZEN_HEADER_AND_IDS =
  '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>';

function escaped(text: string): string {
  return text
    .replaceAll(
      NEEDS_ESCAPE,
      (char) => `_x${char.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`,
    )
    .replaceAll(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function relationships(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`;
}

function cellXml(cell: Cell | undefined, address: string, textStyle: number): string {
  if (cell === undefined) return '';
  if (typeof cell !== 'string')
    return `<c r="${address}" t="${typeof cell === 'number' ? 'n' : 'b'}"><v>${Number(cell)}</v></c>`;
  if (cell.length > LONGEST_TEXT)
    throw new Refused(`Cell ${address} is longer than a workbook allows. Export CSV instead.`);
  return `<c r="${address}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
}

function sheetXml({ columns, rows }: SheetToWrite): string {
  const lines = [columns.map(({ header }) => header), ...rows];
  const sample = lines.slice(0, WIDTH.sampleRows);
  const formats = columns.map(({ isText }, index) => {
    const longest = Math.max(...sample.map((cells) => String(cells[index] ?? '').length));
    const width = clamp(longest + WIDTH.padding, WIDTH.narrowest, WIDTH.widest);
    const style = isText ? STYLE.text : STYLE.plain;
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1" style="${style}"/>`;
  });
  const data = lines.map((cells, row) => {
    const style = row === 0 ? STYLE.header : STYLE.text;
    const inner = cells.map((cell, column) => cellXml(cell, `${columnLetters(column)}${row + 1}`, style));
    return `<row r="${row + 1}">${inner.join('')}</row>`;
  });
  const view = `<sheetViews><sheetView workbookViewId="0">${FROZEN_HEADER_AND_IDS}</sheetView></sheetViews>`;
  return `<worksheet ${MAIN}>${view}<cols>${formats.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`;
}

export function writeXlsx(sheet: SheetToWrite): Uint8Array {
  const sheets = `<sheets><sheet name="${escaped(sheet.name)}" sheetId="1" r:id="rId1"/></sheets>`;
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews>${sheets}</workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': sheetXml(sheet),
  };
  const prolog = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(prolog + xml)])),
  );
}
