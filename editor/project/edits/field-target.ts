import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import type { Edit } from '../project.ts';

/** One of the places that a field edits. */
export interface Target {
  path: Path;
  /** Undefined when the file leaves it to its default. */
  written: unknown;
  value: unknown;
  saved: unknown;
  /** It is written over another scene's value, and `saved` is then that value. */
  isOverride?: boolean;
  parent?: Target;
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
  const id = childOf(member, 'id');
  if (id === undefined ? saved.length === value.length : id === childOf(atSameIndex, 'id'))
    return atSameIndex;
  const hasMovedOn = atSameIndex === undefined || byIdentity(value).has(identityOf(atSameIndex));
  return byIdentity(saved).get(identityOf(member)) ?? (hasMovedOn ? undefined : atSameIndex);
}

/** A form for thousands of nodes makes a hundred thousand of these, and asks few of them where they are. */
export class ChildTarget implements Target {
  readonly written: unknown;
  readonly value: unknown;
  #path: Path | undefined;

  constructor(
    readonly parent: Target,
    private readonly step: string | number,
    schema: Schema | undefined,
  ) {
    this.written = childOf(parent.written, step);
    const given = parent.value === parent.written ? this.written : childOf(parent.value, step);
    this.value = given === undefined ? schema?.default : given;
  }

  get path(): Path {
    return (this.#path ??= [...this.parent.path, this.step]);
  }

  get saved(): unknown {
    return savedChild(this.parent, this.step);
  }

  get isOverride(): boolean | undefined {
    return this.parent.isOverride;
  }
}

export function setEdit(file: string, target: Target, value: unknown): Edit {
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
