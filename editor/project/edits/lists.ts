// Adding, copying, moving and deleting the members of a list: a table's rows, a loot table's entries.
import { childOf } from '../../../runtime/content/pointer.ts';
import { schemaAt } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { blankValue, freeName } from './blank.ts';
import type { BlankContext } from './blank.ts';
import type { Slot } from '../text/json-members.ts';
import type { Edit, Project } from '../project.ts';
import { describePlace, idsOfKind, sourceAt } from '../references.ts';
import type { Place } from '../references.ts';
import { Refused } from '../refused.ts';
import { takenIds } from './rename.ts';

export function blankContext(project: Project, list: Place): BlankContext {
  return { firstOfKind: (kind) => idsOfKind(project, list.file, kind)[0], takenIds: takenIds(project, list) };
}

/** Each operation is one step, and returns where the members that it was about now stand. */
export class ListEditor {
  readonly members: readonly unknown[];
  readonly #schema: Schema;
  readonly #isWritten: boolean;

  constructor(
    readonly project: Project,
    readonly place: Place,
  ) {
    const { schema = {}, source } = project.document(place.file) ?? {};
    this.#schema = schemaAt(schema, source, place.path) ?? {};
    const written = sourceAt(project, place);
    this.#isWritten = Array.isArray(written);
    const members = written ?? this.#schema.default;
    this.members = Array.isArray(members) ? members : [];
  }

  get noun(): string {
    return this.#schema.items?.title?.toLowerCase() ?? 'entry';
  }

  /** `schema` picks the member of a union. */
  add(index: number, schema = this.#schema.items ?? {}): number[] {
    const value = blankValue(schema, blankContext(this.project, this.place));
    this.#arrange(`Add ${this.#naming([])}`, this.#slots().toSpliced(index, 0, { value }));
    return [index];
  }

  duplicate(indexes: readonly number[]): number[] {
    const sorted = indexes.toSorted((a, b) => a - b);
    const start = (sorted.at(-1) ?? 0) + 1;
    const taken = takenIds(this.project, this.place);
    const ids = sorted.flatMap((index, offset): Edit[] => {
      const id = childOf(this.members[index], 'id');
      if (typeof id !== 'string') return [];
      const value = freeName(id, taken);
      taken.add(value);
      return [{ op: 'set', file: this.place.file, path: [...this.place.path, start + offset, 'id'], value }];
    });
    const slots = this.#slots();
    this.#arrange(
      `Duplicate ${this.#naming(sorted)}`,
      [...slots.slice(0, start), ...sorted, ...slots.slice(start)],
      ids,
    );
    return sorted.map((_, offset) => start + offset);
  }

  /** Gathers the members before the one that now has the index `before`. */
  move(indexes: readonly number[], before: number): number[] {
    const moved = indexes.toSorted((a, b) => a - b);
    const isMoved = new Set(moved);
    const others = [...this.members.keys()].filter((index) => !isMoved.has(index));
    const start = others.filter((index) => index < before).length;
    this.#arrange(`Move ${this.#naming(moved)}`, [
      ...others.slice(0, start),
      ...moved,
      ...others.slice(start),
    ]);
    return moved.map((_, offset) => start + offset);
  }

  /** One place up (-1) or down (1). */
  nudge(indexes: readonly number[], direction: -1 | 1): number[] {
    const sorted = indexes.toSorted((a, b) => a - b);
    return this.move(sorted, direction < 0 ? (sorted[0] ?? 0) - 1 : (sorted.at(-1) ?? 0) + 2);
  }

  remove(indexes: readonly number[]): number[] {
    const removed = new Set<Slot>(indexes);
    const kept = this.#slots().filter((slot) => !removed.has(slot));
    this.#arrange(`Delete ${this.#naming(indexes)}`, kept);
    return kept.length > 0 ? [indexes.reduce((a, b) => Math.min(a, b), kept.length - 1)] : [];
  }

  #slots(): Slot[] {
    return [...this.members.keys()];
  }

  #naming([first, ...others]: readonly number[]): string {
    if (others.length > 0) return `${others.length + 1} rows`;
    const id = first === undefined ? undefined : childOf(this.members[first], 'id');
    if (typeof id === 'string') return id;
    const isRows = this.place.path.length === 1 && this.place.path[0] === 'rows';
    return isRows ? this.noun : `${this.noun} in ${describePlace(this.project, this.place)}`;
  }

  #arrange(label: string, slots: Slot[], then: Edit[] = []): void {
    const { maxItems = Infinity } = this.#schema;
    if (slots.length > Math.max(maxItems, this.members.length)) {
      throw new Refused(`This list is at its limit of ${maxItems.toLocaleString('en')} entries.`);
    }
    const edit: Edit = this.#isWritten
      ? { op: 'arrange', ...this.place, slots }
      : {
          op: 'set',
          ...this.place,
          value: slots.map((slot) => (typeof slot === 'number' ? this.members[slot] : slot.value)),
        };
    this.project.edit(label, [edit, ...then]);
  }
}
