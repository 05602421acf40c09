import { writePreference } from '../shell/preferences.ts';
import { pick } from '../ui/picker.ts';
import { clearRange, fillDown, storeOrder } from './cell-edits.ts';
import { copyRange, pasteText } from './copy-paste.ts';
import type { GridHost } from './grid-host.ts';
import type { TableCommand } from './open-tables.ts';

export function columnsPreference(file: string): string {
  return `columns:${file}`;
}

async function chooseColumn(host: GridHost): Promise<void> {
  const { sheet } = host;
  sheet.findColumns();
  const choices = sheet.allColumns.slice(1).map((column) => ({
    value: column,
    label: column.within ? `${column.within} › ${column.title}` : column.title,
    detail: column.name,
    isCurrent: sheet.columns.includes(column),
  }));
  const anchor = host.querySelector('[data-action="table.columns"]') ?? host;
  const chosen = await pick({ label: 'Show or hide a column', choices, anchor });
  if (!chosen) return;
  sheet.toggleColumn(chosen.value);
  writePreference(columnsPreference(sheet.file), [...sheet.toggled].join(' '));
  const column = sheet.columns.findIndex(({ name }) => name === chosen.value.name);
  if (column >= 0) sheet.select({ ...sheet.cursor, column });
  host.grid?.focus();
}

function writeNote(host: GridHost): Promise<void> | void {
  const { sheet, editor } = host;
  const column = sheet.columns.findIndex(({ name }) => name === 'note');
  if (column < 0) return host.inspect(['rows', editor.selection.rows.at(-1) ?? 0, 'note']);
  sheet.select({ ...sheet.cursor, column });
  host.edit('');
}

export const COMMANDS: Record<TableCommand, (host: GridHost) => unknown> = {
  copy: ({ sheet }) => navigator.clipboard.writeText(copyRange(sheet)),
  cut: ({ sheet }) => navigator.clipboard.writeText(copyRange(sheet)).then(() => clearRange(sheet, 'Cut')),
  paste: async ({ sheet }) => pasteText(sheet, await navigator.clipboard.readText()),
  fill: ({ sheet }) => fillDown(sheet),
  sort({ sheet }) {
    const column = sheet.columns[sheet.cursor.column];
    if (column) sheet.cycleSort(column);
  },
  store: ({ sheet }) => storeOrder(sheet),
  filter: (host) => host.querySelector<HTMLInputElement>('.filter-box input')?.select(),
  columns: chooseColumn,
  note: writeNote,
};

/** Ctrl+X, C and V. Browsers differ on which element hears of them, so the whole page is listened to. */
export function listenToClipboard(host: GridHost, signal: AbortSignal): void {
  const onEvent = (event: ClipboardEvent): void => {
    const { sheet, editor } = host;
    const { type, clipboardData } = event;
    if (document.activeElement !== host.grid || !clipboardData) return;
    event.preventDefault();
    if (type === 'paste') {
      if (clipboardData.types.includes('text/plain'))
        editor.attempt(() => pasteText(sheet, clipboardData.getData('text/plain')));
    } else if (sheet.range.rows.length > 0) {
      clipboardData.setData('text/plain', copyRange(sheet));
      if (type === 'cut') editor.attempt(() => clearRange(sheet, 'Cut'));
    }
  };
  for (const type of ['cut', 'copy', 'paste'] as const) document.addEventListener(type, onEvent, { signal });
}
