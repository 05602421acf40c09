// Moving a group in time and between waves.
import { isRecord } from '../../runtime/content/pointer.ts';
import { clamp } from '../../runtime/sim/portable-math.ts';
import { Field } from '../project/edits/field.ts';
import { ListEditor } from '../project/edits/lists.ts';
import type { Edit, Gesture, Project } from '../project/project.ts';
import { Refused } from '../project/refused.ts';

/** Indexes of a row, and into its groups. */
export interface GroupSpot {
  wave: number;
  group: number;
}

export interface Timing {
  count: number;
  delaySeconds: number;
  spacingSeconds: number;
}

function numberIn({ value }: Field): number {
  return typeof value === 'number' ? value : 0;
}

/** The nearest value that a field takes, without the dust of floating-point sums. */
export function within(
  { schema: { minimum = -Infinity, maximum = Infinity } }: Field,
  value: number,
): number {
  return clamp(Number(value.toFixed(2)), minimum, maximum);
}

export function timingOf(group: Field): Timing {
  return {
    count: within(group.child('count'), numberIn(group.child('count'))),
    delaySeconds: numberIn(group.child('delaySeconds')),
    spacingSeconds: numberIn(group.child('spacingSeconds')),
  };
}

export function lastArrival({ count, delaySeconds, spacingSeconds }: Timing): number {
  return delaySeconds + (count - 1) * spacingSeconds;
}

export class WaveEdits {
  constructor(
    private readonly project: Project,
    private readonly file: string,
  ) {}

  get rows(): Field {
    return Field.root(this.project, this.file).child('rows');
  }

  get waves(): ListEditor {
    return new ListEditor(this.project, { file: this.file, path: ['rows'] });
  }

  groupsOf(wave: number): ListEditor {
    return new ListEditor(this.project, { file: this.file, path: ['rows', wave, 'groups'] });
  }

  group({ wave, group }: GroupSpot): Field {
    return this.rows.child(wave).child('groups').child(group);
  }

  /** Adds to one of a group's numbers, as far as it can go. */
  nudge(spot: GroupSpot, key: keyof Timing, by: number, gesture?: Gesture): void {
    const field = this.group(spot).child(key);
    field.set(within(field, numberIn(field) + by), gesture);
  }

  /** One step. Returns where the group now stands. */
  move(from: GroupSpot, wave: number, delaySeconds?: number): GroupSpot {
    const { file } = this;
    const group = this.group(from);
    const delay = group.child('delaySeconds');
    const start = within(delay, delaySeconds ?? numberIn(delay));
    if (wave === from.wave) {
      delay.set(start);
      return from;
    }
    if (!this.waves.members[wave] || !isRecord(group.value)) return from;
    this.#mustSpare(from);
    const list = this.rows.child(wave).child('groups');
    const { length } = list.children;
    if (length >= (list.schema.maxItems ?? Infinity))
      throw new Refused(`Wave ${wave + 1} is at its limit of ${length} groups.`);
    const value = start === delay.value ? group.value : { ...group.value, delaySeconds: start };
    const arrival: Edit = list.isWritten
      ? { op: 'insert', file, path: [...list.path, length], value }
      : { op: 'set', file, path: list.path, value: [value] };
    this.project.edit(`Move a group from wave ${from.wave + 1} to wave ${wave + 1}`, [
      { op: 'remove', file, path: group.path },
      arrival,
    ]);
    return { wave, group: length };
  }

  remove(spot: GroupSpot): void {
    this.#mustSpare(spot);
    this.groupsOf(spot.wave).remove([spot.group]);
  }

  #mustSpare({ wave }: GroupSpot): void {
    const { children, schema } = this.rows.child(wave).child('groups');
    if (children.length <= (schema.minItems ?? 0))
      throw new Refused(
        `Wave ${wave + 1} cannot be left without a group. Add another first, or delete the wave.`,
      );
  }
}
