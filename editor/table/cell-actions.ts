import {
  ArrowDownToLine,
  ArrowUpDown,
  ClipboardPaste,
  Columns3,
  Copy,
  ListFilter,
  ListOrdered,
  Scissors,
  StickyNote,
} from 'lucide';
import type { IconNode } from 'lucide';
import type { Action } from '../shell/action.ts';
import { openTable } from './open-tables.ts';
import type { TableCommand } from './open-tables.ts';

function onTable(command: TableCommand, label: string, icon: IconNode, ...shortcuts: string[]): Action {
  return {
    id: `table.${command}`,
    label,
    icon,
    shortcuts,
    scope: 'table',
    enabled: (editor) => openTable(editor) !== undefined,
    run: (editor) => openTable(editor)?.perform(command),
  };
}

function onCells(action: Action): Action {
  return {
    ...action,
    enabled: (editor) => openTable(editor) !== undefined && editor.selection.rows.length > 0,
  };
}

/** Their keys are the browser's own, which reach the clipboard without asking for leave. */
export const clipboardActions = [
  onCells(onTable('cut', 'Cut cells', Scissors)),
  onCells(onTable('copy', 'Copy cells', Copy)),
  onTable('paste', 'Paste cells', ClipboardPaste),
];

export const cellActions = [
  onCells(onTable('fill', 'Fill down', ArrowDownToLine, '$mod+Shift+D', 'Alt+Shift+ArrowDown')),
  onCells(onTable('note', 'Write a note on the row', StickyNote, 'Alt+KeyN')),
];

export const chooseColumns = onTable('columns', 'Show or hide a column…', Columns3, 'Alt+KeyC');

export const storeSort: Action = {
  ...onTable('store', 'Store the sorted order', ListOrdered),
  enabled: (editor) => openTable(editor)?.sheet.sort !== undefined,
};

export const arrangeActions = [
  onTable('sort', 'Sort by this column', ArrowUpDown, 'Alt+KeyS'),
  storeSort,
  onTable('filter', 'Filter rows', ListFilter, '$mod+F'),
  chooseColumns,
];
