// A group on the timeline: a bar with a mark for each arrival, in its armour's colour, to drag and to move by keys.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { clamp } from '../../runtime/sim/portable-math.ts';
import { figure } from '../charts/chart.ts';
import { seriesColor } from '../charts/data-chart.ts';
import { captionFor, referredBy } from '../inspector/widgets.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import { sameValue } from '../project/edits/field.ts';
import type { Field } from '../project/edits/field.ts';
import { followDrag } from '../ui/drag.ts';
import type { Carried, Timeline } from './timeline.ts';
import { lastArrival, timingOf, within } from './wave-edits.ts';
import type { GroupSpot, Timing } from './wave-edits.ts';

const STEP_SECONDS = 0.5;
const BIG_STEP_SECONDS = 5;
const FINE_SECONDS = 0.05;

let keyGesture = Symbol('held key');

function snapped(seconds: number, step: number): number {
  return Math.round(seconds / step) * step;
}

/** The wave under the pointer. Past the edge of the list, the list scrolls. */
function waveAt(list: Element, y: number): number | undefined {
  const { top, bottom } = list.getBoundingClientRect();
  list.scrollBy(0, y - clamp(y, top, bottom));
  const waves = [...list.querySelectorAll<HTMLElement>('[data-wave]')];
  const wave = waves.find((each) => y < each.getBoundingClientRect().bottom) ?? waves.at(-1);
  return wave && Number(wave.dataset.wave);
}

function grab(timeline: Timeline, from: GroupSpot, press: PointerEvent): void {
  if (!(press.target instanceof Element)) return;
  const [track, list] = [press.target.closest('.wave-time'), press.target.closest('.scroll')];
  if (!track || !list) return;
  const { edits } = timeline;
  const group = edits.group(from);
  const before = timingOf(group);
  const isStretch = press.target.matches('.wave-end');
  const secondsPerPixel = timeline.seconds / track.clientWidth;
  const carriedBy = ({ clientX, clientY, shiftKey }: PointerEvent): Carried => {
    const seconds = (clientX - press.clientX) * secondsPerPixel;
    const key = isStretch ? 'spacingSeconds' : 'delaySeconds';
    const change = isStretch
      ? snapped(seconds / (before.count - 1), FINE_SECONDS)
      : snapped(seconds, shiftKey ? FINE_SECONDS : STEP_SECONDS);
    const wave = isStretch ? from.wave : (waveAt(list, clientY) ?? from.wave);
    return { from, wave, timing: { ...before, [key]: within(group.child(key), before[key] + change) } };
  };
  followDrag(press, {
    move(event) {
      const carried = carriedBy(event);
      if (!sameValue(carried, timeline.carried)) timeline.carried = carried;
    },
    end(dropped) {
      const { carried } = timeline;
      timeline.carried = undefined;
      if (!dropped || !carried) return;
      timeline.change(() => {
        if (!isStretch) return edits.move(from, carried.wave, carried.timing.delaySeconds);
        edits.group(from).child('spacingSeconds').set(carried.timing.spacingSeconds);
        return from;
      });
    },
  });
}

function onKey(timeline: Timeline, spot: GroupSpot, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || !(event.currentTarget instanceof HTMLElement)) return;
  const { edits } = timeline;
  const bar = event.currentTarget;
  if (!event.repeat) keyGesture = Symbol('held key');
  const nudge = (key: keyof Timing, by: number) => (): unknown =>
    timeline.editor.attempt(() => edits.nudge(spot, key, by, keyGesture));
  const vertical = (direction: number) => (): void => {
    if (event.altKey) return timeline.change(() => edits.move(spot, spot.wave + direction));
    const bars = [...(bar.closest('.scroll')?.querySelectorAll<HTMLElement>('[role=slider]') ?? [])];
    bars[bars.indexOf(bar) + direction]?.focus();
  };
  const step = event.shiftKey ? BIG_STEP_SECONDS : STEP_SECONDS;
  const keys: Record<string, () => unknown> = {
    ArrowLeft: nudge('delaySeconds', -step),
    ArrowRight: nudge('delaySeconds', step),
    ArrowUp: vertical(-1),
    ArrowDown: vertical(1),
    '+': nudge('count', 1),
    '=': nudge('count', 1),
    '-': nudge('count', -1),
    Delete: () => deleteGroup(timeline, spot),
  };
  const run = keys[event.key];
  if (!run) return;
  event.preventDefault();
  event.stopPropagation();
  run();
}

export function deleteGroup(timeline: Timeline, spot: GroupSpot): void {
  timeline.change(() => {
    timeline.edits.remove(spot);
    return { wave: spot.wave, group: Math.max(0, spot.group - 1) };
  });
}

function placed(
  { seconds, forecast }: Timeline,
  { wave, group }: GroupSpot,
  timing: Timing,
): ReturnType<typeof styleMap> {
  const armour = forecast?.[wave]?.groups[group]?.health.findLastIndex((health) => health > 0);
  return styleMap({
    '--start': timing.delaySeconds / seconds,
    '--length': (lastArrival(timing) - timing.delaySeconds) / seconds,
    '--gaps': Math.max(1, timing.count - 1),
    '--tone': seriesColor(armour ?? 0),
  });
}

function contents(
  { adapter, editor: { project } }: Timeline,
  group: Field,
  { count }: Timing,
): TemplateResult {
  return html`${filePicture(project, picturedFile(project, referredBy(group.child(adapter.unitKey))))}
    <span class="wave-dots"></span
    >${count > 1 ? html`<span class="wave-end" title="Drag to change the spacing"></span>` : ''}`;
}

function spanOf(timing: Timing): string {
  const [first, last] = [figure(timing.delaySeconds), figure(lastArrival(timing))];
  return first === last ? `at ${first} s` : `from ${first} to ${last} s`;
}

export function groupBar(timeline: Timeline, spot: GroupSpot, group: Field, label: string): TemplateResult {
  const timing = timingOf(group);
  const { minimum = 0, maximum = 0 } = group.child('delaySeconds').schema;
  const words = `${timing.count} × ${captionFor(group.child(timeline.adapter.unitKey)) ?? 'unit'} ${spanOf(timing)}`;
  return html`<div
    class="wave-bar ${sameValue(timeline.carried?.from, spot) ? 'lifted' : ''}"
    role="slider"
    tabindex="0"
    data-group=${spot.group}
    aria-label="${label} start"
    aria-valuemin=${minimum}
    aria-valuemax=${maximum}
    aria-valuenow=${timing.delaySeconds}
    aria-valuetext=${words}
    title=${words}
    style=${placed(timeline, spot, timing)}
    @pointerdown=${(press: PointerEvent) => grab(timeline, spot, press)}
    @keydown=${(event: KeyboardEvent) => onKey(timeline, spot, event)}
  >
    ${contents(timeline, group, timing)}
  </div>`;
}

/** Where the group in the hand would land. */
export function ghostBar(timeline: Timeline, { from, timing }: Carried): TemplateResult {
  const group = timeline.edits.group(from);
  return html`<div class="wave-bar ghost" style=${placed(timeline, from, timing)}>
    ${contents(timeline, group, timing)}<output>${spanOf(timing)}</output>
  </div>`;
}
