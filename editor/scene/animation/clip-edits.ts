// Writes clips into a scene's text. What did not change keeps its layout and its comments.
import type { Clip, Key, Track } from '../../../runtime/content/generated/types.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { schemaAt } from '../../../runtime/content/schema.ts';
import { quote } from '../../../runtime/content/wording.ts';
import { sameValue } from '../../project/edits/field.ts';
import type { Slot } from '../../project/text/json-members.ts';
import type { Edit, Project } from '../../project/project.ts';
import { sourceAt } from '../../project/references.ts';
import type { Place } from '../../project/references.ts';
import { Refused } from '../../project/refused.ts';
import { takenIds } from '../../project/edits/rename.ts';
import type { DraftKey, Tracks } from './tracks.ts';

const KEY_FIELDS = ['time', 'value', 'ease'] as const;

function plainKey({ time, value, ease }: Key): Key {
  return { time, value, ease };
}

function plainTrack({ node, property, keys }: Track): Track {
  return { node, property, keys: keys.map(plainKey) };
}

function arrangement(file: string, path: Path, count: number, slots: Slot[]): Edit[] {
  const isSame = slots.length === count && slots.every((slot, index) => slot === index);
  return isSame ? [] : [{ file, op: 'arrange', path, slots }];
}

/** Sets a field, or for undefined takes it out. */
export function fieldEdit({ file, path }: Place, field: string, value: unknown): Edit {
  const place = { file, path: [...path, field] };
  return value === undefined ? { ...place, op: 'remove' } : { ...place, op: 'set', value };
}

function keyEdits(place: Place, before: Key | undefined, after: DraftKey): Edit[] {
  return KEY_FIELDS.filter((field) => before && !sameValue(before[field], after[field])).map((field) =>
    fieldEdit(place, field, after[field]),
  );
}

/** Turns the tracks of the clip at `place` into `after`. Lists come first, so that all values share one parse. */
export function trackEdits({ file, path }: Place, before: readonly Track[], after: Tracks): Edit[] {
  const trackSlots = after.map((track) => track.written ?? { value: plainTrack(track), onOneLine: true });
  const lists = arrangement(file, [...path, 'tracks'], before.length, trackSlots);
  const values: Edit[] = [];
  for (const [row, { written, keys }] of after.entries()) {
    const old = before[written ?? -1]?.keys;
    if (!old) continue;
    const list = [...path, 'tracks', row, 'keys'];
    const slots = keys.map((key) => key.written ?? { value: plainKey(key) });
    lists.push(...arrangement(file, list, old.length, slots));
    values.push(
      ...keys.flatMap((key, at) => keyEdits({ file, path: [...list, at] }, old[key.written ?? -1], key)),
    );
  }
  return [...lists, ...values];
}

/** Adds a clip with no tracks at the end of a scene's list. */
export function newClipEdits(project: Project, file: string, clip: Pick<Clip, 'id'> & Partial<Clip>): Edit[] {
  const list = { file, path: ['clips'] };
  const { schema = {}, source } = project.document(file) ?? {};
  const { items, maxItems = Infinity } = schemaAt(schema, source, list.path) ?? {};
  const { pattern = '', 'x-hint': hint } = items?.properties?.id ?? {};
  const written = sourceAt(project, list);
  const slots = Array.isArray(written) ? [...written.keys()] : [];
  if (!new RegExp(pattern, 'u').test(clip.id))
    throw new Refused(`A clip cannot be called ${quote(clip.id)}. Its name must be ${hint}.`);
  if (takenIds(project, list).has(clip.id)) throw new Refused(`There is a clip ${quote(clip.id)} already.`);
  if (slots.length >= maxItems) throw new Refused(`This scene is at its limit of ${maxItems} clips.`);
  return [
    ...(written ? [] : [fieldEdit({ file, path: [] }, 'clips', [])]),
    { ...list, op: 'arrange', slots: [...slots, { value: { ...clip, tracks: [] }, willGrow: true }] },
  ];
}
