import { canonicalBytes } from '../../../runtime/content/hash.ts';
import { isRecord, toPointer } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import type { Problem } from '../../../runtime/content/problem.ts';
import { childSchema, narrow } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { locate } from '../../../runtime/content/wording.ts';
import { sameData } from '../change.ts';
import { ChildTarget, setEdit } from './field-target.ts';
import type { Target } from './field-target.ts';
import type { Edit, Gesture, Project } from '../project.ts';
import { renameId } from './rename.ts';

/** Takes a value for each of a detached field's values. Undefined stands for a cleared one. */
export type Write = (values: unknown[], gesture?: Gesture) => void;

/** Stands between a field and the project, for values that are not simply written where the field says. */
export interface Keeper {
  /** What a step is about, for its name. */
  subject: string;
  commit(label: string, edits: readonly Edit[], gesture?: Gesture): void;
  renamed?(id: string): void;
}

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  return typeof a === 'object' && typeof b === 'object' && sameData(canonicalBytes(a), canonicalBytes(b));
}

function differs({ written, saved, parent, isOverride }: Target): boolean {
  return isOverride ? written !== undefined : parent?.saved !== undefined && !sameValue(written, saved);
}

/**
 * A value as forms and cells see it: its schema, its default, whether it has changed, and how to set it.
 * It may stand for the same value in several rows. It is a snapshot, made afresh for each render.
 */
export class Field {
  /** Kept, because each is a pass over what may be thousands of targets. */
  #shape: Schema | undefined;
  #children: Field[] | undefined;

  private constructor(
    readonly project: Project,
    readonly file: string,
    /** For a union, the union. `shape` is the member. */
    readonly schema: Schema,
    private readonly targets: readonly Target[],
    readonly parent?: Field,
    private readonly keeper: Keeper | undefined = parent?.keeper,
  ) {}

  static root(project: Project, file: string): Field {
    const { schema = {}, source } = project.document(file) ?? {};
    return new Field(project, file, schema, [
      { path: [], written: source, value: source, saved: project.savedValue(file) },
    ]);
  }

  /** Lends the widgets to plain values that no one place in a file holds, such as the times of keys. */
  static detached(project: Project, schema: Schema, values: readonly unknown[], write: Write): Field {
    const targets = values.map((value) => ({
      path: [schema.title ?? ''],
      written: value,
      value: value ?? schema.default,
      saved: value,
    }));
    const commit: Keeper['commit'] = (_, edits, gesture) => {
      const given = new Map<Path, unknown>(
        edits.map((edit) => [edit.path, edit.op === 'set' ? edit.value : undefined]),
      );
      write(
        targets.map(({ path, value }) => (given.has(path) ? given.get(path) : value)),
        gesture,
      );
    };
    return new Field(project, '', schema, targets, undefined, { subject: '', commit });
  }

  /** One field for objects of the caller's making, such as nodes with their overrides. */
  static kept(
    project: Project,
    file: string,
    schema: Schema,
    targets: readonly Target[],
    keeper: Keeper,
  ): Field {
    return new Field(project, file, schema, targets, undefined, keeper);
  }

  get paths(): Path[] {
    return this.targets.map(({ path }) => path);
  }

  get path(): Path {
    return this.targets[0]?.path ?? [];
  }

  get pointer(): string {
    return toPointer(this.path);
  }

  get key(): string | number {
    return this.path.at(-1) ?? '';
  }

  get title(): string {
    if (typeof this.key === 'number') return `${this.schema.title ?? 'Entry'} ${this.key + 1}`;
    const isNamed = this.parent?.shape.properties?.[this.key] !== undefined;
    return (isNamed ? this.schema.title : undefined) ?? this.key;
  }

  get values(): unknown[] {
    return this.targets.map(({ value }) => value);
  }

  /** What the game gets: the default where nothing is written. With several rows, that of the first. */
  get value(): unknown {
    return this.targets[0]?.value;
  }

  get shape(): Schema {
    const { schema } = this;
    const first = narrow(schema, this.value);
    return (this.#shape ??=
      !schema.oneOf || this.targets.every(({ value }) => narrow(schema, value) === first) ? first : schema);
  }

  get isMixed(): boolean {
    return this.targets.some(({ value }) => !sameValue(value, this.value));
  }

  get isWritten(): boolean {
    return this.targets.some(({ written }) => written !== undefined);
  }

  get isOptional(): boolean {
    return typeof this.key === 'string' && !this.parent?.shape.required?.includes(this.key);
  }

