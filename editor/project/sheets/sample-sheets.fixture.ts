// A small table, and workbooks as other programs write them, for the tests of this folder.
import { strToU8, zipSync } from 'fflate';
import { schemaPathFor } from '../../../runtime/content/schema.ts';
import type { Project } from '../project.ts';
import { sampleProject } from '../sample-project.fixture.ts';
import { readSheetFile } from './sheet-file.ts';
import { columnLetters } from './sheet.ts';
import { planImport } from './table-import.ts';
import type { ImportOptions, ImportPlan } from './table-import.ts';
import { tableOf } from './table.ts';

export const EXTRA = 'demo/extra.json';

/** The sample project with one more table, which nothing refers to. */
export function projectWith(schema: string, rows: readonly unknown[], fields: object = {}): Project {
  const project = sampleProject();
  const text = JSON.stringify(
    { $schema: schemaPathFor(EXTRA, schema), version: 1, ...fields, rows },
    null,
    2,
  );
  project.replaceFiles('Add a table', new Map([...project.files, [EXTRA, text]]));
  return project;
}

/** Text is a CSV file, and bytes are a workbook unless `name` says otherwise. */
export async function importInto(
  project: Project,
  file: string,
  data: string | Uint8Array,
  options: ImportOptions & { name?: string } = {},
): Promise<ImportPlan> {
  const { name = typeof data === 'string' ? 'in.csv' : 'in.xlsx' } = options;
  const bytes = typeof data === 'string' ? strToU8(data) : data;
  const source = await readSheetFile(tableOf(project, file), {
    name,
    size: bytes.length,
    bytes: async () => bytes,
  });
  const plan = planImport(project, file, source, options);
  project.transact('Import', plan.changes);
  return plan;
}

/** Styles by their index: general, percent, a date, and seconds with a letter after them. */
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0\\s"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="16"/><xf numFmtId="164"/></cellXfs></styleSheet>`;

/** A cell is text, a number, or XML in which `@` stands for its address. A whole sheet may be XML too. */
export function workbook(sheets: Record<string, (string | number)[][] | string>): Uint8Array {
  const strings: string[] = [];
  const cellXml = (cell: string | number, address: string): string => {
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    if (cell.startsWith('<')) return cell.replace('@', `r="${address}"`);
    return cell && `<c r="${address}" t="s"><v>${strings.push(`<si><t>${cell}</t></si>`) - 1}</v></c>`;
  };
  const rowXml = (cells: (string | number)[], row: number): string =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, `${columnLetters(column)}${row + 1}`)).join('')}</row>`;
  const link = (id: string, type: string): string =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="/xl/${id}.xml"/>`;
  const names = Object.keys(sheets);
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => link(`s${index}`, 'worksheet')).join('')}${link('styles', 'styles')}${link('sharedStrings', 'sharedStrings')}</Relationships>`,
    'xl/styles.xml': STYLES,
  };
  for (const [index, rows] of Object.values(sheets).entries())
    parts[`xl/s${index}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`;
  parts['xl/sharedStrings.xml'] = `<sst>${strings.join('')}</sst>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
