import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MessageCircle, ShoppingBasket } from 'lucide';
import { Vector3 } from 'three';
import type { Recipe } from '../../../../content/generated/types.ts';
import type { Frame } from '../../../../player/presentation.ts';
import type { Layer } from '../../../../scene/layer.ts';
import { icon } from '../../../../stage/icon.ts';
import { standingOf } from '../../career/upgrades.ts';
import type { Perk, ShopDocument } from '../../generated/types.ts';
import { perkPicture, stars } from '../pictures.ts';
import type { Desk, Screen } from './desk.ts';
import { placePage, unseen } from './parts.ts';
import { priceTag } from './recipe.ts';
import './shop.css';
import { Showcase } from './showcase.ts';

const GESTURES = { greetings: 'talk', chatter: 'talk', thanks: 'cheer', tooDear: 'shrug', soldOut: 'shrug' };
/** Of a good on the stall. */
const SHOWN_SIZE = 0.68;

type Topic = keyof typeof GESTURES;

function shopOf({ content: { catalog } }: Desk): ShopDocument {
  return catalog.document(catalog.nameOf('shop'), 'lawn-defense/shop');
}

class Shop implements Screen {
  readonly #showcase = new Showcase();
  #topic: Topic = 'greetings';
  /** He goes through a topic's lines in turn, and the clock picks where he starts. */
  #turn: number;
  #sold: string | undefined;

  constructor(desk: Desk) {
    this.#turn = desk.now();
    desk.menu.session.parts.sound.hear({ type: 'dave-talks' });
  }

  page(desk: Desk): unknown {
    const { host, content, text } = desk;
    const lines = shopOf(desk)[this.#topic];
    const chat = html`<button class="chat" data-first @click=${() => this.#say(desk, 'chatter')}>
      <span class="button">${icon(MessageCircle)}<span>${text('shop.chat')}</span></span>
    </button>`;
    return placePage(
      desk,
      { look: 'shop', title: 'place.shop' },
      html`<div class="booth">
        ${this.#showcase.render(host.strings.text(lines[this.#turn % lines.length] ?? ''), chat)}
        <div class="counter wood" role="group" aria-label=${text('shop.goods')}>
          ${[...content.goods.values()].map((good) => this.#ware(desk, good))}
        </div>
      </div>`,
    );
  }

  draw(desk: Desk, live: Layer, { seconds }: Frame): void {
    const { host, content, profile } = desk;
    const stall = live.place(shopOf(desk).scene);
    this.#showcase.draw(desk, stall, seconds);
    for (const [index, { id, scene }] of [...content.goods.values()].entries()) {
      if (!standingOf(content, profile, id).recipe) continue;
      const shelf = host.stage.drawing.locate(stall, `shelf-${index + 1}`, new Vector3());
      live.place(scene).at(shelf).size(SHOWN_SIZE);
    }
  }

  #ware(desk: Desk, { id, name, about, levels }: Perk): unknown {
    const { host, content, profile, text } = desk;
    const { strings } = host;
    const { level, most, recipe } = standingOf(content, profile, id);
    const emblem = html`<div class="emblem ${this.#sold === id ? 'cheered' : ''}">
      ${perkPicture(host, id)}
    </div>`;
    return html`<section class="ware paper">
      ${keyed(level, emblem)}
      <h2>${strings.text(name)} ${stars(level, most)}${unseen(text('shop.owned', { level, most }))}</h2>
      <p>
        ${strings.text((levels[level] ?? levels.at(-1))?.about ?? about)}
        <span class="note">${strings.text(about)}</span>
      </p>
      ${priceTag(desk, recipe, {
        shape: ShoppingBasket,
        label: text(recipe ? 'shop.buy' : 'shop.sold-out'),
        name: strings.text(name),
        press: () => this.#buy(desk, recipe),
      })}
    </section>`;
  }

  async #buy(desk: Desk, recipe: Recipe | undefined): Promise<void> {
    if (!recipe) return this.#say(desk, 'soldOut');
    if (!(await desk.menu.page?.progress.buy(desk.content, recipe.id))) return this.#say(desk, 'tooDear');
    desk.menu.session.parts.sound.hear({ type: 'purchase', ...recipe.output });
    this.#sold = recipe.output.item;
    this.#say(desk, 'thanks');
  }

  #say(desk: Desk, topic: Topic): void {
    this.#topic = topic;
    this.#turn++;
    this.#showcase.perform(desk, 'dave-talks', GESTURES[topic]);
  }
}

export function open(desk: Desk): Screen {
  return new Shop(desk);
}
