import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Shovel } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import { rechargeSecondsLeft } from '../rules/cards.ts';
import { cardRefusal } from '../rules/planting.ts';
import type { Card } from '../rules/state.ts';
import type { Advice } from './advice.ts';
import type { Controls } from './controls.ts';
import { lookIn, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { picture } from './pictures.ts';
import { handleOf } from './pointer.ts';
import { cardFace, cardLabel } from './seed-card.ts';

export function keyCap({ host }: Controls, action: string): unknown {
  const key = host.keyFor(action);
  return key === undefined ? nothing : html`<kbd aria-hidden="true">${key}</kbd>`;
}

function seedCard(controls: Controls, card: Card, slot: number, advice: Advice | undefined): unknown {
  const { host, battle } = controls;
  const { plant } = card;
  const { cost, rechargeSeconds } = battle.plant(plant);
  const refusal = cardRefusal(battle, plant);
  const secondsLeft = rechargeSecondsLeft(battle, card);
  const isHeld = controls.plantInHand === plant;
  const label = cardLabel(host, plant, refusal && host.strings.reason(refusal));
  const looks = {
    ready: !refusal,
    dear: battle.state.sun < cost,
    advised: !isHeld && advice?.cards?.includes(plant) === true,
  };
  return html`<button
    class="seed-card ${classMap(looks)}"
    data-plant=${plant}
    aria-label=${label}
    title=${label}
    aria-pressed=${isHeld}
    ${handleOf(controls, { type: 'card', plant })}
  >
    ${cardFace(host, plant)}
    ${
      secondsLeft > 0
        ? html`<span
            class="recharge"
            style=${styleMap({ '--left': (secondsLeft / rechargeSeconds).toFixed(2) })}
            ><b class="painted">${Math.ceil(secondsLeft)}</b></span
          >`
        : nothing
    }
    ${keyCap(controls, `card-${slot + 1}`)}
  </button>`;
}

export function sunCounter(host: LawnHost, advice?: Advice): unknown {
  const { sun, tally } = host.run.state;
  return html`<div
    class="sun well ${classMap({ advised: advice?.pointsAt === 'sun' })}"
    role="img"
    aria-label="${textOf(host, 'hud.sun')}: ${sun}"
  >
    ${keyed(tally.suns, picture(host, lookIn(host).drops.sun))}<b>${sun}</b>
  </div>`;
}

/** The sun, the cards that it buys, and the shovel. */
export function tray(controls: Controls, advice: Advice | undefined): unknown {
  const { host } = controls;
  const { cards } = host.run.state;
  const shovel = textOf(host, 'hud.shovel');
  return html`<div class="tray wood">
    ${sunCounter(host, advice)}
    <div class="cards" role="group" aria-label=${textOf(host, 'choice.deck')}>
      ${repeat(
        cards,
        ({ plant }) => plant,
        (card, slot) => seedCard(controls, card, slot, advice),
      )}
    </div>
    <button
      class="shovel well ${classMap({ advised: advice?.pointsAt === 'shovel' })}"
      aria-label=${shovel}
      title=${shovel}
      aria-pressed=${controls.holds({ type: 'shovel' })}
      ${handleOf(controls, { type: 'shovel' })}
    >
      ${icon(Shovel)} ${keyCap(controls, 'shovel')}
    </button>
  </div>`;
}
