import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { GraduationCap, History, Play, Shield, Swords, Trophy } from 'lucide';
import type { IconNode } from 'lucide';
import type { Level, StoredRun } from '../../../content/generated/types.ts';
import type { Menu } from '../../../player/menus/menu.ts';
import {
  button,
  iconButton,
  languageChoice,
  leaveButton,
  muteButton,
  newMapButton,
  settingsButton,
} from '../../../player/menus/menu-parts.ts';
import { recordOf } from '../../../sim/save.ts';
import { icon } from '../../../stage/icon.ts';
import { describeMap } from '../map-picture.ts';
import { textOf } from './host.ts';
import type { HexHost } from './host.ts';

function chart({ run: { content, setup } }: HexHost, level: string): unknown {
  return guard([content, level, setup.seed], () => {
    const { svg } = describeMap(content, { ...setup, level });
    return html`<img alt="" src="data:image/svg+xml,${encodeURIComponent(svg)}" />`;
  });
}

function tally(host: HexHost, shape: IconNode, label: string, value = 0): unknown {
  return html`<span class="tally" role="img" aria-label="${label}: ${value}" title=${label}>
    ${icon(shape)}${host.strings.figure(value)}
  </span>`;
}

function mapCard(host: HexHost, menu: Menu, { id, name, about }: Level): unknown {
  const { run, strings } = host;
  const save = menu.page?.progress.save;
  const best = save && recordOf(save, id)?.best;
  const stored = menu.page?.runs.stored.find(({ setup }) => setup.level === id);
  return html`<label>
    <input
      type="radio"
      name="level"
      .checked=${live(id === run.setup.level)}
      @change=${() => menu.owner.restart({ level: id }, 'home')}
    />
    ${chart(host, id)}
    <b>${strings.text(name)}</b>
    <span class="about">${about === undefined ? nothing : strings.text(about)}</span>
    <small>
      ${best ? tally(host, Swords, textOf(host, 'home.best-wave'), best.metrics.wave) : nothing}
      ${best ? tally(host, Trophy, menu.text('result.best'), best.score) : nothing}
      ${stored ? tally(host, History, textOf(host, 'home.saved-wave'), stored.figures.wave) : nothing}
    </small>
  </label>`;
}

function continueButton(host: HexHost, menu: Menu, { setup, figures }: StoredRun, look: string): unknown {
  const name = host.run.content.levels.get(setup.level)?.name;
  return html`<button class="button continue ${look}" @click=${() => menu.page?.runs.open(setup.level)}>
    ${icon(History)}
    <span>
      ${textOf(host, 'home.continue')}
      <small>
        ${name === undefined ? setup.level : host.strings.text(name)}
        ${tally(host, Swords, textOf(host, 'result.wave'), figures.wave)}
        ${tally(host, Shield, textOf(host, 'hud.health'), figures.health)}
      </small>
    </span>
  </button>`;
}

/** Continue is for the chosen map's run, else the latest. It leads, unless the player has come for something else. */
function startRow(host: HexHost, menu: Menu, teach: () => void): unknown {
  const runs = menu.page?.runs.stored ?? [];
  const here = runs.find(({ setup }) => setup.level === host.run.setup.level);
  const stored = here ?? runs[0];
  const leads = here !== undefined && host.beat === undefined;
  const learn = (): void => {
    teach();
    menu.play();
  };
  return html`<div class="start">
    ${stored ? continueButton(host, menu, stored, leads ? 'primary' : '') : nothing}
    ${button(Play, here ? textOf(host, 'home.new-run') : menu.text('launcher.play'), menu.play, leads ? 'play' : 'play primary')}
    ${iconButton(GraduationCap, textOf(host, 'tutorial.title'), learn)} ${newMapButton(menu)}
    ${here ? html`<p class="aside">${textOf(host, 'home.replaces')}</p>` : nothing}
  </div>`;
}

/** The choice of maps, over the one that is chosen. `teach` switches the tutorial on. */
export function homeScreen(host: HexHost, menu: Menu, teach: () => void): unknown {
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
    ${startRow(host, menu, teach)}
  </div>`;
}
