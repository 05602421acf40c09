import { Memo } from '../../runtime/content/memo.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { childOf } from '../../runtime/content/pointer.ts';
import type { Project } from '../project/project.ts';
import type { Selection } from '../project/selection.ts';
import { Signal } from '../project/signal.ts';
import type { Cell, Column } from './column.ts';
import { columnsOf } from './columns.ts';
import { span } from './grid-cursor.ts';
import type { Spot } from './grid-cursor.ts';
import { rowFilter, sortedRows } from './row-order.ts';
import type { Sort } from './row-order.ts';
import { TableData } from './table-data.ts';

/** Rows by their index in the file and columns, each in the order that they are shown. */
export interface Range {
  rows: readonly number[];
  columns: readonly Column[];
}

function haveSameIds(a: readonly unknown[], b: readonly unknown[]): boolean {
  return (
    a.length === b.length &&
    a.every((row, at) => row === b[at] || childOf(row, 'id') === childOf(b[at], 'id'))
  );
}

/**
 * How one table is being looked at: its columns, its order, its filter and its range. The range's rows are the
 * editor's selection. As in a spreadsheet, editing a value moves and hides no row until the next sort or filter.
 */
export class Sheet {
  readonly changed = new Signal();
  allColumns: readonly Column[] = [];
  columns: readonly Column[] = [];
  sort: Sort | undefined;
  filter = '';
  filterFault = '';
  /** The very same list for as long as the data's is alike. */
  surroundings: readonly unknown[] = [];
  readonly #surroundings = new Memo<readonly unknown[]>();
  #data: TableData;
  #dataFor: unknown;
  #columnsFor: unknown;
  #arrangedFor: readonly unknown[] = [];
  /** A document keeps its list of references while edits leave its ids alone. */
  #linksFor: unknown;
  #sorted: number[] = [];
  #shown: number[] = [];
  #places: number[] = [];
  #across = { anchor: 0, cursor: 0 };

  /** `toggled` names the columns that are shown or hidden against their habit. */
  constructor(
    readonly project: Project,
    readonly selection: Selection,
    readonly file: string,
    readonly toggled = new Set<string>(),
  ) {
    this.#data = new TableData(project, file);
    this.findColumns();
  }

  get data(): TableData {
    const { project, file } = this;
    if (this.#dataFor !== project.report)
      [this.#data, this.#dataFor] = [new TableData(project, file), project.report];
    return this.#data;
  }

  /** Follows the document. A row that is chosen, such as a new one, is shown whatever the filter says. */
  refresh(): void {
    const { schema, references } = this.project.document(this.file) ?? {};
    if (schema !== this.#columnsFor) this.findColumns();
    // A save changes what is marked, and brings no new report.
    this.#dataFor = undefined;
    const chosen = this.selection.rowsOf(this.file);
    const hasSameIds =
      (references && references === this.#linksFor) || haveSameIds(this.#arrangedFor, this.data.rows);
    if (!hasSameIds || chosen.some((row) => this.placeOf(row) < 0)) this.#arrange(new Set(chosen));
    this.#arrangedFor = this.data.rows;
    this.#linksFor = references;
    const { surroundings } = this.data;
    this.surroundings = this.#surroundings.of(surroundings, () => surroundings);
  }

  findColumns(): void {
    this.#columnsFor = this.project.document(this.file)?.schema;
    this.allColumns = columnsOf(this.project, this.file);
    this.columns = this.allColumns.filter(({ name, isSpare = false }) => isSpare === this.toggled.has(name));
    const cursor = Math.max(0, Math.min(this.#across.cursor, this.columns.length - 1));
    this.#across = { anchor: cursor, cursor };
  }

  toggleColumn({ name }: Column): void {
    if (!this.toggled.delete(name)) this.toggled.add(name);
    this.findColumns();
    this.changed.emit();
  }

  /** Every row's index in the file, in the order of the sort. */
  get sorted(): readonly number[] {
    return this.#sorted;
  }

  /** Those of them that pass the filter. */
  get shown(): number[] {
    return this.#shown;
  }

  get isRearranged(): boolean {
    return this.sort !== undefined || this.filter.trim() !== '';
  }

  get size(): Spot {
    return { row: this.#shown.length, column: this.columns.length };
  }

  /** Where a row is shown, or -1. */
  placeOf(row: number | undefined): number {
    return this.#places[row ?? -1] ?? -1;
  }

  /** Its row is -1 while none is chosen. */
  get cursor(): Spot {
    return { row: this.placeOf(this.selection.rowsOf(this.file).at(-1)), column: this.#across.cursor };
  }

  /** The corner of the range that stays where it is. */
  get anchor(): Spot {
    return { row: this.placeOf(this.selection.rowsOf(this.file)[0]), column: this.#across.anchor };
  }

  cellAt(spot: Spot): Cell | undefined {
    const [row, column] = [this.#shown[spot.row], this.columns[spot.column]];
    return row === undefined || !column ? undefined : { row, column };
  }

  get range(): Range {
    const { anchor, cursor } = this.#across;
    return {
      rows: this.selection.rowsOf(this.file).toSorted((a, b) => this.placeOf(a) - this.placeOf(b)),
      columns: this.columns.slice(Math.min(anchor, cursor), Math.max(anchor, cursor) + 1),
    };
  }

  select(cursor: Spot, anchor = cursor): void {
    const rows = span(Math.max(0, anchor.row), Math.max(0, cursor.row)).flatMap(
      (place) => this.#shown[place] ?? [],
    );
    this.selectRows(rows, cursor.column, anchor.column);
  }

  /** The last of them takes the cursor. */
  selectRows(rows: readonly number[], cursor: number, anchor = cursor): void {
    this.#across = { anchor, cursor };
    this.selection.selectRows(this.file, rows);
  }

  /** From the bottom up, so that the cursor is at the top. */
  selectColumns(cursor: number, anchor = cursor): void {
    this.selectRows(this.#shown.toReversed(), cursor, anchor);
  }

  sortBy(sort: Sort | undefined): void {
    this.sort = sort;
    this.#rearrange();
  }

  /** Ascending, then descending, then the order of the file. */
  cycleSort(column: Column): void {
    const now = this.sort?.column.name === column.name ? this.sort.direction : undefined;
    this.sortBy(now === 'descending' ? undefined : { column, direction: now ? 'descending' : 'ascending' });
  }

  filterBy(filter: string): void {
    this.filter = filter;
    this.#rearrange();
  }

  /** No hidden row stays chosen, where it could be changed or deleted unseen. */
  #rearrange(): void {
    this.#arrange(new Set());
    const chosen = this.selection.rowsOf(this.file);
    this.selection.selectRows(
      this.file,
      chosen.filter((row) => this.placeOf(row) >= 0),
    );
    this.changed.emit();
  }

  #arrange(kept: ReadonlySet<number>): void {
    const { data } = this;
    this.#arrangedFor = data.rows;
    this.#linksFor = undefined;
    this.#shown = this.#sorted = sortedRows(data, this.sort);
    this.filterFault = '';
    try {
      const passes = rowFilter(data, this.allColumns, this.filter);
      this.#shown = this.#sorted.filter((row) => kept.has(row) || passes(row));
    } catch (error) {
      this.filterFault = messageOf(error);
    }
    this.#places = data.rows.map(() => -1);
    this.#shown.forEach((row, place) => (this.#places[row] = place));
  }
}
