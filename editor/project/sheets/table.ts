import { listAt } from '../../../runtime/content/pointer.ts';
import { formatProblem, isError } from '../../../runtime/content/problem.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import type { Project } from '../project.ts';
import { Refused } from '../refused.ts';

const LONGEST_SHEET_NAME = 31;

export type SheetFormat = 'csv' | 'xlsx';

export interface Table {
  file: string;
  /** What its sheet in a workbook is called. */
  name: string;
  rowSchema: Schema;
  /** As written, with no defaults filled in. */
  rows: unknown[];
}

export function tableOf(project: Project, file: string): Table {
  const { schema, source } = project.document(file) ?? {};
  if (source === undefined) {
    const fault = project.report.problems.find((problem) => problem.file === file && isError(problem));
    throw new Refused(fault ? `${formatProblem(fault)} Mend this first.` : `There is no table ${file}.`);
  }
  const rowSchema = schema?.properties?.rows?.items;
  if (!rowSchema) throw new Refused(`${file} is not a table.`);
  const name = file.replace(/^.*\/|\.json$/g, '').replaceAll(/[[\]\\:*?']/g, '_');
  return { file, name: name.slice(0, LONGEST_SHEET_NAME), rowSchema, rows: listAt(source, 'rows') };
}

/** By the file's ending. Text with tabs is read as CSV is. */
export function formatOf(fileName: string): SheetFormat | undefined {
  if (/\.xls[xm]$/i.test(fileName)) return 'xlsx';
  return /\.(?:csv|tsv|txt)$/i.test(fileName) ? 'csv' : undefined;
}
