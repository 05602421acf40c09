import type { Editor } from '../shell/editor.ts';
import type { Sheet } from './sheet.ts';

/** What actions ask of a table's view. Its code is loaded only when a table opens. */
export interface OpenTable {
  sheet: Sheet;
  perform(command: TableCommand): unknown;
}

export type TableCommand =
  'cut' | 'copy' | 'paste' | 'fill' | 'sort' | 'store' | 'filter' | 'columns' | 'note';

/** The Table views that are on the page, by file. */
export const openTables = new Map<string, OpenTable>();

export function openTable({ selection }: Editor): OpenTable | undefined {
  return openTables.get(selection.file ?? '');
}
