import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Plus } from 'lucide';
import { icon } from '../../../../stage/icon.ts';
import { canPay } from '../../career/garden-chores.ts';
import type { Chore } from '../../career/garden-chores.ts';
import { isGrown, plantIn, stageOf, wishOf } from '../../career/garden.ts';
import type { Gardener } from '../../career/garden.ts';
import type { GardenDocument, GardenPrice, PottedPlant } from '../../generated/types.ts';
import type { PotSpot } from '../../view/garden-view.ts';
import type { Desk } from '../menus/desk.ts';
import { placePage, unseen } from '../menus/parts.ts';
import { picture, plantName, resourcePicture } from '../pictures.ts';
import './garden.css';

/** No id in content starts with a colon. */
export const TROWEL = ':trowel';

export interface Hand {
  tool: string;
  /** The pot that the trowel will empty if it is pressed again. */
  doomed?: number;
  /** The coins that time away has just paid. */
  welcome?: number;
}

interface Tending {
  garden: GardenDocument;
  profile: Gardener;
  spots: readonly PotSpot[];
  hand: Hand;
  hold: (tool: string) => void;
  press: (pot: number, plant: PottedPlant | undefined) => void;
  work: (chore: Chore) => void;
}

function countdown(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function priceTag({ host, content }: Desk, { profile }: Tending, price: GardenPrice): unknown {
  const name = host.strings.text(content.resources.get(price.item)?.name ?? price.item);
  return html`<span class="price ${canPay(profile, price) ? '' : 'lacking'}">
    ${resourcePicture(host, price.item)}${unseen(name)} ${host.strings.figure(price.count)}
  </span>`;
}

/** What a plant is shows only from the stage at which it looks like itself. */
function plantLabel(desk: Desk, { garden, hand }: Tending, plant: PottedPlant): unknown {
  const { host, content, text } = desk;
  const stage = stageOf(garden, plant);
  const wish = wishOf(garden, plant);
  const tool = wish.inSeconds === 0 ? garden.tools.find(({ id }) => id === wish.tool) : undefined;
  const isKnown = stage.scene === undefined && content.plants.has(plant.plant);
  const names = [host.strings.text(stage.name), ...(isKnown ? [plantName(host, plant.plant)] : [])];
  const pips = garden.stages.map((_, index) => html`<i class=${index <= plant.stage ? 'lit' : ''}></i>`);
  const bubble =
    tool &&
    html`<span class="bubble ${tool.id === hand.tool ? 'ready' : ''}" title=${host.strings.text(tool.wish)}>
      ${picture(host, tool.scene)}${unseen(host.strings.text(tool.wish))}
    </span>`;
  const isWaiting = !tool && !isGrown(garden, plant);
  return html`${unseen(`${names.join(', ')}.`)} ${bubble ?? nothing}
    <span class="tag ${hand.doomed === plant.pot ? 'doomed' : ''}" title=${names.join(' · ')}>
      ${hand.doomed === plant.pot ? text('garden.dig-sure') : pips}
      ${isWaiting && hand.doomed !== plant.pot ? html`<time aria-hidden="true">${countdown(wish.inSeconds)}</time>` : nothing}
    </span>`;
}

function potButtons(desk: Desk, tending: Tending, { x, y, height, coins }: PotSpot, pot: number): unknown {
  const { garden, profile, press, work } = tending;
  const plant = plantIn(profile.garden, pot);
  const offer = html`${unseen(desk.text('garden.sow'))}
    <span class="tag offer">${icon(Plus)}${priceTag(desk, tending, garden.seedling.price)}</span>`;
  const collect = ({ currentTarget }: MouseEvent): void => {
    // This button is about to go, and the focus with it.
    const potButton = currentTarget instanceof Element && currentTarget.previousElementSibling;
    if (potButton instanceof HTMLElement) potButton.focus({ preventScroll: true });
    work({ type: 'collect', pot });
  };
  const lying = (plant?.drops ?? 0) * garden.coins.worth;
  const pile = html`<button
    class="pile"
    style=${styleMap({ left: `${coins.x}px`, top: `${coins.y}px` })}
    aria-label=${desk.text('garden.collect', { coins: lying })}
    @click=${collect}
  ></button>`;
  // The second click of a double click would answer the trowel's question, or sow where it has just dug.
  const click = ({ detail }: MouseEvent): unknown =>
    (detail < 2 || tending.hand.tool !== TROWEL) && press(pot, plant);
  return html`<button
      class="pot"
      data-stage=${plant?.stage ?? nothing}
      style=${styleMap({ left: `${x}px`, top: `${y}px`, '--height': `${height}px` })}
      @click=${click}
    >
      ${unseen(desk.text('garden.pot', { number: pot + 1 }))}
      ${plant ? plantLabel(desk, tending, plant) : offer}
    </button>
    ${lying > 0 ? pile : nothing}`;
}

function advice({ host, text }: Desk, { garden, profile, hand }: Tending): string {
  const { plants } = profile.garden;
  const hours = host.strings.figure(garden.coins.awayHours);
  if (hand.welcome) return text('garden.welcome', { coins: host.strings.figure(hand.welcome) });
  if (hand.tool === TROWEL) return text('garden.advice.dig');
  if (plants.length === 0) return text('garden.advice.sow');
  if (plants.some((plant) => wishOf(garden, plant).inSeconds === 0)) return text('garden.advice.care');
  if (plants.some((plant) => isGrown(garden, plant))) return text('garden.advice.away', { hours });
  return text('garden.advice.wait');
}

interface Gear {
  name: string;
  scene: string;
  /** Left out for what is used at once, and not held. */
  isHeld?: boolean;
  note?: unknown;
  use: () => void;
}

function gearOf(desk: Desk, tending: Tending): Gear[] {
  const { garden, profile, hand, hold, work } = tending;
  const { chocolate } = garden.snail;
  const { chocolateSeconds } = profile.garden;
  const held = (id: string): Pick<Gear, 'isHeld' | 'use'> => ({
    isHeld: hand.tool === id,
    use: () => hold(id),
  });
  return [
    ...garden.tools.map(({ id, name, scene, price }) => ({
      ...held(id),
      name: desk.host.strings.text(name),
      scene,
      note: price && priceTag(desk, tending, price),
    })),
    {
      name: desk.text('garden.chocolate'),
      scene: chocolate.scene,
      note:
        chocolateSeconds > 0
          ? html`<time class="price">${countdown(chocolateSeconds)}</time>`
          : priceTag(desk, tending, chocolate.price),
      use: () => work({ type: 'chocolate' }),
    },
    { ...held(TROWEL), name: desk.text('garden.trowel'), scene: garden.look.trowel },
  ];
}

export function gardenPage(desk: Desk, tending: Tending): unknown {
  const gear = gearOf(desk, tending);
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    gear[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1]?.use();
  };
  const tools = gear.map(
    ({ name, scene, isHeld, note, use }, index) =>
      html`<button
        class="button"
        aria-pressed=${isHeld === undefined ? nothing : String(isHeld)}
        aria-keyshortcuts=${index + 1}
        ?data-first=${index === 0}
        @click=${use}
      >
        <kbd aria-hidden="true">${index + 1}</kbd>${picture(desk.host, scene)}
        <span class="name">${name}</span>${note ?? nothing}
      </button>`,
  );
  const words = advice(desk, tending);
  const body = html`<div class="advice" role="status">
      ${keyed(words, html`<p class="paper ${tending.hand.welcome ? 'welcome' : ''}">${words}</p>`)}
    </div>
    <div class="field-room"></div>
    <div class="shed wood">${tools}</div>
    ${tending.spots.map((spot, pot) => potButtons(desk, tending, spot, pot))}`;
  return html`<div class="leaf" @keydown=${onKey}>
    ${placePage(desk, { look: 'zen-garden', title: 'place.garden' }, body)}
  </div>`;
}
