import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { House, Infinity as Endless, Play, RotateCcw, Trophy } from 'lucide';
import type { Menu } from '../../../player/menus/menu.ts';
import { button, toolRow } from '../../../player/menus/menu-parts.ts';
import { sumOf } from '../../../sim/sums.ts';
import { icon } from '../../../stage/icon.ts';
import { damageByType } from '../rules/tower-metrics.ts';
import { listedWaves } from '../rules/waves.ts';
import { textOf } from './host.ts';
import type { HexHost } from './host.ts';
import './styles/result.css';

const TOWERS_SHOWN = 4;

function mapLine({ run, strings }: HexHost, menu: Menu): unknown {
  const { level, seed } = run.setup;
  const name = strings.text(run.content.levels.get(level)?.name ?? level);
  return html`<p class="seed">${name} · ${menu.text('menu.seed', { seed })}</p>`;
}

/** A notch for each listed wave, lit if it was held. */
function waveTrack({ run: { content, state } }: HexHost): unknown {
  const lookOf = (wave: number): string =>
    wave < state.wave || state.beaten ? 'held' : wave === state.wave ? 'fell' : '';
  return html`<div class="track" aria-hidden="true">
    ${listedWaves(content, state.level).map((_, index) => html`<i class=${lookOf(index + 1)}></i>`)}
  </div>`;
}

function bestTowers(host: HexHost): unknown {
  const { content, state } = host.run;
  const dealt = Object.entries(damageByType(content, state))
    .filter(([, damage]) => damage > 0)
    .toSorted(([, a], [, b]) => b - a);
  const total = sumOf(dealt, ([, damage]) => damage);
  const percent = new Intl.NumberFormat(host.strings.language, { style: 'percent' });
  const rows = dealt.slice(0, TOWERS_SHOWN).flatMap(([type, damage]) => {
    const tower = content.towers.get(type);
    if (!tower) return [];
    return html`<li style=${styleMap({ '--share': damage / (dealt[0]?.[1] ?? damage) })}>
      <img alt="" src=${host.stage.picture(tower.scene)} />
      <span>${host.strings.text(tower.name)}</span><b>${percent.format(damage / total)}</b><i></i>
    </li>`;
  });
  if (rows.length === 0) return nothing;
  return html`<section class="best-towers">
    <h2>${textOf(host, 'result.towers')}</h2>
    <ul>
      ${rows}
    </ul>
  </section>`;
}

function figures(host: HexHost, look: string, lines: [label: string, value: number | undefined][]): unknown {
  return html`<dl class=${look}>
    ${lines.map(([label, value]) =>
      value === undefined
        ? nothing
        : html`<div>
            <dt>${label}</dt>
            <dd>${host.strings.figure(value)}</dd>
          </div>`,
    )}
  </dl>`;
}

function homeButton(host: HexHost, menu: Menu): unknown {
  return button(House, textOf(host, 'home.maps'), menu.goHome);
}

export function resultScreen(host: HexHost, menu: Menu): unknown {
  const { wave, score, totals, phase, beaten, usedDebug } = host.run.state;
  const result = beaten ? 'won' : 'lost';
  const canGoOn = phase === 'won';
  const goOn = (): unknown => host.send({ type: 'go-endless' });
  return html`<div class="hex-result">
    <header>
      <h1 class=${result}>${menu.text(`result.${result}`)}</h1>
      ${mapLine(host, menu)}
    </header>
    <section class="summary">
      ${figures(host, 'large', [
        [textOf(host, 'result.wave'), wave],
        [menu.text('result.score'), score],
      ])}
      ${waveTrack(host)}
      ${menu.page?.isRecord ? html`<p class="record">${icon(Trophy)} ${menu.text('result.record')}</p>` : nothing}
      ${usedDebug ? html`<p class="aside">${textOf(host, 'hud.no-record')}</p>` : nothing}
      ${figures(host, 'small', [
        [menu.text('result.best'), menu.page?.isRecord ? undefined : menu.best],
        [menu.text('result.beat'), host.beat],
        [textOf(host, 'result.kills'), totals.kills],
        [textOf(host, 'result.crafts'), totals.crafts],
      ])}
    </section>
    ${bestTowers(host)}
    <footer>
      <div class="choices">
        ${canGoOn ? button(Endless, textOf(host, 'result.endless'), goOn, 'primary wide') : nothing}
        ${button(RotateCcw, menu.text('menu.restart'), menu.retry, canGoOn ? '' : 'primary')}
        ${homeButton(host, menu)}
      </div>
      ${toolRow(menu)}
    </footer>
  </div>`;
}

export function pauseScreen(host: HexHost, menu: Menu): unknown {
  return html`<h1>${menu.text('pause.title')}</h1>
    ${mapLine(host, menu)} ${figures(host, 'hex-beat', [[menu.text('result.beat'), host.beat]])}
    <div class="choices">
      ${button(Play, menu.text('pause.resume'), menu.resume, 'primary')}
      ${button(RotateCcw, menu.text('menu.restart'), menu.retry)} ${homeButton(host, menu)}
    </div>
    ${toolRow(menu)}`;
}
