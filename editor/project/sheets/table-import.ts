// Works out what importing a sheet would do. Nothing changes until the plan's changes are transacted.
import { folderOf, PLAYER_FOLDER } from '../../../runtime/content/files.ts';
import { Pipeline } from '../../../runtime/content/pipeline.ts';
import { toPath } from '../../../runtime/content/pointer.ts';
import { isError } from '../../../runtime/content/problem.ts';
import type { Problem } from '../../../runtime/content/problem.ts';
import { applyChanges } from '../change.ts';
import type { Change } from '../change.ts';
import { diffDocument } from '../diff/diff.ts';
import type { Difference } from '../diff/diff.ts';
import type { Project } from '../project.ts';
import { Refused } from '../refused.ts';
import { checkHeader, findHeader } from './header.ts';
import type { Header, Report } from './header.ts';
import { rowEdits } from './row-edits.ts';
import { columnNear, treeOf } from './row-values.ts';
import { chooseSheet } from './sheet-file.ts';
import type { SheetFile } from './sheet-file.ts';
import { readRows } from './sheet-rows.ts';
import type { ImportedRow } from './sheet-rows.ts';
import { sheetProblem } from './sheet.ts';
import type { SheetProblem } from './sheet.ts';
import { tableOf } from './table.ts';
import type { Table } from './table.ts';

export interface ImportOptions {
  removeMissing?: boolean;
  /** Of a workbook, by its name. */
  sheet?: string;
}

export interface ImportPlan {
  /** With an error among them, there are no changes. */
  problems: SheetProblem[];
  differences: Difference[];
  changes: Change[];
  /** The name of the sheet that was read. */
  sheet?: string;
  /** How many rows of the table the sheet lacks. */
  missingRows: number;
}

/** A row that the sheet lacks has no place in it. */
type PlacedRow = Omit<ImportedRow, 'row'> & { row?: number };

/** Sorting a sheet never reorders the table. New rows keep their place only in a sheet that has its order. */
function placeRows(table: Table, imported: readonly ImportedRow[], removeMissing = false): PlacedRow[] {
  const matched = imported.filter(({ origin }) => origin !== undefined);
  const byOrigin = new Map(matched.map((row) => [row.origin, row]));
  const kept = table.rows.flatMap<PlacedRow>(
    (value, origin) => byOrigin.get(origin) ?? (removeMissing ? [] : { value, origin }),
  );
  const hasSameOrder = kept.every((row, index) => row === matched[index]);
  return hasSameOrder ? [...imported] : [...kept, ...imported.filter(({ origin }) => origin === undefined)];
}

/** The errors that the changes would bring, in the table or in what refers to it. */
function errorsAfter(project: Project, file: string, changes: readonly Change[]): Problem[] {
  const folder = folderOf(file);
  const { files } = applyChanges(project.files, changes);
  const affected = [...files].filter(([each]) => [folder, PLAYER_FOLDER].includes(folderOf(each)));
  const { folders } = new Pipeline(project.games).check(new Map(affected));
  const keyOf = (problem: Problem): string => `${problem.file} ${problem.message}`;
  const known = new Set(project.report.problems.map(keyOf));
  // Mending a table may bring to light faults elsewhere, which the sheet did not cause.
  const wasSound = project.document(file)?.value !== undefined;
  return (folders.get(folder)?.problems ?? []).filter(
    (problem) => isError(problem) && !known.has(keyOf(problem)) && (wasSound || problem.file === file),
  );
}

function reportErrors(
  errors: readonly Problem[],
  file: string,
  rows: readonly PlacedRow[],
  header: Header,
  report: Report,
): void {
  const tree = treeOf(header.columns);
  for (const { file: where, pointer, line, message } of errors) {
    const [list, index, ...path] = toPath(pointer);
    const row = where === file && list === 'rows' ? rows[Number(index)]?.row : undefined;
    if (row === undefined) report({}, `This would break ${where}, line ${line}: ${message}`);
    else report({ row, column: columnNear(tree, path), pointer }, message);
  }
}

export function planImport(
  project: Project,
  file: string,
  source: SheetFile,
  options: ImportOptions = {},
): ImportPlan {
  const table = tableOf(project, file);
  const plan: ImportPlan = { problems: [], differences: [], changes: [], missingRows: 0 };
  const report: Report = (place, cause, severity) =>
    plan.problems.push(sheetProblem(source.name, place, cause, severity));
  try {
    const sheet = chooseSheet(table, source, options.sheet);
    plan.sheet = sheet.name;
    const header = findHeader(table.rowSchema, sheet.rows);
    if (!header)
      throw new Refused('There is no header with a column "id". Export the table to see its columns.');
    checkHeader(table.rowSchema, sheet.rows, header, report);
    const imported = readRows(table, sheet, header, report);
    if (plan.problems.some(isError)) return plan;
    plan.missingRows = table.rows.length - imported.filter(({ origin }) => origin !== undefined).length;

    const rows = placeRows(table, imported, options.removeMissing);
    const values = rows.map(({ value }) => value);
    const edits = rowEdits(
      table.rows,
      values,
      rows.map(({ origin }) => origin),
    );
    if (edits.length === 0) return plan;
    const changes = project.changesFor(edits.map((edit) => ({ ...edit, file })));
    reportErrors(errorsAfter(project, file, changes), file, rows, header, report);
    if (plan.problems.some(isError)) return plan;
    const differences = diffDocument(project.folder(file), file, { rows: table.rows }, { rows: values });
    return { ...plan, changes, differences };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    report({}, error.message);
    return plan;
  }
}
