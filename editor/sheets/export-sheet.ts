import { download } from '../../runtime/stage/download.ts';
import { exportTable } from '../project/sheets/table-export.ts';
import { tableOf } from '../project/sheets/table.ts';
import type { SheetFormat } from '../project/sheets/table.ts';
import type { Editor } from '../shell/editor.ts';
import { counted } from '../ui/wording.ts';

export async function exportSheet(
  { project, output }: Editor,
  file: string,
  format: SheetFormat,
): Promise<void> {
  const table = tableOf(project, file);
  const name = `${table.name}.${format}`;
  download(name, new Blob([new Uint8Array(await exportTable(table, format))]));
  output.tell(`Exported ${counted(table.rows.length, 'row')} to ${name}.`);
}
