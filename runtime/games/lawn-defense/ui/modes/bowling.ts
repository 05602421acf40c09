import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { rowOf } from '../../../../content/catalog.ts';
import { alleyOf, bowlingRules, nutsOf } from '../../rules/modes/bowling-alley.ts';
import type { WaitingNut } from '../../rules/modes/bowling-state.ts';
import { footFault, isBeltFull } from '../../rules/modes/bowling.ts';
import type { Controls } from '../controls.ts';
import { textOf } from '../host.ts';
import type { LawnHost } from '../host.ts';
import { picture } from '../pictures.ts';
import { handleOf } from '../pointer.ts';
import { keyCap } from '../tray.ts';
import './bowling.css';
import type { ModeInterface } from './mode-interface.ts';

function nutPicture(host: LawnHost, { nut }: WaitingNut): unknown {
  return picture(host, rowOf(nutsOf(host.run.content), nut).scene);
}

function nutCard(controls: Controls, waiting: WaitingNut, slot: number): unknown {
  const { host } = controls;
  const { name, onHit } = rowOf(nutsOf(host.run.content), waiting.nut);
  const [piece, label] = [String(waiting.id), host.strings.text(name)];
  return html`<button
    class="seed-card ready ${onHit}"
    style=${styleMap({ '--slot': slot })}
    aria-label=${label}
    title=${label}
    aria-pressed=${controls.pieceInHand === piece}
    ${handleOf(controls, { type: 'piece', piece })}
  >
    ${nutPicture(host, waiting)} ${keyCap(controls, `card-${slot + 1}`)}
  </button>`;
}

function tray(controls: Controls): unknown {
  const { host, battle } = controls;
  const [combo, label] = [battle.state.tally.bestCombo ?? 0, textOf(host, 'bowling.combo')];
  return html`<div class="tray wood">
    <p class="sun combo well"><small>${label}</small> ${keyed(combo, html`<b>×${combo}</b>`)}</p>
    <div
      class="cards conveyor ${classMap({ stopped: isBeltFull(battle) || host.clock.paused })}"
      style=${styleMap({ '--slots': bowlingRules(battle.content).conveyor.slots })}
      role="group"
      aria-label=${textOf(host, 'bowling.conveyor')}
    >
      ${repeat(
        alleyOf(battle).belt,
        ({ id }) => id,
        (waiting, slot) => nutCard(controls, waiting, slot),
      )}
    </div>
  </div>`;
}

export const bowling: ModeInterface = {
  skipsCardChoice: true,
  tray,
  hand: {
    pieces: (battle) => alleyOf(battle).belt.map(({ id }) => String(id)),
    fits: (battle, _piece, { lane, column }) => !footFault(battle, lane, column),
    command: (piece, cell) => ({ type: 'bowl', id: Number(piece), ...cell }),
    picture(host, piece) {
      const waiting = alleyOf(host.run).belt.find(({ id }) => String(id) === piece);
      return waiting && nutPicture(host, waiting);
    },
  },
  advice({ content, state: { tally } }) {
    const bowled = tally.bowled ?? 0;
    if (bowled >= bowlingRules(content).hintedNuts) return undefined;
    return { text: bowled === 0 ? 'bowling.begin' : 'bowling.ricochet' };
  },
};
