import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Move, Play, Swords, Trophy } from 'lucide';
import type { Menu } from '../../../player/menus/menu.ts';
import {
  button,
  leaveButton,
  muteButton,
  newMapButton,
  settingsButton,
  languageChoice,
} from '../../../player/menus/menu-parts.ts';
import { icon } from '../../../stage/icon.ts';
import type { Character } from '../generated/types.ts';
import { ACTIONS, keyCap } from './actions.ts';
import { characterOf, portraitOf, textOf } from './host.ts';
import type { MonsterHost } from './host.ts';
import { layoutChoice } from './layout-choice.ts';
import { Sponsor } from './sponsor.ts';

function characterChoice(host: MonsterHost, menu: Menu): unknown {
  const chosen = characterOf(host);
  const option = (character: Character): unknown => html`
    <label style=${styleMap({ '--own': character.color })}>
      <input
        type="radio"
        name="character"
        .checked=${live(character === chosen)}
        @change=${() => menu.choose('character', character.id)}
      />
      <img alt="" src=${portraitOf(host, character)} />
      <span>${host.strings.text(character.name)}</span>
    </label>
  `;
  return html`<fieldset class="characters">
    <legend>${textOf(host, 'home.choose')}</legend>
    <div>${[...host.run.content.characters.values()].map(option)}</div>
    <p>${host.strings.text(chosen.about)}</p>
  </fieldset>`;
}

function help(host: MonsterHost): unknown {
  const moveKeys = ['up', 'left', 'down', 'right'].map((action) => host.keyFor(action) ?? '').join('');
  return html`<ul class="help" aria-label=${textOf(host, 'home.help')}>
    <li><kbd>${moveKeys}</kbd>${icon(Move)}${textOf(host, 'help.move')}</li>
    ${ACTIONS.map(({ id, shape }) => html`<li>${keyCap(host, id)}${icon(shape)}${textOf(host, `help.${id}`)}</li>`)}
  </ul>`;
}

function target(host: MonsterHost, menu: Menu): unknown {
  const { beat, strings } = host;
  const { best } = menu;
  if (beat !== undefined)
    return html`<p class="target">
      ${icon(Swords)} ${menu.text('notice.beat', { score: strings.figure(beat) })}
    </p>`;
  return best
    ? html`<p class="target best">
        ${icon(Trophy)} ${menu.text('result.best')} <b>${strings.figure(best)}</b>
      </p>`
    : nothing;
}

export function homeScreen(host: MonsterHost, menu: Menu): unknown {
  const { run, strings } = host;
  const sponsor = new Sponsor(host, menu);
  return html`
    <header>
      ${sponsor.logo('header_logo')}
      <nav>${languageChoice(menu)} ${muteButton(menu)} ${settingsButton(menu)} ${leaveButton(menu)}</nav>
    </header>
    <div class="title">
      <h1>${strings.text(menu.session.about.title)}</h1>
      <p>${textOf(host, 'home.lead', { seconds: run.content.rules.round.seconds })}</p>
    </div>
    <div class="hero"></div>
    <div class="setup">
      ${target(host, menu)} ${characterChoice(host, menu)} ${layoutChoice(host, menu)}
      <div class="pair">
        ${button(Play, textOf(host, 'home.play'), menu.play, 'primary')}
        ${sponsor.createButton('hero_create')}
      </div>
      ${help(host)}
    </div>
    <footer>
      ${newMapButton(menu)}
      ${menu.seedMatters ? html`<span class="seed">${menu.text('menu.seed', { seed: run.setup.seed })}</span>` : nothing}
      ${sponsor.logo('footer_logo')}
    </footer>
  `;
}

/** The middle of the space that the home screen leaves for the monster, as shares of the screen. */
export function freeArea({ overlay }: MonsterHost): { x: number; y: number } | undefined {
  const hero = overlay.parentElement?.querySelector('.hero')?.getBoundingClientRect();
  return (
    hero && {
      x: (hero.x + hero.width / 2) / overlay.clientWidth,
      y: (hero.y + hero.height / 2) / overlay.clientHeight,
    }
  );
}
