import { SETTLE_EVENT } from '../shell/action.ts';
import { clearRange } from './cell-edits.ts';
import { spotAfterKey } from './grid-cursor.ts';
import type { GridHost } from './grid-host.ts';

/** After an entry for a whole range that range stays, to be checked against the status line. */
function leaveEntry(host: GridHost, event: KeyboardEvent): void {
  if (!['Enter', 'Tab', 'Escape'].includes(event.key)) return;
  event.preventDefault();
  const { sheet } = host;
  host.grid?.focus({ preventScroll: true });
  host.editing = undefined;
  const { rows, columns } = sheet.range;
  if (rows.length * columns.length > 1) return;
  const key = event.key === 'Enter' ? (event.shiftKey ? 'ArrowUp' : 'ArrowDown') : event.key;
  const press = { key, shiftKey: event.shiftKey, ctrlKey: false, metaKey: false };
  sheet.select(spotAfterKey(press, sheet.cursor, sheet.size) ?? sheet.cursor);
}

/** Hears Enter before the box does, so that keeping the entry and moving on are drawn once and not twice. */
export function onEntryKey(host: GridHost, event: KeyboardEvent): void {
  const { key, shiftKey, isComposing, target } = event;
  if (host.editing === undefined || key !== 'Enter' || shiftKey || isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  if (target?.dispatchEvent(new Event(SETTLE_EVENT, { cancelable: true }))) leaveEntry(host, event);
}

export function onGridKey(host: GridHost, event: KeyboardEvent): void {
  if (host.editing !== undefined) return leaveEntry(host, event);
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const { sheet, editor } = host;
  const { cursor, anchor, size, file } = sheet;
  if (size.row === 0) return;
  const isCommand = ctrlKey || metaKey;
  const next = spotAfterKey(event, cursor, size);
  // AltGr, which types letters on many keyboards, arrives as Ctrl and Alt together.
  const isTyping = /^.$/u.test(key) && !metaKey && (!ctrlKey || altKey);
  if (next) sheet.select(next, shiftKey && key !== 'Tab' && anchor.row >= 0 ? anchor : next);
  else if (isCommand && (key === 'a' || event.code === 'KeyA') && !altKey)
    sheet.selectColumns(0, size.column - 1);
  else if (key === ' ' && isCommand) sheet.selectColumns(cursor.column, anchor.column);
  else if (key === ' ' && shiftKey) sheet.selectRows(editor.selection.rowsOf(file), 0, size.column - 1);
  else if (key === 'Enter' || key === 'F2' || isTyping) host.edit(isTyping ? key : '');
  else if (key === 'Escape') sheet.select(cursor);
  else if (key === 'Delete' || key === 'Backspace') editor.attempt(() => clearRange(sheet));
  else return;
  event.preventDefault();
}
