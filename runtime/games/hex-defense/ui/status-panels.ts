import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Gem, Heart, HeartCrack, Route, Zap } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import { playerLevel } from '../rules/drafts.ts';
import { groupsOf, listedWaves } from '../rules/waves.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { marksOf } from './marks.ts';
import { enemyPicture, figure, gauge, towerName, towerPicture } from './widgets.ts';

const HEART_CRACKS_BELOW = 0.5;
const DEALERS_SHOWN = 6;

export function playerPanel(controls: Controls): unknown {
  const { host, content, state, board } = controls;
  const { levels, health } = content.rules.player;
  const level = playerLevel(content, state.experience);
  const [reached = 0, next] = [levels[level - 1]?.experience, levels[level]?.experience];
  const progress = next === undefined ? 1 : (state.experience - reached) / (next - reached);
  const steps = board.route.cells.length - 1;
  const gain = (marksOf(controls).route?.length ?? steps + 1) - 1 - steps;
  const levelLabel = textOf(host, 'hud.level', { level });
  return html`
    <div class="panel player">
      <span
        class="ring"
        role="img"
        aria-label=${levelLabel}
        title=${levelLabel}
        style=${styleMap({ '--progress': progress })}
        >${level}</span
      >
      <div class="row health">
        ${icon(state.health / health < HEART_CRACKS_BELOW ? HeartCrack : Heart)}
        ${gauge(textOf(host, 'hud.health'), state.health / health)}
        <b>${Math.ceil(state.health)}</b>
      </div>
      <div class="row faint">
        ${icon(Route)} <span class="label">${textOf(host, 'hud.route')}</span> <b>${steps}</b>
        ${gain === 0 ? nothing : html`<b class="good">${gain > 0 ? '+' : ''}${gain}</b>`}
      </div>
    </div>
    ${state.godMode ? html`<p class="panel flag">${textOf(host, 'hud.god-mode')}</p>` : nothing}
    ${controls.debug ? html`<p class="panel flag">${textOf(host, 'hud.debug')} · ${host.run.tick} · ${host.stage.stats().drawCalls}</p>` : nothing}
  `;
}

export function wavePanel(controls: Controls): unknown {
  const { host, content, state } = controls;
  const last = listedWaves(content, state.level).length;
  const enemiesOf = (wave: number, withCounts: boolean): unknown[] =>
    groupsOf(content, state.level, wave).map(
      ({ enemy, count }) =>
        html`<span class="row tight"
          >${enemyPicture(controls, enemy)}${withCounts ? html`<b>×${count}</b>` : nothing}</span
        >`,
    );
  return html`
    <div class="panel wave">
      <div class="row now">
        ${enemiesOf(state.wave, true)}
        <p class="number">
          <small class="label">${textOf(host, 'hud.wave')}</small>
          <b>${state.wave}</b>${state.wave <= last ? html`<small>/${last}</small>` : nothing}
        </p>
      </div>
      <div class="row faint next">${textOf(host, 'hud.next')} ${enemiesOf(state.wave + 1, false)}</div>
    </div>
  `;
}

export function damagePanel(controls: Controls): unknown {
  const { host, state } = controls;
  const dealers =
    state.phase === 'wave'
      ? []
      : state.ledger.toSorted((a, b) => b.damage - a.damage).slice(0, DEALERS_SHOWN);
  if (!dealers[0]) return nothing;
  const most = dealers[0].damage;
  const channels = textOf(host, 'hud.channels');
  return html`
    <div class="panel dealers">
      <h2>${textOf(host, 'hud.last-wave')}</h2>
      ${dealers.map(
        ({ type, level, damage }) => html`
          <div class="row">
            ${type ? towerPicture(controls, type, level) : html`<span class="portrait" title=${channels}>${icon(Zap)}</span>`}
            ${gauge(type ? towerName(controls, type) : channels, damage / most)}
            <b>${figure(controls, Math.round(damage))}</b>
          </div>
        `,
      )}
    </div>
  `;
}

export function orePanel(controls: Controls): unknown {
  const { host, state, board } = controls;
  return html`
    <div class="panel ore">
      ${board.layout.veins.map(({ label, color, ore }, index) => {
        const [name, left] = [host.strings.text(label), state.ore[index] ?? 0];
        return html`<div class="row" title=${name}>
          <span class="row" style=${styleMap({ color })}>${icon(Gem)}</span> ${gauge(name, left / ore, color)}
          <b>${Math.ceil(left)}</b>
        </div>`;
      })}
    </div>
  `;
}
