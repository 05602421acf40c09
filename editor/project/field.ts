import { canonicalBytes } from '../../runtime/content/hash.ts';
import { childOf, isRecord, toPointer } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import type { Problem } from '../../runtime/content/problem.ts';
import { childSchema, narrow } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { locate } from '../../runtime/content/wording.ts';
import { sameData } from './change.ts';
import type { Edit, Gesture, Project } from './project.ts';
import { renameId } from './rename.ts';

/** One of the places that a field edits. */
interface Target {
  path: Path;
  /** Undefined when the file leaves it to its default. */
  written: unknown;
  value: unknown;
  saved: unknown;
  parent?: Target;
}

/** Takes a value for each of a detached field's values. Undefined stands for a cleared one. */
export type Write = (values: unknown[], gesture?: Gesture) => void;

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  return typeof a === 'object' && typeof b === 'object' && sameData(canonicalBytes(a), canonicalBytes(b));
}

const indexes = new WeakMap<unknown[], Map<unknown, unknown>>();

function identityOf(member: unknown): unknown {
  return childOf(member, 'id') ?? JSON.stringify(member);
}

function byIdentity(list: unknown[]): Map<unknown, unknown> {
  const index = indexes.get(list) ?? new Map(list.map((member) => [identityOf(member), member]));
  indexes.set(list, index);
  return index;
}

/** Members are matched by id, or failing that by what they hold, so that adding one marks no other as changed. */
function savedChild({ value, saved }: Target, step: string | number): unknown {
  const [member, atSameIndex] = [childOf(value, step), childOf(saved, step)];
  if (!Array.isArray(saved) || !Array.isArray(value) || saved === value) return atSameIndex;
  if (childOf(member, 'id') === undefined && saved.length === value.length) return atSameIndex;
  const hasMovedOn = byIdentity(value).has(identityOf(atSameIndex));
  return byIdentity(saved).get(identityOf(member)) ?? (hasMovedOn ? undefined : atSameIndex);
}

function childTarget(parent: Target, step: string | number, schema: Schema | undefined): Target {
  const [written, given] = [childOf(parent.written, step), childOf(parent.value, step)];
  const value = given === undefined ? schema?.default : given;
  return { path: [...parent.path, step], written, value, saved: savedChild(parent, step), parent };
}

function setEdit(file: string, target: Target, value: unknown): Edit {
  const { parent, path } = target;
  const step = path.at(-1) ?? '';
  // Changing one part of a default, such as the Y of a scale, writes the rest of that default too.
  if (parent && parent.written === undefined && Array.isArray(parent.value)) {
    return setEdit(file, parent, parent.value.with(Number(step), value));
  }
  if (parent && parent.written === undefined && isRecord(parent.value)) {
    return setEdit(file, parent, { ...parent.value, [step]: value });
  }
  return { op: 'set', file, path, value };
}

/**
 * A value as forms and cells see it: its schema, its default, whether it has changed, and how to set it.
 * It may stand for the same value in several rows. It is a snapshot, made afresh for each render.
 */
export class Field {
  private constructor(
    readonly project: Project,
    readonly file: string,
    /** For a union, the union. `shape` is the member. */
    readonly schema: Schema,
    private readonly targets: readonly Target[],
    readonly parent?: Field,
    private readonly write?: Write,
  ) {}

  static root(project: Project, file: string): Field {
    const { schema = {}, source } = project.document(file) ?? {};
    return new Field(project, file, schema, [
      { path: [], written: source, value: source, saved: project.savedValue(file) },
    ]);
  }

  /** Lends the widgets to plain values that no one place in a file holds, such as the times of keys. */
  static detached(project: Project, schema: Schema, values: readonly unknown[], write: Write): Field {
    const path = [schema.title ?? ''];
    const targets = values.map((value) => ({
      path,
      written: value,
      value: value ?? schema.default,
      saved: value,
    }));
    return new Field(project, '', schema, targets, undefined, write);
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
    const shape = narrow(this.schema, this.value);
    return this.values.every((value) => narrow(this.schema, value) === shape) ? shape : this.schema;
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
    if (!this.project.isDirty(this.file)) return false;
    return this.targets.some(
      ({ written, saved, parent }) => parent?.saved !== undefined && !sameValue(written, saved),
    );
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
    const targets = this.targets.flatMap((target) => steps.map((step) => childTarget(target, step, schema)));
    return new Field(this.project, this.file, schema ?? {}, targets, this);
  }

  /** The same value under a narrower schema, for where its neighbours decide what it may be. */
  as(schema: Schema): Field {
    return new Field(this.project, this.file, { ...this.schema, ...schema }, this.targets, this.parent);
  }

  set(value: unknown, gesture?: Gesture): void {
    this.setEach(() => value, gesture);
  }

  /** Gives each row a value made from its own. */
  setEach(make: (old: unknown, row: number) => unknown, gesture?: Gesture): void {
    if (this.write) return this.write(this.values.map(make), gesture);
    const edits = this.targets.flatMap((target, row) => {
      const value = make(target.value, row);
      return sameValue(value, target.value) ? [] : [setEdit(this.file, target, value)];
    });
    if (this.isId && edits.length > 0) this.#rename(make(this.value, 0));
    else this.project.edit(this.#label('Set'), edits, gesture);
  }

  /** Takes the value out of the file, so that its default holds. */
  clear(): void {
    if (this.write) return this.write(this.targets.map(() => undefined));
    this.project.edit(
      this.#label('Clear'),
      this.paths.map((path) => ({ op: 'remove', file: this.file, path })),
    );
  }

  revert(): void {
    if (this.isId) return this.#rename(this.savedValue);
    const edits = this.targets
      .filter(({ written, saved, parent }) => parent?.saved !== undefined && !sameValue(written, saved))
      .map((target): Edit =>
        target.saved === undefined
          ? { op: 'remove', file: this.file, path: target.path }
          : setEdit(this.file, target, target.saved),
      );
    this.project.edit(this.#label('Revert'), edits);
  }

  #rename(id: unknown): void {
    renameId(this.project, { file: this.file, path: this.path.slice(0, -1) }, String(id));
  }

  #label(verb: string): string {
    const { owner } = locate(this.project.document(this.file)?.source, this.path);
    const subject = this.targets.length > 1 ? `${this.targets.length} rows` : owner;
    const part = typeof this.key === 'number' && this.parent ? this.parent.title : this.title;
    return `${verb} ${part.toLowerCase()}${subject ? ` of ${subject}` : ''}`;
  }
}
