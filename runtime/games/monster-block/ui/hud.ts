import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Building2, Move, Pause, Swords, Timer } from 'lucide';
import { iconButton, leaveFocusWithGame } from '../../../player/menus/menu-parts.ts';
import { isDue } from '../../../sim/time.ts';
import { icon } from '../../../stage/icon.ts';
import { attachJoystick, holdWhilePressed } from '../../../stage/input/touch-controls.ts';
import { multiplier } from '../rules/scoring.ts';
import { ACTIONS, keyCap } from './actions.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import type { MonsterHost } from './host.ts';

/** Coarse enough that a gauge does not restyle itself on every frame. */
const GAUGE_STEPS = 100;

function gauge(share: number): unknown {
  return styleMap({ '--share': Math.round(share * GAUGE_STEPS) / GAUGE_STEPS });
}

export function wholeSecondsLeft(seconds: number): number {
  return isDue(seconds) ? 0 : Math.ceil(seconds - 1e-9);
}

function clock(host: MonsterHost): unknown {
  const { state, content } = host.run;
  const seconds = wholeSecondsLeft(state.secondsLeft);
  const isUrgent = seconds <= content.rules.round.countdownSeconds;
  return html`<div class="left">
    <p class="plate time ${isUrgent ? 'urgent' : ''}" role="timer" aria-label=${textOf(host, 'hud.time')}>
      ${icon(Timer)}${keyed(isUrgent && seconds, html`<b>${seconds}</b>`)}
    </p>
    <p class="plate" title=${textOf(host, 'result.destroyed')}>
      ${icon(Building2)}<span>${state.destroyed}/${state.buildings.length}</span>
    </p>
  </div>`;
}

function score(host: MonsterHost): unknown {
  const { run, strings, beat } = host;
  const { state } = run;
  const { rules } = run.content;
  const times = multiplier(rules, state.combo);
  return html`<div class="middle">
      <p class="plate score">
        <b title=${strings.text('result.score')}>${strings.figure(state.score)}</b>
        ${keyed(times, html`<span class="times ${times > 1 ? 'raised' : ''}">×${times}</span>`)}
      </p>
      ${
        state.combo > 0
          ? html`<p class="plate combo" style=${gauge(state.comboSecondsLeft / rules.combo.seconds)}>
              ${textOf(host, 'hud.combo', { combo: state.combo })}
            </p>`
          : nothing
      }
    </div>
    <div class="right">
      ${iconButton(Pause, textOf(host, 'hud.pause'), () => host.clock.setPaused(true))}
      ${
        beat === undefined
          ? nothing
          : html`<p
              class="plate beat ${state.score > beat ? 'beaten' : ''}"
              title=${strings.text('result.beat')}
            >
              ${icon(Swords)}<span>${strings.figure(beat)}</span>
            </p>`
      }
    </div>`;
}

function actionButtons(host: MonsterHost, controls: Controls): unknown {
  const { state, content } = host.run;
  const cooling = wholeSecondsLeft(state.stomp.cooldownSeconds);
  const holdsCar = state.heldCar !== undefined;
  const isReady = { claw: true, grab: holdsCar || state.carInReach !== undefined, stomp: cooling === 0 };
  return ACTIONS.map(({ id, shape }) => {
    const onPress = (event: PointerEvent): void => {
      controls.press(id, false);
      holdWhilePressed(host.input, id, event);
    };
    const waits = id === 'stomp' && cooling > 0;
    return html`<button
      class="action ${id} ${isReady[id] ? 'ready' : ''} ${host.input.isHeld(id) ? 'held' : ''}"
      style=${gauge(waits ? state.stomp.cooldownSeconds / content.rules.stomp.cooldownSeconds : 0)}
      tabindex="-1"
      @pointerdown=${onPress}
    >
      ${waits ? html`<b>${cooling}</b>` : icon(shape)}
      <span>${textOf(host, id === 'grab' && holdsCar ? 'action.throw' : `action.${id}`)}</span
      >${keyCap(host, id)}
    </button>`;
  });
}

function banner(host: MonsterHost, isUnderWay: boolean): unknown {
  const { phase } = host.run.state;
  if (phase === 'playing' && isUnderWay) return '';
  return keyed(phase, html`<p class="banner ${phase}">${textOf(host, `banner.${phase}`)}</p>`);
}

/** Gives a function that brings the interface up to date. */
export function createHud(host: MonsterHost, controls: Controls): () => void {
  const zone = Object.assign(document.createElement('div'), { className: 'stick-zone' });
  // A rewound round is first shown in its middle, and gets no opening shout.
  const isUnderWay = host.run.tick > 0;
  const update = (): void =>
    void render(
      html`<div
        class="hud"
        ?hidden=${host.atHome}
        @pointerdown=${() => window.focus()}
        @mousedown=${leaveFocusWithGame}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        ${zone}
        <div class="stick-hint">${icon(Move)}</div>
        ${clock(host)} ${score(host)} ${banner(host, isUnderWay)}
        <div class="actions">${actionButtons(host, controls)}</div>
      </div>`,
      host.overlay,
    );
  update();
  attachJoystick(zone, host.input, host.signal);
  return update;
}
