import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { Play, Swords, Trophy } from 'lucide';
import type { Level } from '../../../content/generated/types.ts';
import type { Menu } from '../../../player/menu.ts';
import {
  button,
  languageChoice,
  leaveButton,
  muteButton,
  newMapButton,
  settingsButton,
} from '../../../player/menu-parts.ts';
import { icon } from '../../../stage/icon.ts';
import { describeMap } from '../map-picture.ts';
import type { HexHost } from './host.ts';

function chart({ run: { content, setup } }: HexHost, level: string): unknown {
  return guard([content, level, setup.seed], () => {
    const { svg } = describeMap(content, { ...setup, level });
    return html`<img alt="" src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
  });
}

function mapCard(host: HexHost, menu: Menu, { id, name, about }: Level): unknown {
  const { run, strings } = host;
  const best = menu.page?.progress.best(id);
  return html`<label>
    <input
      type="radio"
      name="level"
      .checked=${live(id === run.setup.level)}
      @change=${() => menu.owner.restart({ level: id }, 'home')}
    />
    ${chart(host, id)}
    <b>${strings.text(name)}</b>
    ${best ? html`<small title=${menu.text('result.best')}>${icon(Trophy)}${strings.figure(best)}</small>` : nothing}
    ${about === undefined ? nothing : html`<span>${strings.text(about)}</span>`}
  </label>`;
}

/** The choice of maps, over the one that is chosen. */
export function homeScreen(host: HexHost, menu: Menu): unknown {
  const { run, strings, beat } = host;
  return html`<div class="hex-home">
    <header>
      <h1>${strings.text(menu.session.about.title)}</h1>
      <p>${strings.text(menu.session.about.tagline)}</p>
      ${beat === undefined ? nothing : html`<p class="beat">${icon(Swords)} ${menu.text('notice.beat', { score: strings.figure(beat) })}</p>`}
    </header>
    <nav>${languageChoice(menu)} ${muteButton(menu)} ${settingsButton(menu)} ${leaveButton(menu)}</nav>
    <div class="maps" role="radiogroup" aria-label=${menu.text('menu.level')}>
      ${[...run.content.levels.values()].map((level) => mapCard(host, menu, level))}
    </div>
    <div class="start">
      ${button(Play, menu.text('launcher.play'), menu.play, 'primary')} ${newMapButton(menu)}
    </div>
  </div>`;
}
