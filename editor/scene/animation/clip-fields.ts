// The dock's boxes, which are the inspector's widgets: the playhead, the length, and the chosen keys.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Key } from '../../../runtime/content/generated/types.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { widgetFor } from '../../inspector/widgets.ts';
import { Field } from '../../project/edits/field.ts';
import type { Write } from '../../project/edits/field.ts';
import type { Gesture } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import type { Editor } from '../../shell/editor.ts';
import { counted } from '../../ui/wording.ts';
import type { Animator } from './animator.ts';
import { fieldEdit } from './clip-edits.ts';
import { chosenLabel } from './key-commands.ts';
import { isValueOf } from './posed-values.ts';
import {
  changeChosen,
  chosenKeys,
  lastKeyTime,
  LATEST_SECONDS,
  lengthOf,
  shiftChosen,
  spanOf,
} from './tracks.ts';
import type { Property } from './tracks.ts';

const SECONDS: Schema = { type: 'number', minimum: 0, maximum: LATEST_SECONDS, 'x-unit': 's' };
const COLOR: Schema = {
  type: 'string',
  pattern: '^#[0-9a-fA-F]{6}$',
  'x-widget': 'color',
  'x-hint': 'a colour such as "#ff8800"',
};
const AXES = ['X', 'Y', 'Z'];
const EASINGS: Key['ease'][] = ['in', 'out', 'in-out', 'hold'];
const STRAIGHT = 'linear';

function control(editor: Editor, schema: Schema, values: readonly unknown[], write: Write): unknown {
  const field = Field.detached(editor.project, schema, values, write);
  return widgetFor(field)?.control(field, { editor, label: field.title });
}

function required(title: string, value: unknown): number {
  if (typeof value !== 'number') throw new Refused(`${title} needs a number.`);
  return value;
}

export function playheadField(editor: Editor, animator: Animator): TemplateResult {
  const { playhead, isPlaying } = animator;
  const shown = isPlaying ? Number(playhead.toFixed(2)) : playhead;
  const write: Write = ([seconds]) => animator.seek(Number(seconds ?? 0));
  return html`<span class="seconds" title="Playhead"
    >${control(editor, { ...SECONDS, title: 'Playhead' }, [shown], write)}</span
  >`;
}

export function lengthField(editor: Editor, { clip, place, tracks }: Animator): TemplateResult {
  const own = clip?.own?.clip;
  if (!own || !place) return html`<span class="seconds muted">${clip?.seconds} s</span>`;
  const write: Write = ([length], gesture) =>
    editor.project.edit(`Set length of ${own.id}`, [fieldEdit(place, 'length', length)], gesture);
  const schema = { ...SECONDS, title: 'Length', minimum: lastKeyTime(tracks), default: lengthOf(own) };
  return html`<span
    class="seconds"
    title="Length. A clip lasts at least until its last key; Stretch clip makes it faster."
  >
    ${control(editor, schema, [own.length === undefined ? undefined : lengthOf(own)], write)}
  </span>`;
}

type Change = (part: string, make: (key: Key, index: number) => Partial<Key>, gesture?: Gesture) => void;

function valueControl(editor: Editor, property: Property, keys: readonly Key[], change: Change): unknown {
  const values = keys.map(({ value }) => value);
  if (property === 'visible' || property === 'color') {
    const schema: Schema = property === 'color' ? COLOR : { type: 'boolean' };
    return control(editor, { ...schema, title: 'Key value' }, values, (given, gesture) => {
      const make = (_: Key, index: number): Partial<Key> => {
        const value = given[index];
        if (!isValueOf(property, value)) throw new Refused('A key needs a value.');
        return { value };
      };
      change('value', make, gesture);
    });
  }
  const vectorOf = (value: Key['value']): [number, number, number] =>
    Array.isArray(value) ? [...value] : [0, 0, 0];
  return AXES.map((axis, at) => {
    const title = `Key value ${axis}`;
    const write: Write = (given, gesture) => {
      const make = (key: Key, index: number): Partial<Key> => {
        const value = vectorOf(key.value);
        value[at] = required(title, given[index]);
        return { value };
      };
      change('value', make, gesture);
    };
    const parts = values.map((value) => vectorOf(value)[at]);
    return html`<span class="axis" data-axis=${axis}
      >${control(editor, { type: 'number', title }, parts, write)}</span
    >`;
  });
}

/** The time is that of the first chosen key, and the others keep their distance. */
export function keyFields(editor: Editor, animator: Animator): TemplateResult {
  const keys = chosenKeys(animator.tracks);
  const properties = new Set(
    animator.tracks.filter((track) => track.keys.some((key) => key.isChosen)).map(({ property }) => property),
  );
  const [property] = properties.size === 1 ? properties : [];
  const firstTime = (): number => spanOf(chosenKeys(animator.tracks))[0];
  const setTime: Write = ([seconds], gesture) => {
    const tracks = shiftChosen(animator.tracks, required('Key time', seconds) - firstTime());
    animator.edit(chosenLabel('Move', animator), tracks, gesture);
    animator.seek(firstTime());
  };
  const change: Change = (part, make, gesture) =>
    animator.edit(chosenLabel(`Set ${part} of`, animator), changeChosen(animator.tracks, make), gesture);
  const easing: Schema = { title: 'Easing', type: 'string', enum: [STRAIGHT, ...EASINGS], default: STRAIGHT };
  const setEasing: Write = ([given]) =>
    change('easing', () => ({ ease: EASINGS.find((ease) => ease === given) }));
  const easingField = html`<span class="muted">Easing</span
    ><span class="easing"
      >${control(
        editor,
        easing,
        keys.map(({ ease }) => ease),
        setEasing,
      )}</span
    >`;
  return html`<strong>${counted(keys.length, 'key')}</strong>
    <span class="muted">Time</span>
    <span class="seconds">${control(editor, { ...SECONDS, title: 'Key time' }, [firstTime()], setTime)}</span>
    ${property ? html`<span class="muted">Value</span><span class="control key-value ${property}">${valueControl(editor, property, keys, change)}</span>` : ''}
    ${property === 'visible' ? '' : easingField}`;
}
