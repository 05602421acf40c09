import { html, nothing } from 'lit';
import { BookOpen, Cable, Check, FastForward, Hammer, ListChecks, Pause, Pickaxe, Swords } from 'lucide';
import type { IconNode } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import { draftsLeft } from '../rules/building.ts';
import { nextDraftIsMiner } from '../rules/drafts.ts';
import { networkOf } from '../rules/energy-network.ts';
import { keepsLeft } from '../rules/keeping.ts';
import { draftsOf } from '../rules/plan.ts';
import type { HexString } from '../string-ids.ts';
import { actionsOf } from './actions.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { onKeyAction } from './keyboard.ts';
import { marksOf } from './marks.ts';
import { towerPicture } from './widgets.ts';

function hintOf(controls: Controls): HexString | undefined {
  const { content, state } = controls;
  if (controls.pending) return 'confirm.unpowered';
  if (controls.tool) return controls.tool === 'line' ? 'hint.line-mode' : 'hint.remove-wall';
  if (state.phase === 'select') return 'hint.select';
  if (state.phase === 'wave') return marksOf(controls).craftable?.length ? 'hint.craft' : undefined;
  if (state.phase !== 'build') return undefined;
  if (!controls.isPlacing) return 'hint.placed';
  const hasPower = networkOf(content, state).feeds.size > 0;
  if (nextDraftIsMiner(content, state)) return hasPower ? 'hint.relay' : 'hint.miner';
  return hasPower ? 'hint.place' : 'hint.no-power';
}

function draftTray(controls: Controls): unknown {
  const { host, content, state } = controls;
  if (state.phase !== 'build' && state.phase !== 'select') return nothing;
  const { feeds } = networkOf(content, state);
  const unplaced = state.phase === 'build' ? draftsLeft(content, state) : 0;
  const count =
    state.phase === 'build'
      ? textOf(host, 'hud.drafts', { count: unplaced })
      : textOf(host, 'hud.keeps', { count: keepsLeft(content, state) });
  return html`
    <div class="panel tray" role="group" aria-label=${count}>
      ${draftsOf(state).map(
        ({ cell, type, level }) =>
          html`<button
            class="slot ${feeds.has(cell) ? '' : 'unpowered'}"
            aria-pressed=${controls.group.includes(cell)}
            @click=${(event: MouseEvent) => controls.click({ cell }, event.shiftKey)}
          >
            ${towerPicture(controls, type, level)}
          </button>`,
      )}
      ${Array.from({ length: unplaced }, (_, index) => html`<span class="slot empty">${index === 0 && nextDraftIsMiner(content, state) ? icon(Pickaxe) : '?'}</span>`)}
      ${state.phase === 'select' ? html`<b class="count"><span class="label">${count}</span><span class="row tight brief" aria-hidden="true">${icon(Check)}${keepsLeft(content, state)}</span></b>` : nothing}
    </div>
  `;
}

export function hintLine(controls: Controls): unknown {
  const hint = hintOf(controls);
  return html`<p class="hint ${controls.pending ? 'asks' : ''}" role="status">
    ${hint ? textOf(controls.host, hint) : nothing}
  </p>`;
}

export function actionBar(controls: Controls): unknown {
  const { host } = controls;
  const actions = actionsOf(controls).filter(({ open }) => open);
  const tray = draftTray(controls);
  return html`
    <div class="bar" ?hidden=${tray === nothing && actions.length === 0}>
      ${tray}
      <div class="panel actions" ?hidden=${actions.length === 0}>
        ${actions.map((action) => {
          const key =
            actions.find(({ id }) => id === action.id) === action ? host.keyFor(action.id) : undefined;
          return html`<button
            class="button ${action.primary ? 'primary' : ''}"
            aria-pressed=${action.pressed ?? nothing}
            @click=${() => action.run()}
          >
            ${icon(action.icon)}
            <span class="label">${action.label}</span> ${key ? html`<kbd>${key}</kbd>` : nothing}
          </button>`;
        })}
      </div>
    </div>
  `;
}

const PHASE_ICONS = { build: Hammer, select: ListChecks, wave: Swords };

export function clockPanel(controls: Controls): unknown {
  const { host, state } = controls;
  const { clock } = host;
  const phase = state.phase === 'build' || state.phase === 'select' ? state.phase : 'wave';
  const button = (
    id: string,
    label: string,
    shape: IconNode,
    pressed?: boolean,
    caption?: string,
  ): unknown => {
    const key = host.keyFor(id);
    const press = (): unknown =>
      id === 'pause' ? clock.setPaused(!clock.paused) : onKeyAction(controls, id);
    return html`<button
      class="button square"
      aria-label=${label}
      title=${key ? `${label} (${key})` : label}
      aria-pressed=${pressed ?? nothing}
      @click=${press}
    >
      ${caption ?? icon(shape)}
    </button>`;
  };
  return html`
    <div class="panel clock">
      <b class="row phase"
        >${icon(PHASE_ICONS[phase])} <span class="label">${textOf(host, `phase.${phase}`)}</span></b
      >
      <div class="row tight">
        ${button('recipes', textOf(host, 'action.recipes'), BookOpen, controls.book.open)}
        ${button('line-mode', textOf(host, 'action.line-mode'), Cable, controls.tool === 'line')}
        ${button('speed', textOf(host, 'action.speed', { speed: clock.speed }), FastForward, undefined, clock.speed === 1 ? undefined : `×${clock.speed}`)}
        ${button('pause', textOf(host, 'action.pause'), Pause, clock.paused)}
      </div>
    </div>
  `;
}
