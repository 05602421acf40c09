import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { IZombieDocument } from '../../generated/types.ts';
import { fullHealth } from '../../rules/kits.ts';
import {
  brainsOf,
  iZombieRules,
  saleRefusal,
  startRefusal,
  zombiesOnSale,
} from '../../rules/modes/i-zombie.ts';
import type { Controls } from '../controls.ts';
import { levelTitle, textOf } from '../host.ts';
import { picture, zombiePicture } from '../pictures.ts';
import { handleOf } from '../pointer.ts';
import { keyCap, sunCounter } from '../tray.ts';
import './i-zombie.css';
import type { ModeInterface } from './mode-interface.ts';

type Price = IZombieDocument['prices'][number];

function zombieCard(controls: Controls, { zombie, sun }: Price, slot: number): unknown {
  const { host, battle } = controls;
  const kit = battle.zombie(zombie);
  const refusal = saleRefusal(battle, zombie);
  const figures = { name: host.strings.text(kit.name), cost: sun, health: fullHealth(kit) };
  const label = [textOf(host, 'i-zombie.card', figures), refusal && host.strings.reason(refusal)]
    .filter(Boolean)
    .join('\n');
  return html`<button
    class="seed-card zombie-card ${refusal ? 'dear' : 'ready'}"
    data-zombie=${zombie}
    aria-label=${label}
    title=${label}
    aria-pressed=${controls.pieceInHand === zombie}
    ${handleOf(controls, { type: 'piece', piece: zombie })}
  >
    ${zombiePicture(host, zombie)} <b class="cost">${sun}</b> ${keyCap(controls, `card-${slot + 1}`)}
  </button>`;
}

function tray(controls: Controls): unknown {
  const { host, battle } = controls;
  return html`<div class="tray wood">
    ${sunCounter(host)}
    <div class="cards" role="group" aria-label=${textOf(host, 'i-zombie.for-sale')}>
      ${repeat(
        zombiesOnSale(battle),
        ({ zombie }) => zombie,
        (price, slot) => zombieCard(controls, price, slot),
      )}
    </div>
  </div>`;
}

function gauge({ host, battle }: Controls): unknown {
  const brains = brainsOf(battle);
  const eaten = brains.filter((left) => left === 0).length;
  const label = textOf(host, 'i-zombie.brains', { eaten, brains: brains.length });
  const brain = picture(host, iZombieRules(battle.content).look.brain);
  return html`<p><span>${levelTitle(host)}</span><b>${label}</b></p>
    <div
      class="brains well"
      role="progressbar"
      aria-label=${label}
      aria-valuemax=${brains.length}
      aria-valuenow=${eaten}
    >
      ${brains.map((_, index) => html`<span class=${classMap({ taken: index < eaten })}>${brain}</span>`)}
    </div>`;
}

export const iZombie: ModeInterface = {
  skipsCardChoice: true,
  tray,
  gauge,
  hand: {
    pieces: (battle) => zombiesOnSale(battle).map(({ zombie }) => zombie),
    refusal: saleRefusal,
    fits: (battle, zombie, { lane, column }) => !startRefusal(battle, zombie, lane, column),
    command: (zombie, cell) => ({ type: 'send', zombie, ...cell }),
    picture: zombiePicture,
  },
  advice({ state: { tally }, content }) {
    if (tally.brains) return undefined;
    if (!tally.zombiesSent) return { text: 'i-zombie.begin' };
    return { text: 'i-zombie.income', cards: iZombieRules(content).bounties.map(({ plant }) => plant) };
  },
};
