import type { TemplateResult } from 'lit';
import { FileDown, FileSpreadsheet, FileUp } from 'lucide';
import { chooseFiles } from '../../runtime/stage/choose-files.ts';
import type { SheetFormat } from '../project/sheets/table.ts';
import { menuItems } from '../shell/action.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { isTable } from '../shell/views.ts';
import { iconButton } from '../ui/icon.ts';
import { showMenu } from '../ui/menu.ts';

const enabled: Action['enabled'] = ({ project, selection }) =>
  isTable(project.document(selection.file ?? ''));

function exportAction(format: SheetFormat, icon: Action['icon']): Action {
  return {
    id: `table.export-${format}`,
    label: `Export table as ${format.toUpperCase()}`,
    icon,
    enabled,
    async run(editor) {
      const { file = '' } = editor.selection;
      await (await import('./export-sheet.ts')).exportSheet(editor, file, format);
    },
  };
}

export const sheetActions: Action[] = [
  {
    id: 'table.import',
    label: 'Import table from CSV or XLSX…',
    icon: FileUp,
    enabled,
    async run(editor) {
      const { file = '' } = editor.selection;
      const [chosen] = await chooseFiles({ accept: '.csv,.tsv,.txt,.xlsx,.xlsm' });
      if (chosen) await (await import('./import-dialog.ts')).importSheet(editor, file, chosen);
    },
  },
  exportAction('xlsx', FileSpreadsheet),
  exportAction('csv', FileDown),
];

/** For the toolbar of a table. */
export function sheetMenuButton(editor: Editor): TemplateResult {
  const label = 'Import or export';
  return iconButton(
    FileSpreadsheet,
    label,
    (button) => void showMenu(button, label, menuItems(editor, [sheetActions])),
  );
}
