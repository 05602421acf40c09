import { toPath } from '../../runtime/content/pointer.ts';
import { fieldItems } from '../inspector/field-menu.ts';
import { menuItems } from '../shell/action.ts';
import { dragToReorder, followDrag } from '../ui/drag.ts';
import { showMenu } from '../ui/menu.ts';
import { anchorOf } from '../ui/place-popup.ts';
import { cellActions, clipboardActions } from './cell-actions.ts';
import { fillDown } from './cell-edits.ts';
import type { Spot } from './grid-cursor.ts';
import { spotAt, spotOf } from './grid-geometry.ts';
import type { GridHost } from './grid-host.ts';
import { moveRows, rowActions, rowReferenceActions } from './row-actions.ts';

function dragOverCells(
  { grid, sheet }: GridHost,
  press: PointerEvent,
  reach: (spot: Spot) => void,
  drop?: () => unknown,
): void {
  let last = '';
  followDrag(press, {
    move(event) {
      const spot = grid && spotAt(grid, event, sheet.size);
      if (spot && JSON.stringify(spot) !== last) reach(spot);
      last = JSON.stringify(spot);
    },
    end: (dropped) => dropped && drop?.(),
  });
}

function dragToFill(host: GridHost, press: PointerEvent): void {
  const { sheet, editor } = host;
  const { anchor, cursor } = sheet;
  dragOverCells(
    host,
    press,
    ({ row }) => sheet.select({ row: Math.max(row, anchor.row), column: cursor.column }, anchor),
    () => sheet.range.rows.length > 1 && editor.attempt(() => fillDown(sheet)),
  );
}

/** Leaving a cell keeps what was typed in it, and that must happen while it is still the cursor's. */
function takeFocus(host: GridHost): void {
  host.grid?.focus();
  host.editing = undefined;
}

export function onCellPress(host: GridHost, press: PointerEvent): void {
  const { sheet, editor } = host;
  const target = press.target as Element;
  const spot = spotOf(target);
  const cell = spot && sheet.cellAt(spot);
  if (target.closest('.editing') || !cell) return;
  takeFocus(host);
  if (target.closest('.fill-handle')) return dragToFill(host, press);
  const chosen = editor.selection.rowsOf(sheet.file);
  const others = chosen.filter((row) => row !== cell.row);
  const isChosen = others.length < chosen.length;
  const list = target.closest('.grip')?.closest('.rows');
  if (press.button !== 0 && isChosen && sheet.range.columns.includes(cell.column)) return;
  if (list) {
    sheet.selectRows(isChosen ? [...others, cell.row] : [cell.row], 0);
    dragToReorder(press, list, (before) =>
      editor.attempt(() => moveRows(editor, (table, rows) => table.move(rows, before))),
    );
  } else if (press.ctrlKey || press.metaKey) {
    sheet.selectRows(isChosen && others.length > 0 ? others : [...others, cell.row], spot.column);
  } else {
    const anchor = press.shiftKey && chosen.length > 0 ? sheet.anchor : spot;
    sheet.select(spot, anchor);
    dragOverCells(host, press, (reached) => sheet.select(reached, anchor));
  }
}

export function onHeadPress(host: GridHost, press: PointerEvent, column: number): void {
  const { sheet } = host;
  takeFocus(host);
  const anchor = press.shiftKey ? sheet.anchor.column : column;
  sheet.selectColumns(column, anchor);
  dragOverCells(host, press, (reached) => sheet.selectColumns(reached.column, anchor));
}

export function onCellDoubleClick(host: GridHost, { target }: MouseEvent): void {
  const chip = (target as Element).closest<HTMLElement>('[data-chip]')?.dataset.chip;
  if (chip) void host.inspect(toPath(chip));
  else if (host.editing === undefined) host.edit('');
}

export function onGridMenu(host: GridHost, event: MouseEvent): void {
  if (host.editing !== undefined) return;
  event.preventDefault();
  const { editor, sheet } = host;
  const cell = sheet.cellAt(sheet.cursor);
  const field = cell && sheet.data.fieldOf(cell);
  const groups = [
    ...menuItems(editor, [clipboardActions, cellActions, rowActions, rowReferenceActions]),
    field ? fieldItems(editor, field) : [],
  ];
  editor.attempt(() => showMenu(event.clientX === 0 ? host.cursorElement : anchorOf(event), 'Cells', groups));
}
