import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Shield, Skull, Sparkles } from 'lucide';
import { rowOf } from '../../../content/catalog.ts';
import { addTo, sumOf } from '../../../sim/sums.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { icon } from '../../../stage/icon.ts';
import { groupsOf, listedWaves } from '../rules/waves.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { badge, enemyPicture, gauge } from './widgets.ts';

const BANNER_FADE_SECONDS = 0.4;

/** How many of each enemy a wave brings, however its groups divide them. */
function rosterOf({ content, state }: Controls, wave: number): Map<string, number> {
  const roster = new Map<string, number>();
  for (const { enemy, count } of groupsOf(content, state.level, wave)) addTo(roster, enemy, count);
  return roster;
}

function hasBoss({ content, state }: Controls, wave: number): boolean {
  return groupsOf(content, state.level, wave).some(({ enemy }) => rowOf(content.enemies, enemy).boss);
}

/** An enemy that is weak to one kind of damage is marked with the kind that it shrugs off. */
function resistance({ host, content }: Controls, type: string): unknown {
  const { physicalArmour, magicArmour } = rowOf(content.enemies, type);
  if (magicArmour < 0 && physicalArmour > 0)
    return badge(Shield, textOf(host, 'status.resists-physical'), 'physical');
  if (physicalArmour < 0 && magicArmour > 0)
    return badge(Sparkles, textOf(host, 'status.resists-magic'), 'magic');
  return nothing;
}

function foes(controls: Controls, wave: number, withCounts: boolean): unknown[] {
  return [...rosterOf(controls, wave)].map(
    ([type, count]) =>
      html`<span class="foe"
        >${enemyPicture(controls, type)}${resistance(controls, type)}${withCounts ? html`<b class="digits">×${count}</b>` : nothing}</span
      >`,
  );
}

/** Between waves, the way to the next boss. In one, how much of it is still to be beaten. */
function progress(controls: Controls): unknown {
  const { host, content, state } = controls;
  if (state.phase === 'wave') {
    const all = sumOf(groupsOf(content, state.level, state.wave), ({ count }) => count);
    const toCome = state.spawned.reduce((left, spawned) => left - spawned, all);
    return gauge(textOf(host, 'hud.enemies-left'), (toCome + state.enemies.length) / all, 'var(--ember)');
  }
  const { wavesOnTrack } = controls.look.hud;
  const first = state.wave - ((state.wave - 1) % wavesOnTrack);
  return Array.from({ length: wavesOnTrack }, (_, step) => {
    const wave = first + step;
    const when = wave < state.wave ? 'past' : wave === state.wave ? 'present' : '';
    return hasBoss(controls, wave)
      ? html`<span class="boss ${when}">${icon(Skull)}</span>`
      : html`<i class=${when}></i>`;
  });
}

export function wavePanel(controls: Controls): unknown {
  const { host, content, state } = controls;
  const last = listedWaves(content, state.level).length;
  return html`
    <div class="panel wave">
      <div class="foes now">${foes(controls, state.wave, controls.showsNumbers)}</div>
      <p class="number">
        <span class="label caption">${textOf(host, 'hud.wave')}</span>
        <span><b>${state.wave}</b>${state.wave <= last ? html`<small>/${last}</small>` : nothing}</span>
      </p>
      <div class="track">${progress(controls)}</div>
      <div class="foes next" ?hidden=${state.wave === last}>
        <span class="caption">${textOf(host, 'hud.next')}</span> ${foes(controls, state.wave + 1, false)}
      </div>
    </div>
  `;
}

/** It goes by the game's clock, so it waits through a pause. */
export function waveBanner(controls: Controls): unknown {
  const { host, state } = controls;
  const { bannerSeconds } = controls.look.hud;
  const age = state.waveTicks * TICK_SECONDS;
  if (state.phase !== 'wave' || age >= bannerSeconds) return nothing;
  const isBoss = hasBoss(controls, state.wave);
  const opacity = Math.min(1, Math.min(age, bannerSeconds - age) / BANNER_FADE_SECONDS);
  return html`<p class="banner ${isBoss ? 'boss' : ''}" aria-hidden="true" style=${styleMap({ opacity })}>
    ${isBoss ? textOf(host, 'hud.boss') : `${textOf(host, 'hud.wave')} ${state.wave}`}
  </p>`;
}
