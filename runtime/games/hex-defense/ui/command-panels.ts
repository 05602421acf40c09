import { html, nothing } from 'lit';
import { Anvil, Check, Merge, Pickaxe, ZapOff } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import { draftsLeft } from '../rules/building.ts';
import { nextDraftIsMiner } from '../rules/drafts.ts';
import { networkOf } from '../rules/energy-network.ts';
import { keepsLeft } from '../rules/keeping.ts';
import { draftsOf } from '../rules/plan.ts';
import type { PlacedTower } from '../rules/state.ts';
import type { HexString } from '../string-ids.ts';
import { actionsOf } from './actions.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { marksOf } from './marks.ts';
import { twinsOf } from './prospects.ts';
import { badge, towerPicture } from './widgets.ts';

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

/** Its corners tell what would come of keeping it. */
function draftSlot(controls: Controls, draft: PlacedTower): unknown {
  const { host, content, state } = controls;
  const { cell, type, level } = draft;
  const hasPower = networkOf(content, state).feeds.has(cell);
  return html`<button
    class="slot ${hasPower ? '' : 'unpowered'}"
    aria-pressed=${controls.group.includes(cell)}
    @click=${(event: MouseEvent) => controls.click({ cell }, event.shiftKey)}
  >
    ${towerPicture(controls, type, level)}
    ${hasPower ? nothing : badge(ZapOff, textOf(host, 'status.unpowered'), 'fault')}
    ${twinsOf(content, state, draft).length > 0 ? badge(Merge, textOf(host, 'status.twin'), 'twin') : nothing}
    ${marksOf(controls).craftable?.includes(cell) ? badge(Anvil, textOf(host, 'status.completes'), 'completes') : nothing}
  </button>`;
}

function keepPips({ content, state }: Controls): unknown {
  return html`<span class="keeps" aria-hidden="true">
    ${Array.from({ length: content.rules.round.keeps }, (_, index) => html`<i>${index < state.plan.keepsUsed ? icon(Check) : nothing}</i>`)}
  </span>`;
}

function draftTray(controls: Controls): unknown {
  const { host, content, state } = controls;
  if (state.phase !== 'build' && state.phase !== 'select') return nothing;
  const unplaced = state.phase === 'build' ? draftsLeft(content, state) : 0;
  const count =
    state.phase === 'build'
      ? textOf(host, 'hud.drafts', { count: unplaced })
      : textOf(host, 'hud.keeps', { count: keepsLeft(content, state) });
  const emptySlot = (_: unknown, index: number): unknown =>
    html`<span class="slot empty ${index === 0 ? 'next' : ''}"
      >${index === 0 && nextDraftIsMiner(content, state) ? icon(Pickaxe) : '?'}</span
    >`;
  return html`
    <div class="panel tray" role="group" aria-label=${count} title=${count}>
      ${draftsOf(state).map((draft) => draftSlot(controls, draft))}
      ${Array.from({ length: unplaced }, emptySlot)}
      ${state.phase === 'select' ? keepPips(controls) : nothing}
    </div>
  `;
}

export function hintLine(controls: Controls): unknown {
  const hint = hintOf(controls);
  return html`<p class="hint ${controls.pending ? 'asks' : ''} ${hint ? '' : 'silent'}" role="status">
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
            data-action=${action.id}
            aria-pressed=${action.pressed ?? nothing}
            @click=${() => action.run()}
          >
            ${action.makes ? html`<span aria-hidden="true">${towerPicture(controls, action.makes)}</span>` : icon(action.icon)}
            <span class="label">${action.label}</span> ${key ? html`<kbd>${key}</kbd>` : nothing}
          </button>`;
        })}
      </div>
    </div>
  `;
}
