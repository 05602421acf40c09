import { html } from 'lit';
import { ArrowDown, ArrowUp, CopyPlus, Link2, PencilLine, Plus, Trash2 } from 'lucide';
import { childOf } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { confirmDeletion, showUses } from '../files/uses.ts';
import { belongingsOf, duplicateUnits } from '../project/edits/duplicate-units.ts';
import { ListEditor } from '../project/edits/lists.ts';
import { captionOf, sourceAt, usesLeftBy, usesOf } from '../project/references.ts';
import { Refused } from '../project/refused.ts';
import { renameId } from '../project/edits/rename.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { isTable } from '../shell/views.ts';
import { ask, askText, listOf } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';
import { openTable } from './open-tables.ts';

/** Rearranges the open table, and selects the rows that the operation was about. */
function changeRows(
  { project, selection }: Editor,
  operation: (table: ListEditor, rows: readonly number[]) => number[],
): void {
  const { file = '', rows } = selection;
  selection.selectRows(file, operation(new ListEditor(project, { file, path: ['rows'] }), rows));
}

export const moveRows: typeof changeRows = (editor, operation) => {
  if (openTable(editor)?.sheet.isRearranged)
    throw new Refused(
      'Rows cannot be moved while the table is sorted or filtered. Store the order or clear it first.',
    );
  changeRows(editor, operation);
};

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

/** A unit that shares its scene and its name with another is seldom what is wanted, so it asks. */
async function duplicate(editor: Editor): Promise<void> {
  const { project, selection } = editor;
  const { file, name } = chosen(editor);
  const belongings = belongingsOf(project, file, selection.rows);
  if (!belongings.some(({ kind }) => kind === 'scene'))
    return changeRows(editor, (table, rows) => table.duplicate(rows));
  const answer = await ask({
    title: `Duplicate ${name}`,
    body: html`<p>The copy can share these with the original, or get copies of its own to change.</p>
      ${listOf(belongings.map(({ kind, id }) => [id, captionOf(project, file, kind, id) ?? kind]))}`,
    choices: { cancel: 'Cancel', share: 'Share them', copy: 'Copy them too' },
  });
  if (answer === 'share') changeRows(editor, (table, rows) => table.duplicate(rows));
  if (answer === 'copy') changeRows(editor, duplicateUnits);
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
    run: duplicate,
  },
  {
    ...onRows,
    id: 'table.up',
    label: 'Move rows up',
    icon: ArrowUp,
    shortcuts: ['Alt+ArrowUp'],
    run: (editor) => moveRows(editor, (table, rows) => table.nudge(rows, -1)),
  },
  {
    ...onRows,
    id: 'table.down',
    label: 'Move rows down',
    icon: ArrowDown,
    shortcuts: ['Alt+ArrowDown'],
    run: (editor) => moveRows(editor, (table, rows) => table.nudge(rows, 1)),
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
