import { childOf, listAt } from '../../runtime/content/pointer.ts';
import type { Project } from './project.ts';
import { Signal } from './signal.ts';

/** The open document, and the chosen rows of each table. A chosen row stays chosen wherever an edit moves it. */
export class Selection {
  readonly changed = new Signal();
  readonly #rows = new Map<string, { indexes: readonly number[]; ids: readonly unknown[] }>();
  #file: string | undefined;
  #inHand: string | undefined;

  constructor(private readonly project: Project) {
    project.changed.listen(() => {
      for (const file of this.#rows.keys()) this.#follow(file);
    });
  }

  get file(): string | undefined {
    return this.#file;
  }

  /** The file or folder that file actions are about: the last one opened, or pointed at in Files. */
  get inHand(): string | undefined {
    return this.#inHand;
  }

  /** Of the open document. The last is where the cursor stands. */
  get rows(): readonly number[] {
    return this.#file === undefined ? [] : this.rowsOf(this.#file);
  }

  rowsOf(file: string): readonly number[] {
    const { length } = this.#rowsIn(file);
    return this.#rows.get(file)?.indexes.filter((index) => index < length) ?? [];
  }

  activate(file: string | undefined): void {
    this.#file = file;
    this.point(file ?? this.#inHand);
  }

  point(path: string | undefined): void {
    this.#inHand = path;
    this.changed.emit();
  }

  selectRows(file: string, indexes: readonly number[]): void {
    this.#remember(file, indexes);
    this.activate(file);
  }

  #rowsIn(file: string): unknown[] {
    return listAt(this.project.document(file)?.source, 'rows');
  }

  #remember(file: string, indexes: readonly number[]): void {
    const rows = this.#rowsIn(file);
    this.#rows.set(file, { indexes, ids: indexes.map((index) => childOf(rows[index], 'id')) });
  }

  #follow(file: string): void {
    const rows = this.#rowsIn(file);
    const { indexes = [], ids = [] } = this.#rows.get(file) ?? {};
    // While the text does not parse there are no rows, and the choice waits for them to come back.
    if (rows.length === 0 || indexes.every((index, at) => childOf(rows[index], 'id') === ids[at])) return;
    const byId = new Map(rows.map((row, index) => [childOf(row, 'id'), index]));
    const followed = indexes.map((index, at) => byId.get(ids[at]) ?? Math.min(index, rows.length - 1));
    this.#remember(file, [...new Set(followed)]);
  }
}
