import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Flag } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import type { Battle } from '../rules/battle.ts';
import type { Walker } from '../rules/state.ts';
import { bossOf } from './advice.ts';
import type { Advice } from './advice.ts';
import { battleIn, levelTitle, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { zombiePicture } from './pictures.ts';

/** Rounded, so that most frames change nothing on the page. */
export function shareStyle(share: number): unknown {
  return styleMap({ '--share': share.toFixed(3) });
}

/** From 0 to 1. It creeps towards each wave's mark, and reaches it as the wave begins. */
function waveProgress({ state, waves }: Battle, from = 0): number {
  const { wave, waveSeconds, nextWaveSeconds } = state;
  const between = waveSeconds / (waveSeconds + Math.max(0, nextWaveSeconds)) || 0;
  return Math.min(1, (wave - from + between) / (waves.rows.length - from));
}

/** The waves from the one after `from`, with their flags. */
export function waveTrack(host: LawnHost, label: string, from = 0, title = levelTitle(host)): unknown {
  const battle = battleIn(host);
  const wave = battle.state.wave - from;
  const rows = battle.waves.rows.slice(from);
  const flagAt = (index: number): unknown =>
    html`<span
      class="flag ${classMap({ raised: wave > index })}"
      style=${shareStyle((index + 1) / rows.length)}
      >${icon(Flag)}</span
    >`;
  return html`<p><span>${title}</span><b>${label}</b></p>
    <div
      class="track well"
      role="progressbar"
      aria-label=${label}
      aria-valuemax=${rows.length}
      aria-valuenow=${wave}
      style=${shareStyle(waveProgress(battle, from))}
    >
      <i class="fill"></i>
      ${rows.map(({ flag }, index) => (flag ? flagAt(index) : nothing))}
      <span class="walker">${zombiePicture(host, battle.rules.waves.graveZombie)}</span>
    </div>`;
}

function waveGauge(host: LawnHost, { state: { wave }, waves: { rows } }: Battle): unknown {
  return waveTrack(
    host,
    wave > 0 ? textOf(host, 'hud.wave', { wave, waves: rows.length }) : textOf(host, 'hud.get-ready'),
  );
}

function bossGauge(host: LawnHost, battle: Battle, { type, damage, fight }: Walker): unknown {
  const { name, health, does } = battle.zombie(type);
  const phases = does.boss?.phases ?? [];
  const left = Math.max(0, Math.ceil(health - damage));
  const phase = textOf(host, 'boss.phase', { phase: (fight?.phase ?? 0) + 1, phases: phases.length });
  return html`<p><span>${host.strings.text(name)}</span><b>${phase}</b></p>
    <div
      class="track boss well ${classMap({ open: Boolean(fight?.stoopSeconds) })}"
      role="meter"
      aria-label=${host.strings.text(name)}
      aria-valuemax=${health}
      aria-valuenow=${left}
      style=${shareStyle(left / health)}
    >
      <i class="fill"></i>
      ${phases.slice(1).map((_, index) => html`<i class="notch" style=${shareStyle((index + 1) / phases.length)}></i>`)}
    </div>`;
}

/** How far the level has come: by its waves, or by the health of its boss. */
export function gauge(host: LawnHost, advice: Advice | undefined, ofMode: unknown): unknown {
  const battle = battleIn(host);
  const boss = bossOf(battle);
  return html`<div class="gauge wood ${classMap({ advised: advice?.pointsAt === 'gauge' })}">
    ${boss ? bossGauge(host, battle, boss) : (ofMode ?? waveGauge(host, battle))}
  </div>`;
}
