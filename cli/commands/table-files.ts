import { readFile, stat } from 'node:fs/promises';
import { Project } from '../../editor/project/project.ts';
import { Refused } from '../../editor/project/refused.ts';
import { readSheetFile } from '../../editor/project/sheets/sheet-file.ts';
import { sheetProblem } from '../../editor/project/sheets/sheet.ts';
import { exportTable as bytesOf } from '../../editor/project/sheets/table-export.ts';
import { planImport } from '../../editor/project/sheets/table-import.ts';
import type { ImportOptions } from '../../editor/project/sheets/table-import.ts';
import { tableOf } from '../../editor/project/sheets/table.ts';
import type { Table } from '../../editor/project/sheets/table.ts';
import { counted } from '../../editor/ui/wording.ts';
import { childOf } from '../../runtime/content/pointer.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { didYouMean, quote } from '../../runtime/content/wording.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { answer, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { readContentFolder } from '../content-folder.ts';
import { saveProject } from '../disk/save-project.ts';
import { writeWhole } from '../disk/whole-files.ts';
import { EXIT, Failure } from '../failure.ts';

const TABLE_HELP = 'a table as `list` names it, such as hex-defense/towers';

async function openTable(
  name: string,
  { content }: CommonOptions,
): Promise<{ project: Project; table: Table }> {
  const project = new Project(await loadAllGames(), await readContentFolder(content));
  const file = `${name.replace(/\.json$/, '')}.json`;
  if (project.document(file)) return { project, table: tableOf(project, file) };
  const tables = [...project.files.keys()]
    .filter((each) => childOf(project.document(each)?.source, 'rows'))
    .map((each) => each.replace(/\.json$/, ''));
  const hint = didYouMean(name, tables) || ' The command `list` names them.';
  throw new Failure(EXIT.badCall, `There is no table ${quote(name)}.${hint}`);
}

export const exportTable = defineCommand(
  'export-table',
  'Write a table as CSV or XLSX.',
  'export-table hex-defense/towers towers.xlsx',
)
  .argument('<table>', TABLE_HELP)
  .argument('<file>', 'ends in .csv or .xlsx')
  .action(async (name: string, file: string, options: CommonOptions) => {
    const format = (['csv', 'xlsx'] as const).find((each) => file.toLowerCase().endsWith(`.${each}`));
    if (!format) throw new Failure(EXIT.badCall, `${quote(file)} must end in .csv or .xlsx.`);
    const { table } = await openTable(name, options);
    await writeWhole(file, await bytesOf(table, format));
    const rows = table.rows.length;
    answer(options, { file, rows }, [`Wrote ${counted(rows, 'row')} to ${file}.`]);
  });

export const importTable = defineCommand(
  'import-table',
  'Read a CSV or XLSX file into a table. Rows are matched by id and columns by name.',
  'import-table hex-defense/towers towers.xlsx --dry-run',
)
  .argument('<table>', TABLE_HELP)
  .argument('<file>', 'ends in .csv, .tsv, .txt or .xlsx')
  .option('--dry-run', 'show what would change, and write nothing')
  .option('--remove-missing', 'remove the rows that the file lacks')
  .option('--sheet <name>', 'which sheet of a workbook to read')
  .action(
    async (name: string, file: string, options: CommonOptions & ImportOptions & { dryRun?: boolean }) => {
      const { project, table } = await openTable(name, options);
      const entry = await stat(file);
      if (entry.isDirectory())
        throw new Failure(EXIT.badInput, `${file} is a folder, where a file is needed.`);
      const unread = { name: file, size: entry.size, bytes: () => readFile(file) };
      const { problems, changes, differences } = await readSheetFile(table, unread).then(
        (source) => planImport(project, table.file, source, options),
        (error: unknown) => {
          if (!(error instanceof Refused)) throw error;
          return { problems: [sheetProblem(file, {}, error.message)], changes: [], differences: [] };
        },
      );
      if (!options.dryRun) {
        project.transact(`Import ${file}`, changes);
        await saveProject(options.content, project, 'the import');
      }
      const isRefused = problems.some(isError);
      const count = counted(differences.length, 'change');
      const done = options.dryRun
        ? `This would make ${count}. Nothing was written.`
        : `Made ${count} to ${table.file}.`;
      const verdict = isRefused
        ? 'Nothing was imported.'
        : differences.length === 0
          ? 'The table already holds these values.'
          : done;
      const listed = differences.map(({ pointer, before = null, after = null, words }) => ({
        pointer,
        before,
        after,
        words,
      }));
      answer(
        options,
        {
          changes: listed,
          problems: problems.map(({ cause: _cause, place: _place, ...problem }) => problem),
        },
        [...problems.map(formatProblem), ...listed.map(({ words }) => words), verdict],
      );
      if (isRefused) process.exitCode = EXIT.badInput;
    },
  );
