import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Path } from '../../runtime/content/pointer.ts';
import { widgetFor } from '../inspector/widgets.ts';
import type { Field } from '../project/edits/field.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import { readPreference } from '../shell/preferences.ts';
import type { DocumentView } from '../shell/views.ts';
import { enterNumbers } from './cell-edits.ts';
import type { Cell } from './column.ts';
import { ColumnWidths } from './column-widths.ts';
import { scrollToSpot } from './grid-geometry.ts';
import { ROW_PX } from './grid-host.ts';
import type { GridHost } from './grid-host.ts';
import { onEntryKey, onGridKey } from './grid-keys.ts';
import { onCellDoubleClick, onCellPress, onGridMenu } from './grid-pointer.ts';
import { openTables } from './open-tables.ts';
import type { OpenTable, TableCommand } from './open-tables.ts';
import { Sheet } from './sheet.ts';
import { renderStatus, renderToolbar } from './table-bars.ts';
import { columnsPreference, COMMANDS, listenToClipboard } from './table-commands.ts';
import { renderHead } from './table-head.ts';
import { renderRows } from './table-rows.ts';

let tablesMade = 0;

@customElement('table-view')
export class TableView extends EditorElement implements DocumentView, GridHost, OpenTable {
  file = '';
  @state() editing: string | undefined;
  readonly #cursorId = `cursor-${tablesMade++}`;
  readonly #widths = new ColumnWidths(() => this.requestUpdate());
  #sheet: Sheet | undefined;
  #listening: AbortController | undefined;
  #scrolledTo = '';

  get sheet(): Sheet {
    const { editor, file } = this;
    return (this.#sheet ??= new Sheet(
      editor.project,
      editor.selection,
      file,
      new Set(readPreference(columnsPreference(file))?.split(' ')),
    ));
  }

  get grid(): HTMLElement | null {
    return this.querySelector('.grid');
  }

  get cursorElement(): Element {
    return this.querySelector(`#${this.#cursorId}`) ?? this;
  }

  protected override sources(): Source[] {
    return [...super.sources(), this.sheet.changed];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#scrolledTo = '';
    this.#listening = new AbortController();
    listenToClipboard(this, this.#listening.signal);
    openTables.set(this.file, this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    if (openTables.get(this.file) === this) openTables.delete(this.file);
  }

  perform(command: TableCommand): unknown {
    return COMMANDS[command](this);
  }

  reveal({ path = [] }: Destination): Promise<void> | undefined {
    const { sheet, editor, file } = this;
    const [, row = editor.selection.rowsOf(file).at(-1) ?? sheet.shown[0] ?? 0, key] =
      path[0] === 'rows' ? path : [];
    const column = sheet.columns.findIndex(({ name }) => name === key);
    this.editing = undefined;
    if (Number(row) < sheet.data.rows.length)
      sheet.selectRows([Number(row)], column < 0 ? sheet.cursor.column : column);
    this.grid?.focus();
    return path.length > 3 ? this.inspect(path) : undefined;
  }

  inspect(path: Path): Promise<void> {
    return this.editor.docks.show('inspector').reveal(path);
  }

  /** What the cursor's widget edits: its column in every chosen row. Numbers reach the range by `enterNumbers`. */
  #fieldInHand(): Field | undefined {
    const { sheet } = this;
    const [{ data }, cell] = [sheet, sheet.cellAt(sheet.cursor)];
    const field = cell && data.fieldOf(cell);
    if (!field || field.isId || (cell.column.isNumeric && !field.schema.enum) || cell.column.within)
      return field;
    const rows = sheet.range.rows.filter((row) => cell.column.pathIn(data.rows[row]));
    return data.list.members(rows).child(field.key);
  }

  edit(typed: string): void {
    const { sheet, editor } = this;
    const { cursor, range } = sheet;
    // A column is chosen with the cursor at its top, where a row may lack the value.
    const column = sheet.columns[cursor.column];
    const first = range.rows.find((row) => column?.pathIn(sheet.data.rows[row]));
    if (first !== undefined && !this.#fieldInHand())
      sheet.selectRows(
        [...range.rows.filter((row) => row !== first), first],
        cursor.column,
        sheet.anchor.column,
      );
    const field = this.#fieldInHand();
    if (!field) return;
    const widget = widgetFor(field);
    if (!widget) void this.inspect(field.path);
    else if (widget.activate)
      editor.attempt(() => widget.activate?.(field, this.cursorElement, typed.trim()));
    else this.editing = typed.trim();
  }

  protected override willUpdate(): void {
    this.sheet.refresh();
  }

  protected override updated(): void {
    const { grid, sheet, editing } = this;
    const { cursor } = sheet;
    const spot = `${cursor.row}:${cursor.column}:${editing === undefined}`;
    if (cursor.row < 0 || spot === this.#scrolledTo || !grid?.clientHeight) return;
    this.#scrolledTo = spot;
    scrollToSpot(grid, cursor);
  }

  #renderEntry({ column }: Cell): unknown {
    const { editor, sheet, editing: startWith } = this;
    const field = this.#fieldInHand();
    const enter = column.isNumeric ? (text: string): void => enterNumbers(sheet, text) : undefined;
    return field && widgetFor(field)?.control(field, { editor, label: column.title, startWith, enter });
  }

  #onLeave({ target, relatedTarget }: FocusEvent): void {
    const entry = (target as Element).closest('.editing');
    if (entry && document.hasFocus() && !entry.contains(relatedTarget as Node | null))
      this.editing = undefined;
  }

  protected override render(): TemplateResult {
    const { sheet, file } = this;
    const { columns, cursor, range, shown, data } = sheet;
    const renderEntry = this.editing === undefined ? undefined : (cell: Cell) => this.#renderEntry(cell);
    return html`${renderToolbar(this)}
      <div
        class="grid"
        role="grid"
        tabindex="0"
        data-main
        data-scope="table"
        aria-label=${file}
        aria-multiselectable="true"
        aria-rowcount=${shown.length + 1}
        aria-activedescendant=${cursor.row < 0 ? nothing : this.#cursorId}
        style="${this.#widths.styleFor(data, columns)}; --row: ${ROW_PX}px"
        @keydown=${(event: KeyboardEvent) => onGridKey(this, event)}
        @contextmenu=${(event: MouseEvent) => onGridMenu(this, event)}
        @focusout=${this.#onLeave}
      >
        ${renderHead(this, this.#widths, range.rows.length > 0 ? range.columns : [])}
        <div
          role="rowgroup"
          class="rows"
          @pointerdown=${(press: PointerEvent) => onCellPress(this, press)}
          @keydown=${{ capture: true, handleEvent: (event: KeyboardEvent) => onEntryKey(this, event) }}
          @dblclick=${(event: MouseEvent) => onCellDoubleClick(this, event)}
        >
          ${renderRows({ sheet, range, cursorId: this.#cursorId, renderEntry })}
        </div>
      </div>
      ${renderStatus(this, range)}`;
  }
}
