import { html, render } from 'lit';
import { leaveFocusWithGame } from '../../../player/menus/menu-parts.ts';
import { clockPanel, viewPanel } from './clock-panel.ts';
import { actionBar, hintLine } from './command-panels.ts';
import type { Controls } from './controls.ts';
import { cursorTag } from './cursor-tag.ts';
import './hud.css';
import { recipeBook } from './recipe-book.ts';
import { damagePanel, orePanel, playerPanel } from './status-panels.ts';
import { unitPanel } from './unit-panel.ts';
import { waveBanner, wavePanel } from './wave-panel.ts';

export function renderHud(controls: Controls): void {
  const { host } = controls;
  render(
    html`
      <div class="hex-hud" @mousedown=${leaveFocusWithGame} @click=${host.redraw} @change=${host.redraw}>
        ${waveBanner(controls)} ${cursorTag(controls)}
        <div class="top-left">${playerPanel(controls)}</div>
        <div class="top-right">${wavePanel(controls)} ${damagePanel(controls)}</div>
        <div class="middle">
          ${recipeBook(controls)}
          <div class="room"></div>
        </div>
        <div class="bottom-left">${orePanel(controls)}</div>
        <div class="bottom">${hintLine(controls)} ${actionBar(controls)}</div>
        <div class="bottom-right">${viewPanel(controls)} ${clockPanel(controls)}</div>
      </div>
    `,
    host.overlay,
  );
  // The unit panel keeps to the room that the others leave, so it comes after them.
  const room = host.overlay.querySelector<HTMLElement>('.room');
  if (room) render(unitPanel(controls, room), room);
}
