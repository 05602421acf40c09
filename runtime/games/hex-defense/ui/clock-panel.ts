import { html, nothing } from 'lit';
import {
  BookOpen,
  Box,
  Cable,
  Eye,
  FastForward,
  Focus,
  Hammer,
  Hash,
  ListChecks,
  Pause,
  Swords,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import type { IconNode } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { onKeyAction } from './keyboard.ts';

const PHASES = [
  ['build', Hammer],
  ['select', ListChecks],
  ['wave', Swords],
] as const;

type Tool =
  | 'recipes'
  | 'line-mode'
  | 'view-tools'
  | 'speed'
  | 'pause'
  | 'zoom-in'
  | 'zoom-out'
  | 'reset-view'
  | 'projection'
  | 'numbers';

function toolButton(controls: Controls, id: Tool, face: IconNode | string, pressed?: boolean): unknown {
  const { host } = controls;
  const { clock } = host;
  const [label, key] = [textOf(host, `action.${id}`, { speed: clock.speed }), host.keyFor(id)];
  return html`<button
    class="button square"
    data-action=${id}
    aria-label=${label}
    title=${key ? `${label} (${key})` : label}
    aria-pressed=${pressed ?? nothing}
    @click=${() => (id === 'pause' ? clock.setPaused(!clock.paused) : onKeyAction(controls, id))}
  >
    ${typeof face === 'string' ? face : icon(face)}${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
  </button>`;
}

/** What the camera's keys do, for a mouse or a finger. */
export function viewPanel(controls: Controls): unknown {
  if (!controls.showsViewTools) return nothing;
  return html`<div class="panel view-tools buttons">
    ${toolButton(controls, 'zoom-in', ZoomIn)} ${toolButton(controls, 'zoom-out', ZoomOut)}
    ${toolButton(controls, 'reset-view', Focus)} ${toolButton(controls, 'projection', Box)}
    ${toolButton(controls, 'numbers', Hash, controls.showsNumbers)}
  </div>`;
}

export function clockPanel(controls: Controls): unknown {
  const { host, state } = controls;
  const { speed, paused } = host.clock;
  const phase = state.phase === 'build' || state.phase === 'select' ? state.phase : 'wave';
  return html`
    <div class="panel clock buttons">
      <p class="phase">
        ${PHASES.map(([name, shape]) => html`<span class=${name === phase ? 'now' : ''}>${icon(shape)}</span>`)}
        <b class="label">${textOf(host, `phase.${phase}`)}</b>
      </p>
      ${toolButton(controls, 'recipes', BookOpen, controls.book.open)}
      ${toolButton(controls, 'line-mode', Cable, controls.tool === 'line')}
      ${toolButton(controls, 'view-tools', Eye, controls.showsViewTools)}
      ${toolButton(controls, 'speed', speed === 1 ? FastForward : `×${speed}`)}
      ${toolButton(controls, 'pause', Pause, paused)}
    </div>
  `;
}