  /** Whether it is the id of a row, a node or a clip, which is renamed and never just set. */
  get isId(): boolean {
    return this.key === 'id' && typeof this.parent?.key === 'number';
  }

  /** Whether it differs from the saved file. All of a new file or row is new, so no part of it is marked. */
  get isChanged(): boolean {
    const isDirty = this.project.isDirty(this.file);
    return this.targets.some((target) => (isDirty || target.isOverride) && differs(target));
  }

  /** Inside an instance, a value is compared with its source and not with the saved file. */
  get isOverride(): boolean {
    return this.targets.every(({ isOverride }) => isOverride);
  }

  get savedValue(): unknown {
    return this.targets[0]?.saved ?? this.schema.default;
  }

  /** Those at this value or anywhere inside it. */
  get problems(): Problem[] {
    const inFile = this.project.problemsIn(this.file);
    const pointers = inFile.length > 0 ? this.paths.map((path) => `${toPointer(path)}/`) : [];
    return inFile.filter((problem) => pointers.some((pointer) => `${problem.pointer}/`.startsWith(pointer)));
  }

  /** The fields of an object, a map or a list, in the order to show them. */
  get children(): Field[] {
    return (this.#children ??= this.#findChildren());
  }

  #findChildren(): Field[] {
    const { value, shape } = this;
    if (shape.items) return Array.isArray(value) ? value.map((_, index) => this.child(index)) : [];
    const keys = shape.properties ?? (shape.additionalProperties && isRecord(value) ? value : {});
    return Object.keys(keys)
      .map((key) => this.child(key))
      .filter(({ schema }) => schema['x-widget'] !== 'hidden' && schema.const === undefined);
  }

  child(step: string | number): Field {
    return this.members([step]);
  }

  /** One field for several members of this list. */
  members(steps: readonly (string | number)[]): Field {
    const schema = childSchema(this.schema, this.value, steps[0] ?? '');
    const targets: Target[] = [];
    for (const target of this.targets)
      for (const step of steps) targets.push(new ChildTarget(target, step, schema));
    return new Field(this.project, this.file, schema ?? {}, targets, this);
  }

  /** The same value under a narrower schema, for where its neighbours decide what it may be. */
  as(schema: Schema): Field {
    return new Field(
      this.project,
      this.file,
      { ...this.schema, ...schema },
      this.targets,
      this.parent,
      this.keeper,
    );
  }

  set(value: unknown, gesture?: Gesture): void {
    this.setEach(() => value, gesture);
  }

  /** What would give every row this value, for a step that sets other fields too. Undefined clears it. */
  editsTo(value: unknown): Edit[] {
    const { file, targets } = this;
    if (value === undefined) return this.paths.map((path) => ({ op: 'remove', file, path }));
    return targets.flatMap((target) => (sameValue(value, target.value) ? [] : setEdit(file, target, value)));
  }

  /** Gives each row a value made from its own. */
  setEach(make: (old: unknown, row: number) => unknown, gesture?: Gesture): void {
    const edits = this.targets.flatMap((target, row) => {
      const value = make(target.value, row);
      return sameValue(value, target.value) ? [] : [setEdit(this.file, target, value)];
    });
    if (this.isId && edits.length > 0) this.#rename(make(this.value, 0));
    else this.#commit('Set', edits, gesture);
  }

  /** Takes the value out of the file, so that its default holds. */
  clear(): void {
    this.#commit('Clear', this.editsTo(undefined));
  }

  revert(): void {
    if (this.isId) return this.#rename(this.savedValue);
    const edits = this.targets
      .filter(differs)
      .map((target): Edit =>
        target.isOverride || target.saved === undefined
          ? { op: 'remove', file: this.file, path: target.path }
          : setEdit(this.file, target, target.saved),
      );
    this.#commit('Revert', edits);
  }

  #commit(verb: string, edits: readonly Edit[], gesture?: Gesture): void {
    if (this.keeper) this.keeper.commit(this.#label(verb), edits, gesture);
    else this.project.edit(this.#label(verb), edits, gesture);
  }

  #rename(id: unknown): void {
    renameId(this.project, { file: this.file, path: this.path.slice(0, -1) }, String(id));
    this.keeper?.renamed?.(String(id));
  }

  #label(verb: string): string {
    const { owner } = locate(this.project.document(this.file)?.source, this.path);
    const subject = this.keeper?.subject ?? (this.targets.length > 1 ? `${this.targets.length} rows` : owner);
    const part = typeof this.key === 'number' && this.parent ? this.parent.title : this.title;
    return `${verb} ${part.toLowerCase()}${subject ? ` of ${subject}` : ''}`;
  }
}
