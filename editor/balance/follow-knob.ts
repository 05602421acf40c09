import type { Catalog } from '../../runtime/content/catalog.ts';
import { documentFile } from '../../runtime/content/files.ts';
import { childOf, valueAt } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import type { Knob } from '../analysis/balance/knob.ts';
import { Field } from '../project/edits/field.ts';
import type { Project } from '../project/project.ts';
import { Refused } from '../project/refused.ts';

/** A knob, with the content that it was chosen in. */
export interface HeldKnob {
  knob: Knob;
  catalog: Catalog;
}

/** Where the knob is in later content, in which rows may have moved. Undefined once it is gone. */
export function followKnob({ knob, catalog }: HeldKnob, now: Catalog | undefined): Path | undefined {
  const [before, after] = [catalog.find(knob.document), now?.find(knob.document)];
  const path: (string | number)[] = [];
  for (const [depth, step] of knob.path.entries()) {
    const id = childOf(valueAt(before, knob.path.slice(0, depth + 1)), 'id');
    const holder = valueAt(after, path);
    const isRow = id !== undefined && Array.isArray(holder);
    path.push(isRow ? holder.findIndex((row) => childOf(row, 'id') === id) : step);
  }
  return now?.folder === catalog.folder && typeof valueAt(after, path) === 'number' ? path : undefined;
}

/** As one step, like typing it. */
export function setKnob(project: Project, held: HeldKnob, now: Catalog | undefined, value: number): void {
  const { knob, catalog } = held;
  const path = followKnob(held, now);
  if (!path) throw new Refused(`${knob.label} is no longer in ${knob.document}.json.`);
  const root = Field.root(project, documentFile(catalog.folder, knob.document));
  path.reduce<Field>((field, step) => field.child(step), root).set(value);
}
