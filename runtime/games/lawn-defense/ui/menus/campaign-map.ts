import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ref } from 'lit/directives/ref.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Check, Lock, Play, Skull } from 'lucide';
import { rowOf } from '../../../../content/catalog.ts';
import type { Level } from '../../../../content/generated/types.ts';
import { button } from '../../../../player/menus/menu-parts.ts';
import { icon } from '../../../../stage/icon.ts';
import { campaignOf, isOpen } from '../../career/campaign.ts';
import { plantsReached } from '../../rules/cards.ts';
import { plantName, plantPicture } from '../pictures.ts';
import './campaign-map.css';
import type { Desk } from './desk.ts';
import { chosenLevel, isLocked, levelNotes } from './chosen-level.ts';
import { barredPage, unseen, workshopButton } from './parts.ts';
import { biomeOf, regionsOf } from './regions.ts';
import type { Region } from './regions.ts';

const ISLAND_PIXELS = 512;
const TRAIL_STEPS = 40;

/** One wave across a region, in hundredths of its box, so that the trail runs on into the next. */
function trailAt(share: number): { x: number; y: number } {
  return { x: 100 * share, y: 50 + 30 * Math.sin(2 * Math.PI * share) };
}

function trail(share: number): string {
  const points = Array.from({ length: TRAIL_STEPS + 1 }, (_, step) => trailAt((share * step) / TRAIL_STEPS));
  return points.map(({ x, y }) => `${x},${y}`).join(' ');
}

let watcher: ResizeObserver | undefined;

/** Scrolls to the chosen level as the map opens, and again when a phone is turned. */
function showChosen(road: Element | undefined): void {
  watcher?.disconnect();
  if (!road) return;
  let width = 0;
  watcher = new ResizeObserver(() => {
    // The height changes with the level's card, and the road must not move under a finger.
    if (width === road.clientWidth) return;
    width = road.clientWidth;
    const region = road.querySelector<HTMLElement>('.region:has([aria-current="true"])');
    if (region) road.scrollLeft = region.offsetLeft + (region.offsetWidth - width) / 2;
  });
  watcher.observe(road);
}

function stop(desk: Desk, { id, name }: Level, share: number): unknown {
  const { host, content, profile, text, go } = desk;
  const [won, locked, chosen] = [profile.cleared.includes(id), isLocked(desk, id), id === chosenLevel(desk)];
  const isLast = id === campaignOf(content).at(-1)?.id;
  const { x, y } = trailAt(share);
  const status = won ? text('map.won') : locked ? text('map.locked') : '';
  const [pawn] = chosen ? plantsReached(content, '') : [];
  const face = isLast ? icon(Skull) : locked ? icon(Lock) : undefined;
  return html`<li style=${styleMap({ left: `${x}%`, top: `${y}%` })}>
    <button
      class=${classMap({ stop: true, won, locked, last: isLast })}
      aria-current=${chosen ? 'true' : 'false'}
      @click=${() => go({ level: id })}
    >
      ${face} ${face ? unseen(id) : html`<span class="id">${id}</span>`}
      ${unseen(`${host.strings.text(name)} ${status}`)}
      ${won ? html`<span class="tick">${icon(Check)}</span>` : nothing}
    </button>
    ${pawn ? html`<span class="pawn">${plantPicture(host, pawn, profile.upgrades[pawn])}</span>` : nothing}
  </li>`;
}

function regionView(desk: Desk, { biome, levels }: Region, before?: Region, after?: Region): unknown {
  const { host, content, profile } = desk;
  const shareOf = (index: number): number => (index + 0.5) / levels.length;
  const wins = levels.filter(({ id }) => profile.cleared.includes(id)).length;
  const furthest = levels.findLastIndex(({ id }) => isOpen(content, profile, id));
  const walked = wins === levels.length ? 1 : shareOf(furthest);
  const island = biome.picture && host.stage.picture(biome.picture, {}, ISLAND_PIXELS);
  return html`<section
    class=${classMap({ region: true, night: biome.night })}
    style=${styleMap({ '--sky': biome.sky, '--before': (before?.biome ?? biome).sky, '--after': (after?.biome ?? biome).sky, '--stops': levels.length })}
  >
    <h2>
      <span class="painted">${host.strings.text(biome.name)}</span> <small>${wins}/${levels.length}</small>
    </h2>
    <div class="island">${island ? html`<img alt="" draggable="false" src=${island} />` : nothing}</div>
    <div class="trail">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline class="verge" points=${trail(1)} />
        <polyline points=${trail(1)} />
        <polyline class="walked" points=${walked > 0 ? trail(walked) : ''} />
      </svg>
      <ul>
        ${levels.map((level, index) => stop(desk, level, shareOf(index)))}
      </ul>
    </div>
  </section>`;
}

function levelCard(desk: Desk, level: Level): unknown {
  const { host, menu, content, text, start } = desk;
  const { id, name, about = biomeOf(content, level).about } = level;
  const best = menu.page?.progress.best(id);
  const fresh = [...content.plants.values()].filter(({ firstLevel }) => firstLevel === id);
  const isBarred = isLocked(desk, id) && id !== host.run.setup.level;
  return html`<div class="level-card board">
    <div class="words" aria-live="polite">
      <h2><span class="well">${id}</span> ${host.strings.text(name)}</h2>
      <p>${host.strings.text(about)}</p>
      ${best === undefined ? nothing : html`<p class="note">${menu.text('result.best')}: ${host.strings.figure(best)}</p>`}
      ${levelNotes(desk, id)}
    </div>
    ${fresh.map(
      (plant) =>
        html`<p class="fresh ${isBarred ? 'unknown' : ''}">
          ${plantPicture(host, plant.id)}${isBarred ? text('result.new-plant') : plantName(host, plant.id)}
        </p>`,
    )}
    ${
      isBarred
        ? html`<p class="barred">${icon(Lock)} ${text('map.win-first')}</p>`
        : button(Play, text('home.play'), () => start(id), 'primary')
    }
  </div>`;
}

export function campaignMap(desk: Desk): unknown {
  const { content, text, go } = desk;
  return barredPage(
    desk,
    {
      look: 'map-page',
      title: text('map.title'),
      back: () => go({ page: 'title', level: undefined }),
      tools: workshopButton(desk),
    },
    html`<div class="road" ${ref(showChosen)}>
        ${regionsOf(content).map((region, index, all) => regionView(desk, region, all[index - 1], all[index + 1]))}
      </div>
      ${levelCard(desk, rowOf(content.levels, chosenLevel(desk)))}`,
  );
}
