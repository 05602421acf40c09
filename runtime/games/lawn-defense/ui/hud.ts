import { html, nothing, render } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Shovel, Trophy } from 'lucide';
import { leaveFocusWithGame } from '../../../player/menus/menu-parts.ts';
import { icon } from '../../../stage/icon.ts';
import { givesAdvice } from './advice.ts';
import type { Advice } from './advice.ts';
import type { Controls } from './controls.ts';
import { gauge, shareStyle } from './gauges.ts';
import { battleIn, levelTitle, lookIn, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import './hud.css';
import { interfaceOf } from './modes/interfaces.ts';
import { plantPicture, resourcePicture } from './pictures.ts';
import type { Toolbar } from './toolbar.ts';
import { tray } from './tray.ts';

/** The score, and the loot of this battle. Coins always show; the rest once there is some. */
function purse(host: LawnHost, advice: Advice | undefined): unknown {
  const { run, strings } = host;
  const counter = (name: string, shown: unknown, amount: number): unknown =>
    html`<span role="img" aria-label="${name}: ${amount}" title=${name}
      >${shown}${keyed(amount, html`<b>${strings.figure(amount)}</b>`)}</span
    >`;
  const loot = [...run.content.resources.values()]
    .filter(({ worth }) => !worth)
    .map(({ id, name }, index) => {
      const amount = run.state.tally[`loot.${id}`] ?? 0;
      return amount > 0 || index === 0
        ? counter(strings.text(name), resourcePicture(host, id), amount)
        : nothing;
    });
  return html`<div class="purse wood ${classMap({ advised: advice?.pointsAt === 'purse' })}">
    ${counter(textOf(host, 'hud.score'), icon(Trophy), run.state.score)} ${loot}
  </div>`;
}

function adviceNote(host: LawnHost, advice: Advice | undefined): unknown {
  if (!advice) return nothing;
  const { text, cards = [], isUrgent = false, stagger } = advice;
  return keyed(
    text,
    html`<p class="note paper ${classMap({ urgent: isUrgent })}">
      ${cards.map((plant) => plantPicture(host, plant, battleIn(host).plant(plant).tier))}
      <span>${host.strings.text(text)}</span>
      ${stagger === undefined ? nothing : html`<i class="stagger" style=${shareStyle(stagger)}></i>`}
    </p>`,
  );
}

function banner(host: LawnHost, ofMode: string | undefined): unknown {
  const battle = battleIn(host);
  const { warned, wave, phase } = battle.state;
  if (phase !== 'battle') return nothing;
  if (ofMode !== undefined)
    return keyed(ofMode, html`<p class="banner painted ${classMap({ warning: warned })}">${ofMode}</p>`);
  if (warned) {
    const isLast = wave + 1 === battle.waves.rows.length;
    return html`<p class="banner warning painted">${textOf(host, isLast ? 'hud.last-flag' : 'hud.flag')}</p>`;
  }
  return battle.secondsSince(0) < lookIn(host).banners.titleSeconds
    ? html`<p class="banner painted">${levelTitle(host)}</p>`
    : nothing;
}

/** What is in hand follows the pointer. Over the lawn, the view shows a plant where it would stand. */
function carried(controls: Controls): unknown {
  const { host, pointer, tool, battle } = controls;
  if (!pointer || !tool || (tool.type !== 'shovel' && controls.cell)) return nothing;
  const shown = (): unknown => {
    if (tool.type === 'piece') return controls.hand?.picture(host, tool.piece);
    return tool.type === 'card'
      ? plantPicture(host, tool.plant, battle.plant(tool.plant).tier)
      : icon(Shovel);
  };
  return html`<div class="carried" style=${styleMap({ translate: `${pointer.x}px ${pointer.y}px` })}>
    ${shown()}
  </div>`;
}

export function renderHud(controls: Controls, toolbar: Toolbar, advice: Advice | undefined): void {
  const { host, battle } = controls;
  const mode = interfaceOf(battle);
  const isWaiting = battle.mode.isWaiting?.(battle) ?? false;
  const looks = {
    advising: mode.advice !== undefined || givesAdvice(battle),
    over: battle.state.phase !== 'battle',
  };
  render(
    html`<div
        class="lawn-hud ${classMap(looks)}"
        ?inert=${looks.over || isWaiting}
        @mousedown=${leaveFocusWithGame}
      >
        ${mode.tray?.(controls) ?? tray(controls, advice)} ${gauge(host, advice, mode.gauge?.(controls))}
        <div class="field-room" role="status">${banner(host, mode.banner?.(controls))}</div>
        <div class="advice" role="status">${adviceNote(host, advice)}</div>
        ${purse(host, advice)} ${toolbar.render()} ${mode.parts?.(controls)} ${carried(controls)}
      </div>
      ${isWaiting ? mode.dialog?.(controls) : nothing}`,
    host.overlay,
  );
}
