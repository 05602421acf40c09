import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GripVertical, Sigma } from 'lucide';
import { listAt, toPath } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { valueItems } from '../inspector/field-menu.ts';
import { widgetFor } from '../inspector/widgets.ts';
import { Field } from '../project/field.ts';
import { actionButton, menuItems } from '../shell/action.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import { dragToReorder, followDrag } from '../ui/drag.ts';
import { icon } from '../ui/icon.ts';
import { showMenu } from '../ui/menu.ts';
import { anchorOf } from '../ui/place-popup.ts';
import { counted } from '../ui/wording.ts';
import { cellLook, fieldOf } from './cells.ts';
import { columnsOf } from './columns.ts';
import type { Column } from './columns.ts';
import { cellAfterKey, rowRange } from './grid-cursor.ts';
import { addRow, changeRows, rowActions, rowReferenceActions } from './row-actions.ts';

const ROW_PX = 28;
const NARROWEST_PX = 40;
let tablesMade = 0;

@customElement('table-view')
export class TableView extends EditorElement implements DocumentView {
  file = '';
  @state() private column = 0;
  /** While the cell under the cursor is being edited: the key that began it, or an empty string. */
  @state() private editing: string | undefined;
  readonly #cursorId = `cursor-${tablesMade++}`;
  #columns: Column[] = [];
  #columnsFor: unknown;
  #indexes: number[] = [];
  #rows!: Field;
  #scrolledTo = '';

