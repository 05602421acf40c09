import { html, render } from 'lit';
import { actionBar, clockPanel } from './command-panels.ts';
import type { Controls } from './controls.ts';
import './hud.css';
import { recipeBook } from './recipe-book.ts';
import { damagePanel, orePanel, playerPanel, wavePanel } from './status-panels.ts';
import { unitPanel } from './unit-panel.ts';

/** A clicked button must not keep the focus, or Enter and Space would press it again and never reach the game. */
function leaveFocusWithGame(event: MouseEvent): void {
  event.preventDefault();
  window.focus();
}

export function renderHud(controls: Controls): void {
  const { host } = controls;
  render(
    html`
      <div class="hex-hud" @mousedown=${leaveFocusWithGame} @click=${host.redraw} @change=${host.redraw}>
        <div class="top-left">${playerPanel(controls)}</div>
        <div class="top-right">${wavePanel(controls)} ${damagePanel(controls)}</div>
        <div class="bottom-left">${orePanel(controls)}</div>
        <div class="bottom">${actionBar(controls)}</div>
        <div class="bottom-right">${clockPanel(controls)}</div>
        ${unitPanel(controls)} ${recipeBook(controls)}
      </div>
    `,
    host.overlay,
  );
}
