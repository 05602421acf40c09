import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Gem, Pickaxe, Route, Zap } from 'lucide';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { icon } from '../../../stage/icon.ts';
import { playerLevel } from '../rules/drafts.ts';
import { networkOf } from '../rules/energy-network.ts';
import type { Controls } from './controls.ts';
import { healthShield } from './health-shield.ts';
import { textOf } from './host.ts';
import { digits, gauge, towerName, towerPicture } from './widgets.ts';

const DEALERS_IN_CORNER = 5;

function debugLine({ host }: Controls): unknown {
  return html`<p class="panel flag">
    ${textOf(host, 'hud.debug')} · ${host.run.tick} · ${host.stage.stats().drawCalls}
  </p>`;
}

export function playerPanel(controls: Controls): unknown {
  const { host, content, state, board } = controls;
  const { levels, health } = content.rules.player;
  const level = playerLevel(content, state.experience);
  const [reached = 0, next] = [levels[level - 1]?.experience, levels[level]?.experience];
  const progress = next === undefined ? 1 : (state.experience - reached) / (next - reached);
  const levelLabel = textOf(host, 'hud.level', { level });
  const hasJustRisen =
    (host.run.tick - controls.levelUpTick) * TICK_SECONDS < controls.look.hud.levelUpSeconds;
  const notes = [
    hasJustRisen && textOf(host, 'hud.level-up', { level }),
    state.godMode && textOf(host, 'hud.god-mode'),
    state.usedDebug && host.menu.page && textOf(host, 'hud.no-record'),
  ].filter(Boolean);
  return html`
    <div class="panel player">
      <span class="health">
        ${healthShield(textOf(host, 'hud.health'), Math.min(1, state.health / health))}
        ${digits(controls, Math.ceil(state.health))}
      </span>
      <span
        class="ring ${hasJustRisen ? 'risen' : ''}"
        role="img"
        aria-label=${levelLabel}
        title=${levelLabel}
        style=${styleMap({ '--progress': progress })}
        >${level}</span
      >
      <p class="route">
        <span class="label caption">${textOf(host, 'hud.route')}</span>
        <b class="row tight">${icon(Route)}${board.route.cells.length - 1}</b>
      </p>
    </div>
    <div class="notes" role="status">
      ${notes.length > 0 ? html`<p class="panel flag">${notes.map((note) => html`<span>${note}</span>`)}</p>` : nothing}
    </div>
    ${controls.debug ? debugLine(controls) : nothing}
  `;
}

/** The hardest hitters of the latest wave first. */
export function dealerRows(controls: Controls, most = Infinity): unknown[] {
  const dealers = controls.state.ledger.toSorted((a, b) => b.damage - a.damage).slice(0, most);
  const channels = textOf(controls.host, 'hud.channels');
  return dealers.map(({ type, level, damage }) => {
    const name = type ? towerName(controls, type) : channels;
    return html`<li class="dealer">
      ${type ? towerPicture(controls, type, level) : html`<span class="portrait channels">${icon(Zap)}</span>`}
      <span class="name" aria-hidden="true">${name}</span>
      ${gauge(name, damage / (dealers[0]?.damage ?? 1))} ${digits(controls, Math.round(damage))}
    </li>`;
  });
}

export function damagePanel(controls: Controls): unknown {
  const { host, state } = controls;
  if (state.phase === 'wave' || state.ledger.length === 0) return nothing;
  return html`<div class="panel dealers">
    <h2 class="caption">${textOf(host, 'hud.last-wave')}</h2>
    <ul>
      ${dealerRows(controls, DEALERS_IN_CORNER)}
    </ul>
  </div>`;
}

/** A vial for each vein, with a notch where its ore turns poor, and a pick under those that are being mined. */
export function orePanel(controls: Controls): unknown {
  const { host, content, state, board } = controls;
  const { relays } = networkOf(content, state);
  return html`
    <div class="panel ore">
      ${board.layout.veins.map(({ label, color, ore }, index) => {
        const [name, left] = [host.strings.text(label), state.ore[index] ?? 0];
        const isMined = relays.some(({ vein }) => vein === index);
        const notch = `${(100 * content.rules.energy.poorOreBelow) / ore}%`;
        return html`<div
          class="vein ${isMined ? 'mined' : ''} ${left > 0 ? '' : 'dry'}"
          title=${name}
          style=${styleMap({ '--fill': color, '--notch': notch })}
        >
          ${digits(controls, Math.ceil(left))} ${gauge(name, left / ore, color, 'vial')}
          ${icon(isMined ? Pickaxe : Gem)}
        </div>`;
      })}
    </div>
  `;
}
