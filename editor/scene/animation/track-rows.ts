// How a clip's tracks and keys look in the timeline.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Box, DiamondPlus, Link2, TriangleAlert } from 'lucide';
import type { Key, Track } from '../../../runtime/content/generated/types.ts';
import { formatInline } from '../../project/text/json-format.ts';
import { sameValue } from '../../project/edits/field.ts';
import { icon } from '../../ui/icon.ts';
import type { Animator } from './animator.ts';
import { PROPERTY_LOOKS, trackTitle } from './key-commands.ts';
import { keyName, tidy } from './tracks.ts';

export function keyId(row: number, index: number): string {
  return `key-${row}-${index}`;
}

function nameCells(track: Track, above: Track | undefined, mark: unknown): TemplateResult {
  const { title, icon: shape } = PROPERTY_LOOKS[track.property];
  return html`<span class="track-node ${above?.node === track.node ? 'repeated' : ''}" title=${track.node}
      >${mark}<span class="clip"><bdi>${track.node}</bdi></span></span
    >
    <span class="track-property">${icon(shape)}${title}</span>`;
}

/** A bar where the value changes or, for visibility, where the node shows. Colours show their blend. */
function bars({ property, keys }: Track, end: number): unknown[] {
  const bar = (from: number, to: number, background?: string): TemplateResult =>
    html`<span class="track-bar" style=${styleMap({ '--at': from, '--to': to, background })}></span>`;
  return keys.map((key, index) => {
    const next = keys[index + 1];
    if (property === 'visible')
      return key.value === true ? bar(index === 0 ? 0 : key.time, next?.time ?? Math.max(end, key.time)) : '';
    if (!next || key.ease === 'hold' || sameValue(key.value, next.value)) return '';
    return bar(
      key.time,
      next.time,
      colorOf(key) && `linear-gradient(to right, ${colorOf(key)}, ${colorOf(next)})`,
    );
  });
}

function colorOf({ value }: Key): string | undefined {
  return typeof value === 'string' && /^#\w+$/.test(value) ? value : undefined;
}

/** The two keys of a jump stand side by side. */
function keyStyle(keys: readonly Key[], key: Key, index: number): ReturnType<typeof styleMap> {
  const side = Number(keys[index - 1]?.time === key.time) - Number(keys[index + 1]?.time === key.time);
  return styleMap({ '--at': key.time, '--side': side, '--fill': colorOf(key) });
}

/** `shift` is how far the chosen keys are being dragged. */
export function ownRows(animator: Animator, shift: number): TemplateResult[] {
  const { tracks, nodes, scene, clip } = animator;
  return tracks.map((track, row) => {
    const keys = track.keys.map((key) => (key.isChosen ? { ...key, time: tidy(key.time + shift) } : key));
    const mark = nodes.has(track.node) ? '' : icon(TriangleAlert, 'error');
    const cells = keys.map((key, index) => {
      const label = `${key.time} s: ${formatInline(key.value)}${key.ease ? `, ${key.ease}` : ''}`;
      return html`<span
        role="gridcell"
        class="key ${key.value === false ? 'off' : ''}"
        id=${keyId(row, index)}
        data-key=${keyName(row, track.keys, index)}
        data-index=${index}
        data-ease=${key.ease ?? nothing}
        aria-selected=${key.isChosen}
        aria-label=${label}
        title=${label}
        style=${keyStyle(keys, key, index)}
      ></span>`;
    });
    const inOrder = keys.toSorted((a, b) => a.time - b.time);
    return html`<div
      role="row"
      class="track ${row === animator.row ? 'current' : ''} ${scene.viewing.selected.includes(track.node) ? 'of-selected' : ''}"
      data-row=${row}
    >
      <div role="rowheader" class="track-name" id="track-${row}" aria-label=${trackTitle(track)}>
        ${nameCells(track, tracks[row - 1], mark)}
        <button
          class="icon-button"
          tabindex="-1"
          data-add-key
          aria-label="Key ${trackTitle(track)}"
          title="Add a key at the playhead (K)"
        >
          ${icon(DiamondPlus)}
        </button>
      </div>
      <div class="lane">${bars({ ...track, keys: inOrder }, clip?.seconds ?? 0)}${cells}</div>
    </div>`;
  });
}

/** What plays along from instances and model files. It is edited where it comes from. */
export function borrowedRows({ clip }: Animator): TemplateResult[] {
  if (!clip) return [];
  const row = (name: TemplateResult, note: string, marks: unknown): TemplateResult =>
    html`<div role="row" class="track borrowed">
      <div role="rowheader" class="track-name">${name}</div>
      <div role="gridcell" class="lane" aria-label=${note} title=${note}>${marks}</div>
    </div>`;
  const instanced = clip.instanced.flatMap(({ tracks }) => tracks);
  return [
    ...clip.models.map(({ node, name, seconds }) =>
      row(
        html`<span class="track-node"
            >${icon(Box)}<span class="clip"><bdi>${node}</bdi></span></span
          ><span class="track-property">Model file</span>`,
        `The file's clip ${name}, ${seconds} s`,
        html`<span class="model-bar clip" style=${styleMap({ '--at': 0, '--to': seconds })}>${name}</span>`,
      ),
    ),
    ...instanced.map((track, index) =>
      row(
        nameCells(track, instanced[index - 1], icon(Link2)),
        'From an instance. Open its scene to edit these keys.',
        [
          bars(track, clip.seconds),
          track.keys.map((key, at) => html`<span class="key" style=${keyStyle(track.keys, key, at)}></span>`),
        ],
      ),
    ),
  ];
}
