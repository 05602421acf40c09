import { html, nothing } from 'lit';
import { Map as MapIcon, Play, StepForward } from 'lucide';
import { rowOf } from '../../../../content/catalog.ts';
import {
  button,
  languageChoice,
  leaveButton,
  muteButton,
  settingsButton,
} from '../../../../player/menu-parts.ts';
import { icon } from '../../../../stage/icon.ts';
import { nextLevel } from '../../career/campaign.ts';
import type { Desk } from './desk.ts';
import { chosenLevel, levelNotes } from './chosen-level.ts';
import { workshopButton } from './parts.ts';
import { PLACES } from './places.ts';
import './title.css';

/** The signpost has a plank for each thing that there is to do. */
export function titlePage(desk: Desk): unknown {
  const { host, menu, content, profile, text, go, start } = desk;
  const { strings } = host;
  const { title, tagline } = menu.session.about;
  const { id, name } = rowOf(content.levels, chosenLevel(desk));
  // The address names the level last played, so after a reload that may be one which is won already.
  const next = profile.cleared.includes(id) ? nextLevel(content, profile) : undefined;
  const words = strings.text(title).split(' ');
  return html`<div class="page title-page">
    <div class="logo">
      <h1 class="painted">${words.map((word) => html`<span>${word}</span> `)}</h1>
      ${tagline ? html`<p class="paper">${strings.text(tagline)}</p>` : nothing}
    </div>
    <div class="signpost">
      <button class="button primary" @click=${() => start(id)}>
        ${icon(Play)}<span>${text('home.play')} <small>${id} · ${strings.text(name)}</small></span>
      </button>
      ${next ? button(StepForward, text('home.continue', { level: next }), () => start(next), 'plank') : nothing}
      ${button(MapIcon, text('map.title'), () => go({ page: 'map', level: id }), 'plank')}
      ${workshopButton(desk, 'plank')}
      ${PLACES.map(({ id: page, name: label, shape }) => button(shape, text(label), () => go({ page }), 'plank'))}
      <div class="notes paper">${levelNotes(desk, id)}</div>
    </div>
    <div class="tools">
      ${languageChoice(menu)} ${muteButton(menu)} ${settingsButton(menu)} ${leaveButton(menu)}
    </div>
  </div>`;
}
