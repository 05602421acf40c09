import { ArrowDown, ArrowUp, CopyPlus, Link2, PencilLine, Plus, Trash2 } from 'lucide';
import { childOf } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { confirmDeletion, showUses } from '../files/uses.ts';
import { ListEditor } from '../project/lists.ts';
import { sourceAt, usesLeftBy, usesOf } from '../project/references.ts';
import { renameId } from '../project/rename.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { isTable } from '../shell/views.ts';
import { askText } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';

/** Rearranges the open table, and selects the rows that the operation was about. */
export function changeRows(
  { project, selection }: Editor,
  operation: (table: ListEditor, rows: readonly number[]) => number[],
): void {
  const { file = '', rows } = selection;
  selection.selectRows(file, operation(new ListEditor(project, { file, path: ['rows'] }), rows));
}

function chosen({ project, selection }: Editor): { file: string; paths: Path[]; name: string } {
  const { file = '', rows } = selection;
  const paths = rows.map((row) => ['rows', row]);
  const id = childOf(sourceAt(project, { file, path: paths[0] ?? [] }), 'id');
  return {
    file,
    paths,
    name: rows.length === 1 && typeof id === 'string' ? id : counted(rows.length, 'row'),
  };
}

const onRows = {
  scope: 'table',
  enabled: ({ selection }) => selection.rows.length > 0,
} satisfies Partial<Action>;

export const addRow: Action = {
  id: 'table.add',
  label: 'Add row',
  icon: Plus,
  shortcuts: ['Insert', 'Alt+Enter'],
  scope: 'table',
  enabled: ({ project, selection }) => isTable(project.document(selection.file ?? '')),
  run: (editor) =>
    changeRows(editor, (table, rows) => table.add((rows.at(-1) ?? table.members.length - 1) + 1)),
};

export const rowActions: Action[] = [
  addRow,
  {
    ...onRows,
    id: 'table.duplicate',
    label: 'Duplicate rows',
    icon: CopyPlus,
    shortcuts: ['$mod+D'],
    run: (editor) => changeRows(editor, (table, rows) => table.duplicate(rows)),
  },
  {
    ...onRows,
    id: 'table.up',
    label: 'Move rows up',
    icon: ArrowUp,
    shortcuts: ['Alt+ArrowUp'],
    run: (editor) => changeRows(editor, (table, rows) => table.nudge(rows, -1)),
  },
  {
    ...onRows,
    id: 'table.down',
    label: 'Move rows down',
    icon: ArrowDown,
    shortcuts: ['Alt+ArrowDown'],
    run: (editor) => changeRows(editor, (table, rows) => table.nudge(rows, 1)),
  },
  {
    ...onRows,
    id: 'table.delete',
    label: 'Delete rows',
    icon: Trash2,
    shortcuts: ['Shift+Delete', '$mod+Backspace'],
    async run(editor) {
      const { file, paths, name } = chosen(editor);
      if (await confirmDeletion(editor, name, usesLeftBy(editor.project, file, paths)))
        changeRows(editor, (table, rows) => table.remove(rows));
    },
  },
];

export const rowReferenceActions: Action[] = [
  {
    id: 'table.rename',
    label: 'Rename row…',
    icon: PencilLine,
    shortcuts: ['Shift+F2'],
    scope: 'table',
    enabled: ({ selection }) => selection.rows.length === 1,
    run(editor) {
      const { file, paths, name } = chosen(editor);
      return askText({
        title: `Rename ${name}`,
        label: 'Id',
        value: name,
        help: `${counted(usesOf(editor.project, file, paths).length, 'use')} will follow it.`,
        confirm: 'Rename',
        submit: (id) => renameId(editor.project, { file, path: paths[0] ?? [] }, id),
      });
    },
  },
  {
    ...onRows,
    id: 'table.uses',
    label: 'Find uses of rows',
    icon: Link2,
    shortcuts: ['Alt+KeyU'],
    run(editor) {
      const { file, paths, name } = chosen(editor);
      return showUses(editor, name, usesOf(editor.project, file, paths));
    },
  },
];
