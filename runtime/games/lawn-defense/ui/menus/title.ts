import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { Map as MapIcon, Play, Sparkle, StepForward } from 'lucide';
import {
  button,
  languageChoice,
  leaveButton,
  muteButton,
  settingsButton,
} from '../../../../player/menus/menu-parts.ts';
import { profileButton } from '../../../../player/profiles/profile-screens.ts';
import { icon } from '../../../../stage/icon.ts';
import { nextLevel } from '../../career/campaign.ts';
import { frameCast } from '../../view/title-view.ts';
import { lookIn, nameOfLevel } from '../host.ts';
import type { LawnHost } from '../host.ts';
import { picture } from '../pictures.ts';
import type { Desk } from './desk.ts';
import { chosenLevel, levelNotes } from './chosen-level.ts';
import { readyBadge, unseen } from './parts.ts';
import { PLACES } from './places.ts';
import type { Listing } from './places.ts';
import './title.css';

const LOOKS = { plank: 'plank', tile: 'tile', tool: 'square' } as const;

/** An empty part of the page, in which the backdrop's plants and zombies show. */
const cast = createRef();

export function frameTitle(host: LawnHost): void {
  if (cast.value) frameCast(host.stage, lookIn(host), cast.value.getBoundingClientRect());
}

function signFor(desk: Desk, listing: Listing): unknown {
  const { host, text, go } = desk;
  const name = text(listing.name);
  const badge = html`<span class="upgradable news">${icon(Sparkle)}${unseen(text('place.waiting'))}</span>`;
  return html`<button
    class="button ${LOOKS[listing.sign]}"
    title=${listing.sign === 'tool' ? name : nothing}
    data-place=${listing.id}
    @click=${() => go({ page: listing.id })}
  >
    ${listing.picture ? picture(host, lookIn(host).signs[listing.picture]) : icon(listing.shape)}
    <span class=${listing.sign === 'tool' ? 'unseen' : 'label'}>${name}</span>
    ${listing.badge?.(desk) ? badge : nothing}
  </button>`;
}

/** The workshop is no place of the list, as it also opens over a battle. */
function workshopTile(desk: Desk): unknown {
  return html`<button class="button tile" @click=${() => desk.go({ inWorkshop: true })}>
    ${picture(desk.host, lookIn(desk.host).signs.workshop)}<span class="label"
      >${desk.text('workshop.title')}</span
    >
    ${desk.offers.length > 0 ? readyBadge(desk) : nothing}
  </button>`;
}

/** The signpost has a plank for each way to play, and the shelf a tile for each place between battles. */
export function titlePage(desk: Desk): unknown {
  const { host, menu, content, profile, text, go, start } = desk;
  const { strings } = host;
  const { title, tagline } = menu.session.about;
  const id = chosenLevel(desk);
  // A new run would take the place of a stored one.
  const isStored = menu.page?.runs.stored.some(({ setup }) => setup.level === id);
  const play = (): unknown => (isStored ? menu.page?.runs.open(id) : start(id));
  // The address names the level last played, so after a reload that may be one which is won already.
  const next = profile.cleared.includes(id) ? nextLevel(content, profile) : undefined;
  const signs = (kind: Listing['sign']): unknown =>
    PLACES.filter(({ sign }) => sign === kind).map((listing) => signFor(desk, listing));
  const words = strings.text(title).split(' ');
  return html`<div class="page title-page">
    <div class="logo">
      <h1 class="painted">${words.map((word) => html`<span>${word}</span> `)}</h1>
      ${tagline ? html`<p class="paper">${strings.text(tagline)}</p>` : nothing}
    </div>
    <div class="cast" ${ref(cast)}></div>
    <div class="signpost">
      <button class="button primary" @click=${play}>
        ${icon(Play)}<span
          >${text(isStored ? 'modes.continue' : 'home.play')} <small>${nameOfLevel(host, id)}</small></span
        >
      </button>
      ${next ? button(StepForward, text('home.continue', { level: next }), () => start(next), 'plank') : nothing}
      ${button(MapIcon, text('map.title'), () => go({ page: 'map', level: id }), 'plank')} ${signs('plank')}
      <div class="notes paper">${levelNotes(desk, id)}</div>
    </div>
    <div class="shelf">${workshopTile(desk)} ${signs('tile')}</div>
    <div class="tools">
      ${profileButton(menu)} ${signs('tool')} ${languageChoice(menu)} ${muteButton(menu)}
      ${settingsButton(menu)} ${leaveButton(menu)}
    </div>
  </div>`;
}
