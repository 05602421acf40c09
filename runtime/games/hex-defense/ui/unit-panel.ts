import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { rowOf } from '../../../content/catalog.ts';
import { healthLeft } from '../rules/damage.ts';
import { networkOf } from '../rules/energy-network.ts';
import type { PlacedTower, Walker } from '../rules/state.ts';
import { isAttacker, statsOf } from '../rules/tower-stats.ts';
import type { HexString } from '../string-ids.ts';
import type { Controls, Target } from './controls.ts';
import { textOf } from './host.ts';
import { enemyPicture, figure, gauge, towerName, towerPicture } from './widgets.ts';

/** The panel stands this far from its unit. */
const GAP_PIXELS = 34;
/** With less room across than this, it stands above or below its unit instead of beside it. */
const BESIDE_PIXELS = 520;

function statRow(controls: Controls, id: HexString, value: number, share: number): unknown {
  const label = textOf(controls.host, id);
  return html`<span class="faint">${label}</span>${gauge(label, share)}<b>${figure(controls, value)}</b>`;
}

function towerDetails(controls: Controls, tower: PlacedTower): unknown {
  const { host, content, state } = controls;
  const network = networkOf(content, state);
  const stats = network.powered.find((powered) => powered.tower === tower)?.stats ?? statsOf(content, tower);
  // Gauges compare it with the other towers of its level.
  const peers = [...content.towers.keys()].map((type) => statsOf(content, { type, level: tower.level }));
  const row = (id: HexString, stat: 'damage' | 'shotsPerSecond' | 'range'): unknown =>
    stats[stat] > 0
      ? statRow(controls, id, stats[stat], stats[stat] / Math.max(...peers.map((peer) => peer[stat])))
      : nothing;
  const fault = tower.off
    ? 'status.off'
    : stats.role !== 'wall' && !network.feeds.has(tower.cell)
      ? 'status.unpowered'
      : undefined;
  const traits = [
    isAttacker(stats) && textOf(host, 'hud.level', { level: tower.level }),
    stats.damage > 0 && textOf(host, `stat.${stats.damageType}`),
    tower.draft > 0 && textOf(host, 'status.draft'),
  ];
  return html`
    <header class="row">
      ${towerPicture(controls, tower.type)}
      <div>
        <h2>${towerName(controls, tower.type)}</h2>
        <p class="faint">${traits.filter(Boolean).join(' · ')}</p>
      </div>
    </header>
    ${fault ? html`<b class="danger">${textOf(host, fault)}</b>` : nothing}
    <div class="stats">
      ${row('stat.damage', 'damage')} ${row('stat.rate', 'shotsPerSecond')} ${row('stat.range', 'range')}
    </div>
    ${stats.description ? html`<p class="faint">${host.strings.text(stats.description)}</p>` : nothing}
  `;
}

function enemyDetails(controls: Controls, walker: Walker): unknown {
  const { host, content } = controls;
  const enemy = rowOf(content.enemies, walker.type);
  const row = (id: HexString, stat: 'physicalArmour' | 'magicArmour' | 'speed'): unknown =>
    statRow(
      controls,
      id,
      enemy[stat],
      enemy[stat] / Math.max(...[...content.enemies.values()].map((peer) => peer[stat])),
    );
  return html`
    <header class="row">
      ${enemyPicture(controls, walker.type)}
      <div>
        <h2>${host.strings.text(enemy.name)}</h2>
        <p class="faint">
          ${textOf(host, 'hud.health')} ${figure(controls, Math.ceil(healthLeft(content, walker)))}
        </p>
      </div>
    </header>
    <div class="stats">
      ${row('stat.physical-armour', 'physicalArmour')} ${row('stat.magic-armour', 'magicArmour')}
      ${row('stat.speed', 'speed')}
    </div>
  `;
}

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
