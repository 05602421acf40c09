import { childOf, listAt, valueAt } from '../../runtime/content/pointer.ts';
import { schemaAt } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { Field } from '../project/edits/field.ts';
import type { Project } from '../project/project.ts';
import { captionOf } from '../project/references.ts';
import { summarize } from '../project/summary.ts';
import type { Cell } from './column.ts';
import { computedValue } from './columns.ts';

/** A table's cells as they are now. Like a field, it is a snapshot. */
export class TableData {
  readonly rows: readonly unknown[];
  readonly list: Field;
  readonly #captions = new Map<string, string>();

  constructor(
    readonly project: Project,
    readonly file: string,
  ) {
    this.rows = listAt(project.document(file)?.source, 'rows');
    this.list = Field.root(project, file).child('rows');
  }

  /** All that a row's cells are drawn from, but for the row itself and its figures. Compared by identity. */
  get surroundings(): unknown[] {
    const { project, file } = this;
    const [own, folder] = [project.document(file), project.folder(file)];
    const others = [...(folder?.documents.values() ?? [])].filter((each) => each !== own);
    return [project.saved, project.problemsIn(file).length > 0 && folder?.problems, ...others];
  }

  nameOf(row: number): string {
    const id = childOf(this.rows[row], 'id');
    return typeof id === 'string' && id ? id : `Row ${row + 1}`;
  }

  /** Undefined for a computed column, and for a value that this row does not have. */
  fieldOf({ row, column }: Cell): Field | undefined {
    return column.pathIn(this.rows[row])?.reduce((field, step) => field.child(step), this.list.child(row));
  }

  /** What the game gets. It makes no field, so it is quick enough for a whole column. */
  valueOf({ row, column }: Cell): unknown {
    const written = this.rows[row];
    if (column.computed)
      return computedValue(this.project, this.file, column.computed, childOf(written, 'id'));
    const path = column.pathIn(written);
    const rowSchema: Schema = this.list.schema.items ?? {};
    return path && (valueAt(written, path) ?? schemaAt(rowSchema, written, path)?.default);
  }

  /** What the cell reads as: a string's text in place of its id, and no unit. */
  labelOf(cell: Cell): string {
    const [{ schema }, value] = [cell.column, this.valueOf(cell)];
    const text = typeof value === 'number' ? String(value) : summarize(schema, value);
    if (schema['x-ref'] !== 'string') return text;
    const caption = this.#captions.get(text) ?? (captionOf(this.project, this.file, 'string', text) || text);
    this.#captions.set(text, caption);
    return caption;
  }
}
