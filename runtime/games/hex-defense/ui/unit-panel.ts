import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Controls, Target } from './controls.ts';
import { enemyDetails, towerDetails } from './unit-details.ts';

/** The panel stands this far from its unit. */
const GAP_PIXELS = 34;
/** With less room across than this, it stands above or below its unit instead of beside it. */
const BESIDE_PIXELS = 520;

/** A CSS length along one axis of the room, in which 100% is the panel's own size. */
function shift(unit: number, room: number, standsOff: boolean): string {
  const aside = unit > room / 2 ? `${unit - GAP_PIXELS}px - 100%` : `${unit + GAP_PIXELS}px`;
  return `clamp(0px, ${standsOff ? aside : `${unit}px - 50%`}, ${room}px - 100%)`;
}

/** Describes the selected enemy or tower, else the tower under the cursor. */
export function unitPanel(controls: Controls, room: HTMLElement): unknown {
  const walker = controls.state.enemies.find(({ id }) => id === controls.enemy);
  const tower = controls.tool ? undefined : (controls.unitAt(controls.cursor) ?? controls.selected.at(-1));
  const target: Target | undefined = walker ? { enemy: walker.id } : tower && { cell: tower.cell };
  const point = target && controls.screenPointOf(target);
  if (!point) return nothing;
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = room;
  const isBeside = offsetWidth >= BESIDE_PIXELS || offsetWidth > 2 * offsetHeight;
  const x = shift(point.x - offsetLeft, offsetWidth, isBeside);
  const y = shift(point.y - offsetTop, offsetHeight, !isBeside);
  return html`<aside class="panel unit" style=${styleMap({ translate: `${x} ${y}` })}>
    ${walker ? enemyDetails(controls, walker) : tower && towerDetails(controls, tower)}
  </aside>`;
}
