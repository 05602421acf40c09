// A knob is one number of the content, which the lab turns.
import type { Catalog } from '../../../runtime/content/catalog.ts';
import { checkEdited, schemasFor } from '../../../runtime/content/check-folder.ts';
import type { ContentDocument } from '../../../runtime/content/document.ts';
import { childOf, isRecord, listAt, toPath, valueAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { isError } from '../../../runtime/content/problem.ts';
import { schemaAt, schemaNameOf } from '../../../runtime/content/schema.ts';
import { didYouMean, locate, quote } from '../../../runtime/content/wording.ts';
import type { AnyGame } from '../../../runtime/sim/game.ts';
import { clamp } from '../../../runtime/sim/portable-math.ts';
import { BadExperiment } from './bad-experiment.ts';

export interface Knob {
  /** Its name within the game. */
  document: string;
  path: Path;
  /** Such as "TA damage". */
  label: string;
  value: number;
  integer: boolean;
  minimum?: number;
  maximum?: number;
  unit?: string;
}

function documentNamed(catalog: Catalog, name: string): ContentDocument {
  const found = catalog.find(name);
  if (found) return found;
  const hint = didYouMean(name, Object.keys(catalog.documents));
  throw new BadExperiment(`${catalog.folder} has no document ${quote(name)}.${hint}`);
}

export function knobAt(game: AnyGame, catalog: Catalog, name: string, path: Path): Knob {
  const root = documentNamed(catalog, name);
  const value = valueAt(root, path);
  const { owner, field } = locate(root, path);
  const label = [owner, field].filter(Boolean).join(' ') || name;
  if (typeof value !== 'number') {
    const fault = value === undefined ? 'has no value' : `is ${quote(value)}, not a number`;
    throw new BadExperiment(`In ${name}.json, ${label} ${fault}.`);
  }
  const schema = schemaAt(schemasFor(game)[schemaNameOf(root) ?? '']?.schema ?? {}, root, path) ?? {};
  const { type, minimum, maximum, 'x-unit': unit } = schema;
  return { document: name, path, label, value, integer: type === 'integer', minimum, maximum, unit };
}

/** One step down: to a field by its name, or to a member of a list by its id or its place. */
function stepTo(value: unknown, step: string, place: string): string | number {
  const names = Array.isArray(value)
    ? value.map((member, index) => childOf(member, 'id') ?? index).map(String)
    : Object.keys(isRecord(value) ? value : {});
  if (names.includes(step)) return Array.isArray(value) ? names.indexOf(step) : step;
  if (Array.isArray(value) && /^\d+$/.test(step) && Number(step) < value.length) return Number(step);
  throw new BadExperiment(`${place} has no ${quote(step)}.${didYouMean(step, names)}`);
}

/** From `table/ROW/field`, `document/field/field` or `document#/json/pointer`, with or without the game before it. */
export function findKnob(game: AnyGame, catalog: Catalog, address: string): Knob {
  const [start = '', pointer = ''] = address.split('#');
  const words = start.replace(/\.json$/, '').split('/');
  if (words[0] === game.id) words.shift();
  // A document's name may hold slashes too.
  const end = words.findLastIndex((_, last) => catalog.find(words.slice(0, last + 1).join('/')));
  const name = words.slice(0, Math.max(end, 0) + 1).join('/');
  const root = documentNamed(catalog, name);
  const steps = [...words.slice(end + 1), ...toPath(pointer)];
  const list = ['rows', 'nodes'].find((key) => listAt(root, key).length > 0);
  const path: (string | number)[] = list && childOf(root, steps[0] ?? '') === undefined ? [list] : [];
  for (const [depth, step] of steps.entries())
    path.push(stepTo(valueAt(root, path), step, [name, ...steps.slice(0, depth)].join('/')));
  return knobAt(game, catalog, name, path);
}

function numberPaths(value: unknown, path: Path): Path[] {
  if (typeof value === 'number') return [path];
  const members = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  return members.flatMap(([step, member]) => numberPaths(member, [...path, step]));
}

export function knobsIn(game: AnyGame, catalog: Catalog, name: string): Knob[] {
  return numberPaths(documentNamed(catalog, name), [])
    .filter(([first]) => first !== 'version')
    .map((path) => knobAt(game, catalog, name, path));
}

function replaced(root: unknown, [step, ...rest]: Path, value: number): unknown {
  if (step === undefined) return value;
  const child = replaced(childOf(root, step), rest, value);
  return Array.isArray(root) ? root.with(Number(step), child) : { ...(root as object), [step]: child };
}

/** The content with the knob at this value, which must pass the pipeline as any edit does. */
export function withKnob(game: AnyGame, catalog: Catalog, knob: Knob, value: number): Catalog {
  const changed = replaced(documentNamed(catalog, knob.document), knob.path, value) as ContentDocument;
  const edited = catalog.with({ [knob.document]: changed });
  const fault = checkEdited(game, edited.documents).problems.find(isError);
  if (fault) throw new BadExperiment(`${knob.label} cannot be ${value}. ${fault.file}: ${fault.message}`);
  return edited;
}

/** A value that a designer would write: whole if it must be, and no finer than a hundredth of the range needs. */
export function roundedFor(knob: Knob, value: number, range: number): number {
  const decimals = knob.integer ? 0 : Math.ceil(-Math.log10(Math.abs(range) / 100));
  return Number(value.toFixed(clamp(decimals, 0, 12)));
}