  get #selected(): readonly number[] {
    return this.editor.selection.rowsOf(this.file);
  }

  get #grid(): HTMLElement | null {
    return this.querySelector('.grid');
  }

  get #cursorField(): Field | undefined {
    const [row, column] = [this.#selected.at(-1), this.#columns[this.column]];
    return row === undefined || !column ? undefined : fieldOf(this.#rows.child(row), column);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#scrolledTo = '';
  }

  reveal({ path = [] }: Destination): Promise<void> | undefined {
    const [, row = this.#selected.at(-1) ?? 0, key] = path[0] === 'rows' ? path : [];
    const column = this.#columns.findIndex((each) => each.key !== undefined && each.key === key);
    if (Number(row) < this.#indexes.length) this.#select([Number(row)], column < 0 ? this.column : column);
    this.#grid?.focus();
    return path.length > 3 ? this.#inspect(path) : undefined;
  }

  #inspect(path: Path): Promise<void> {
    return this.editor.docks.show('inspector').reveal(path);
  }

  #select(rows: readonly number[], column: number): void {
    this.column = column;
    this.editing = undefined;
    this.editor.selection.selectRows(this.file, rows);
  }

  #edit(typed: string): void {
    const field = this.#cursorField;
    if (!field) return;
    this.#select(this.#selected.slice(-1), this.column);
    const widget = widgetFor(field);
    const anchor = this.querySelector(`#${this.#cursorId}`) ?? this;
    if (!widget) void this.#inspect(field.path);
    else if (widget.activate) this.editor.attempt(() => widget.activate?.(field, anchor, typed.trim()));
    else this.editing = typed.trim();
  }

  #onKeyWhileEditing(event: KeyboardEvent, row: number): void {
    if (!['Enter', 'Tab', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    this.#grid?.focus();
    const key = event.key === 'Enter' ? (event.shiftKey ? 'ArrowUp' : 'ArrowDown') : event.key;
    const press = { key, shiftKey: event.shiftKey, ctrlKey: false, metaKey: false };
    const next = cellAfterKey(
      press,
      { row, column: this.column },
      { row: this.#indexes.length, column: this.#columns.length },
    );
    this.#select([next?.row ?? row], next?.column ?? this.column);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const selected = this.#selected;
    const row = selected.at(-1);
    if (this.#indexes.length === 0) return;
    if (this.editing !== undefined) return this.#onKeyWhileEditing(event, row ?? 0);
    const size = { row: this.#indexes.length, column: this.#columns.length };
    const next = cellAfterKey(event, { row: row ?? -1, column: this.column }, size);
    // AltGr, which types letters on many keyboards, arrives as Ctrl and Alt together.
    const isTyping = /^.$/u.test(key) && !metaKey && (!ctrlKey || altKey);
    if (next) {
      const to = Math.max(0, next.row);
      this.#select(event.shiftKey && key !== 'Tab' ? rowRange(selected[0] ?? to, to) : [to], next.column);
    } else if (key === 'a' && (ctrlKey || metaKey)) this.#select(this.#indexes, this.column);
    else if (key === 'Enter' || key === 'F2' || isTyping) this.#edit(isTyping ? key : '');
    else if (key === 'Escape') this.#select(selected.slice(-1), this.column);
    else if (key === 'Delete' || key === 'Backspace') this.#clear();
    else return;
    event.preventDefault();
  }

  #clear(): void {
    const field = this.#cursorField;
    if (field?.isOptional)
      this.editor.attempt(() => this.#rows.members(this.#selected).child(field.key).clear());
    else if (field)
      this.editor.output.fail(
        `Every row needs its ${field.title.toLowerCase()}. Type another, or delete the row.`,
      );
  }

  #onPress(press: PointerEvent, row: number, column: number): void {
    const target = press.target as Element;
    if (target.closest('.editing')) return;
    // Leaving a cell keeps what was typed in it, and that must happen while it is still the cursor's.
    this.#grid?.focus();
    const selected = this.#selected;
    const others = selected.filter((each) => each !== row);
    const isGrip = target.closest('.grip') !== null;
    const keepsOthers =
      others.length < selected.length ? isGrip || press.button !== 0 : press.ctrlKey || press.metaKey;
    if (press.shiftKey) this.#select(rowRange(selected[0] ?? row, row), column);
    else if (keepsOthers) this.#select([...others, row], column);
    else this.#select((press.ctrlKey || press.metaKey) && others.length > 0 ? others : [row], column);
    const body = this.querySelector('.rows');
    if (isGrip && body)
      dragToReorder(press, body, (before) =>
        changeRows(this.editor, (table, rows) => table.move(rows, before)),
      );
  }

  #onDoubleClick({ target }: MouseEvent): void {
    const chip = (target as Element).closest<HTMLElement>('[data-chip]')?.dataset.chip;
    if (chip) void this.#inspect(toPath(chip));
    else if (this.editing === undefined) this.#edit('');
  }

  #onMenu(event: MouseEvent): void {
    if (this.editing !== undefined) return;
    event.preventDefault();
    const field = this.#cursorField;
    const cursor = event.clientX === 0 ? this.querySelector(`#${this.#cursorId}`) : null;
    const groups = [
      ...menuItems(this.editor, [rowActions, rowReferenceActions]),
      field ? valueItems(this.editor, field) : [],
    ];
    this.editor.attempt(() => showMenu(cursor ?? anchorOf(event), 'Row', groups));
  }

  #resize(press: PointerEvent, column: Column): void {
    const start = (press.target as Element).parentElement?.offsetWidth ?? column.widthPx;
    followDrag(press, {
      move: ({ clientX }) => {
        Object.assign(column, { widthPx: Math.max(NARROWEST_PX, start + clientX - press.clientX), grow: 0 });
        this.requestUpdate();
      },
      end() {},
    });
  }

  protected override willUpdate(): void {
    const { project } = this.editor;
    const { schema, source } = project.document(this.file) ?? {};
    // Widths are measured once, so that columns do not shift under the pointer as values change.
    if (schema !== this.#columnsFor)
      [this.#columns, this.#columnsFor] = [columnsOf(project, this.file), schema];
    const rows = listAt(source, 'rows');
    if (rows.length !== this.#indexes.length) this.#indexes = [...rows.keys()];
    this.#rows = Field.root(project, this.file).child('rows');
  }

  /** Keeps the cursor clear of the header and of the frozen column, which `scrollIntoView` knows nothing of. */
  protected override updated(): void {
    const [grid, row] = [this.#grid, this.#selected.at(-1)];
    const heads = this.querySelectorAll<HTMLElement>('[role=columnheader]');
    const [frozen, head] = [heads[0], heads[this.column]];
    const cursor = `${row}:${this.column}`;
    if (!grid?.clientHeight || row === undefined || !frozen || !head || cursor === this.#scrolledTo) return;
    this.#scrolledTo = cursor;
    grid.scrollTop = Math.min(row * ROW_PX, Math.max(grid.scrollTop, (row + 2) * ROW_PX - grid.clientHeight));
    if (head === frozen) return;
    const leastLeft = head.offsetLeft + head.offsetWidth - grid.clientWidth;
    grid.scrollLeft = Math.min(head.offsetLeft - frozen.offsetWidth, Math.max(grid.scrollLeft, leastLeft));
  }

  #renderCell(row: Field, column: Column, at: number, isCursor: boolean): TemplateResult {
    const { editor, editing: startWith } = this;
    const field = isCursor && startWith !== undefined ? fieldOf(row, column) : undefined;
    const { classes, title, content } = cellLook(row, column);
    const onLeave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
      if (document.hasFocus() && !(currentTarget as Element).contains(relatedTarget as Node | null))
        this.editing = undefined;
    };
    return html`<div
      role=${at === 0 ? 'rowheader' : 'gridcell'}
      id=${isCursor ? this.#cursorId : nothing}
      title=${title || nothing}
      class="cell ${classes} ${column.isNumeric ? 'numeric' : ''} ${isCursor ? 'cursor' : ''} ${field ? 'editing' : ''}"
      data-column=${column.key ?? column.title}
      aria-readonly=${column.computed ? 'true' : nothing}
      @pointerdown=${(press: PointerEvent) => this.#onPress(press, Number(row.key), at)}
      @dblclick=${this.#onDoubleClick}
      @focusout=${onLeave}
    >
      ${at === 0 && !field ? html`<span class="grip" title="Drag to reorder">${icon(GripVertical)}</span>` : ''}
      ${field ? widgetFor(field)?.control(field, { editor, label: column.title, startWith }) : content}
    </div>`;
  }

  #renderHead(column: Column): TemplateResult {
    const { title, unit, help, isNumeric, computed } = column;
    return html`<div role="columnheader" class="cell ${isNumeric ? 'numeric' : ''}" title=${help || title}>
      ${computed ? icon(Sigma) : ''}<span class="clip">${title} <span class="unit">${unit}</span></span>
      <span class="resizer" @pointerdown=${(press: PointerEvent) => this.#resize(press, column)}></span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { editor, file } = this;
    const columns = this.#columns;
    const [selected, cursorRow] = [new Set(this.#selected), this.#selected.at(-1)];
    const renderRow = (index: number | undefined): TemplateResult => {
      // After a deletion the virtualizer asks once more for the rows that were there.
      if (index === undefined || index >= this.#indexes.length) return html``;
      const row = this.#rows.child(index);
      return html`<div
        role="row"
        class="row"
        data-index=${index}
        aria-rowindex=${index + 2}
        aria-selected=${selected.has(index)}
      >
        ${columns.map((column, at) => this.#renderCell(row, column, at, index === cursorRow && at === this.column))}
      </div>`;
    };
    const tracks = columns.map(({ widthPx, grow }) =>
      grow > 0 ? `minmax(${widthPx}px, ${grow}fr)` : `${widthPx}px`,
    );
    const width = columns.reduce((sum, { widthPx }) => sum + widthPx, 0);
    return html`<div class="toolbar" @pointerdown=${() => editor.selection.activate(file)}>
        ${rowActions.map((action) => actionButton(editor, action, action === addRow ? 'Add row' : undefined))}
        <span class="divider"></span>${rowReferenceActions.map((action) => actionButton(editor, action))}
        <span class="muted grow count clip"
          >${selected.size > 1 ? `${selected.size} of ` : ''}${counted(this.#indexes.length, 'row')}</span
        >
      </div>
      <div
        class="grid"
        role="grid"
        tabindex="0"
        data-main
        data-scope="table"
        aria-label=${file}
        aria-multiselectable="true"
        aria-rowcount=${this.#indexes.length + 1}
        aria-activedescendant=${cursorRow === undefined ? nothing : this.#cursorId}
        style="--tracks: ${tracks.join(' ')}; --width: ${width}px; --row: ${ROW_PX}px"
        @keydown=${this.#onKeyDown}
        @contextmenu=${this.#onMenu}
      >
        <div role="row" class="row head" aria-rowindex="1">
          ${columns.map((column) => this.#renderHead(column))}
        </div>
        <div role="rowgroup" class="rows">${virtualize({ items: this.#indexes, renderItem: renderRow })}</div>
      </div>`;
  }
}
