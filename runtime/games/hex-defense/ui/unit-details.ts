import { html, nothing } from 'lit';
import {
  Cable,
  Crosshair,
  Flag,
  Footprints,
  Gem,
  Pickaxe,
  Shield,
  ShieldOff,
  Signal,
  Sparkles,
  Sword,
  Timer,
  Zap,
} from 'lucide';
import type { IconNode } from 'lucide';
import { rowOf } from '../../../content/catalog.ts';
import { icon } from '../../../stage/icon.ts';
import type { Tower } from '../generated/types.ts';
import { healthLeft } from '../rules/damage.ts';
import { networkOf, poorOreBonus } from '../rules/energy-network.ts';
import type { PlacedTower, Walker } from '../rules/state.ts';
import { isAttacker, orePerSecond, statsOf } from '../rules/tower-stats.ts';
import type { HexString } from '../string-ids.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { craftsWith, recipesUsing } from './prospects.ts';
import { badge, digits, enemyPicture, gauge, towerName, towerPicture } from './widgets.ts';

const DAMAGE_ICONS = { physical: Sword, magic: Sparkles, pure: Zap };

interface Reading {
  shape: IconNode;
  label: string;
  value: number;
  share: number;
  unit?: string;
  color?: string;
}

function statRow(controls: Controls, { shape, label, value, share, unit, color }: Reading): unknown {
  return html`<li>
    ${icon(shape)}<span aria-hidden="true">${label}</span
    >${gauge(label, share, color)}${digits(controls, value, unit)}
  </li>`;
}

function typeBadge(controls: Controls, stats: Tower): unknown {
  const { damage, damageType, role } = stats;
  if (damage > 0)
    return badge(DAMAGE_ICONS[damageType], textOf(controls.host, `stat.${damageType}`), damageType);
  if (role === 'wall') return nothing;
  return html`<span class="badge">${icon(role === 'miner' ? Pickaxe : Flag)}</span>`;
}

/** A full gauge is the best that any tower has at the highest level. */
function towerReadings(controls: Controls, tower: PlacedTower, stats: Tower): Reading[] {
  const { host, content } = controls;
  const level = content.rules.towerLevels.highest;
  const peers = [...content.towers.keys()].map((type) => statsOf(content, { type, level }));
  const reading = (
    shape: IconNode,
    id: HexString,
    read: (of: Tower) => number,
    scale = Math.abs,
  ): Reading => ({
    shape,
    label: textOf(host, id),
    value: read(stats),
    share: scale(read(stats)) / scale(Math.max(...peers.map(read))),
  });
  return [
    // Damage multiplies with each level, so on this scale every level adds the same length.
    reading(DAMAGE_ICONS[stats.damageType], 'stat.damage', ({ damage }) => damage, Math.log1p),
    reading(Timer, 'stat.rate', ({ shotsPerSecond }) => shotsPerSecond),
    stats.role === 'miner'
      ? reading(Cable, 'stat.reach', ({ range }) => range)
      : reading(Crosshair, 'stat.range', ({ range }) => range),
    reading(Gem, 'stat.ore', orePerSecond, Math.sqrt),
    ...supplyReadings(controls, tower),
  ].filter(({ value }) => value > 0);
}

/** The vein that a miner passes on, or what signal decay leaves of an attacker's damage. */
function supplyReadings({ host, content, state, board }: Controls, tower: PlacedTower): Reading[] {
  const network = networkOf(content, state);
  const index = network.feeds.get(tower.cell)?.vein ?? -1;
  const vein = board.layout.veins[index];
  if (!vein) return [];
  const { color } = vein;
  const signal = network.powered.find((powered) => powered.tower === tower)?.signal;
  if (signal !== undefined) {
    const label = textOf(host, 'stat.signal');
    return [{ shape: Signal, label, value: Math.round(100 * signal), unit: '%', share: signal, color }];
  }
  const left = state.ore[index] ?? 0;
  return [
    {
      shape: Gem,
      label: host.strings.text(vein.label),
      value: Math.ceil(left),
      share: left / vein.ore,
      color,
    },
  ];
}

function powerNote({ host, content, state }: Controls, tower: PlacedTower, stats: Tower): unknown {
  if (stats.role === 'wall') return nothing;
  const feed = networkOf(content, state).feeds.get(tower.cell);
  if (tower.off || !feed)
    return html`<b class="danger">${textOf(host, tower.off ? 'status.off' : 'status.unpowered')}</b>`;
  const percent = Math.round(100 * (poorOreBonus(content.rules.energy, state.ore[feed.vein] ?? 0) - 1));
  return stats.damage > 0 && percent > 0
    ? html`<p class="good">${textOf(host, 'status.poor-ore', { percent })}</p>`
    : nothing;
}

/** What it goes into, with those lit that it completes. */
function uses(controls: Controls, tower: PlacedTower): unknown {
  const { host, content, state } = controls;
  const recipes = recipesUsing(content, tower.type);
  if (recipes.length === 0) return nothing;
  const completed = new Set(craftsWith(content, state, tower).map(({ recipe }) => recipe));
  return html`<footer class="row tight">
    <span class="caption">${textOf(host, 'book.part-of')}</span>
    ${recipes.map((recipe) => html`<span class="tile ${completed.has(recipe) ? 'made' : ''}">${towerPicture(controls, recipe.output.item)}</span>`)}
  </footer>`;
}

export function towerDetails(controls: Controls, tower: PlacedTower): unknown {
  const { host, content, state } = controls;
  const stats =
    networkOf(content, state).powered.find((powered) => powered.tower === tower)?.stats ??
    statsOf(content, tower);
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
      ${typeBadge(controls, stats)}
    </header>
    <ul class="stats">
      ${towerReadings(controls, tower, stats).map((reading) => statRow(controls, reading))}
    </ul>
    ${powerNote(controls, tower, stats)}
    ${stats.description ? html`<p class="faint about">${host.strings.text(stats.description)}</p>` : nothing}
    ${uses(controls, tower)}
  `;
}

export function enemyDetails(controls: Controls, walker: Walker): unknown {
  const { host, content } = controls;
  const enemy = rowOf(content.enemies, walker.type);
  const row = (shape: IconNode, id: HexString, stat: 'physicalArmour' | 'magicArmour' | 'speed'): unknown => {
    const value = enemy[stat];
    const share =
      Math.abs(value) / Math.max(...[...content.enemies.values()].map((peer) => Math.abs(peer[stat])));
    // Armour below nothing is a weak spot.
    const look = value < 0 ? { shape: ShieldOff, color: 'var(--danger)' } : { shape };
    return statRow(controls, { ...look, label: textOf(host, id), value, share });
  };
  return html`
    <header class="row">
      ${enemyPicture(controls, walker.type)}
      <div>
        <h2>${host.strings.text(enemy.name)}</h2>
        <p class="faint" ?hidden=${!controls.showsNumbers}>
          ${textOf(host, 'hud.health')} ${digits(controls, Math.ceil(healthLeft(content, walker)))}
        </p>
      </div>
    </header>
    <ul class="stats">
      ${row(Shield, 'stat.physical-armour', 'physicalArmour')}
      ${row(Sparkles, 'stat.magic-armour', 'magicArmour')} ${row(Footprints, 'stat.speed', 'speed')}
    </ul>
  `;
}
