import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ArrowLeft, Check } from 'lucide';
import { rowOf } from '../../../../content/catalog.ts';
import { iconButton } from '../../../../player/menus/menu-parts.ts';
import { icon } from '../../../../stage/icon.ts';
import type { Floor } from '../../generated/types.ts';
import { levelOf, plantAtTier, zombieKit } from '../../rules/kits.ts';
import { readLawn } from '../../rules/lawn.ts';
import { climbOf, floorOf, tierDrafted, towerOf } from '../../rules/modes/roguelike-drafts.ts';
import type { Draft } from '../../rules/modes/roguelike-drafts.ts';
import { battleIn, textOf } from '../host.ts';
import type { LawnHost } from '../host.ts';
import { picture, plantName, plantPicture, stars } from '../pictures.ts';
import './draft-board.css';
import './draft-card.css';
import { heldRelics, relicText, relicToken } from './relics.ts';

interface Face {
  name: string;
  about: string;
  picture: unknown;
  level: number;
  most: number;
  isNew: boolean;
  color?: string;
  cost?: number;
}

function seedFace(host: LawnHost, id: string): Face {
  const battle = battleIn(host);
  const plant = rowOf(battle.content.plants, id);
  const level = tierDrafted(battle, id);
  const isNew = level === battle.plant(id).tier;
  return {
    name: plantName(host, id, level),
    about: host.strings.text((isNew ? undefined : plant.tiers[level - 2]?.about) ?? plant.about),
    picture: plantPicture(host, id, level),
    level,
    most: plant.tiers.length + 1,
    isNew,
    cost: plantAtTier(plant, level).cost,
  };
}

function relicFace(host: LawnHost, id: string): Face {
  const { content, state } = host.run;
  const relic = rowOf(content.relics, id);
  const level = levelOf(climbOf(content, state).relics, id) + 1;
  return {
    name: host.strings.text(relic.name),
    about: relicText(host, relic, level),
    picture: picture(host, relic.scene),
    level,
    most: relic.levels.length,
    isNew: level === 1,
    color: relic.color,
  };
}

/** A floor goes by its boss, or else by its biome's island. */
function emblemOf({ run: { content, state } }: LawnHost, floor: Floor): string | undefined {
  const { rows } = content.catalog.document(floor.waves, 'lawn-defense/waves');
  const boss = rows
    .flatMap(({ groups }) => groups.map(({ zombie }) => zombieKit(rowOf(content.zombies, zombie))))
    .find(({ does }) => does.boss);
  return boss?.scene ?? readLawn(content, floor.scene, state.seed).biome.picture;
}

export function floorNumber(host: LawnHost): string {
  const { content, state } = host.run;
  return textOf(host, 'rogue.floor', {
    floor: climbOf(content, state).floor + 1,
    floors: towerOf(content).rows.length,
  });
}

/** The floor, and how much tougher than usual its zombies are. */
export function floorLine(host: LawnHost): string {
  const percent = Math.round((floorOf(host.run.content, host.run.state).toughness - 1) * 100);
  const tougher = percent > 0 ? textOf(host, 'rogue.tougher', { percent }) : [];
  return [floorNumber(host), floorName(host), tougher].flat().join(' · ');
}

export function floorName({ run, strings }: LawnHost): string {
  return strings.text(floorOf(run.content, run.state).name);
}

/** One draft. A card is picked and then taken, so that a tap meant for the lawn takes nothing. */
export class DraftBoard {
  readonly #emblems: (string | undefined)[];
  #picked: string | undefined;

  constructor(
    readonly host: LawnHost,
    readonly draft: Draft,
  ) {
    this.#emblems = towerOf(host.run.content).rows.map((floor) => emblemOf(host, floor));
  }

  render(title: string): unknown {
    const { host, draft } = this;
    const take = (event: Event): void => {
      event.preventDefault();
      if (this.#picked !== undefined) host.send({ type: 'draft', option: this.#picked });
    };
    return html`<div class="draft ${draft.kind}">
      <header>
        ${iconButton(ArrowLeft, textOf(host, 'rogue.leave'), host.menu.goHome)}
        <div>
          <h1 class="painted">${title}</h1>
          <p class="painted">${floorLine(host)}</p>
        </div>
        ${this.#trail()}
      </header>
      <form @submit=${take}>
        <div class="options" role="radiogroup" aria-label=${title}>
          ${draft.options.map((id, index) => this.#card(id, index))}
        </div>
        ${this.#pouch()}
        <button class="button primary" ?disabled=${this.#picked === undefined}>
          ${icon(Check)}<span>${textOf(host, 'rogue.take')}</span>
        </button>
      </form>
    </div>`;
  }

  #trail(): unknown {
    const { host } = this;
    const { floor } = climbOf(host.run.content, host.run.state);
    return html`<ol class="trail" aria-hidden="true">
      ${this.#emblems.map(
        (scene, index) =>
          html`<li class=${classMap({ below: index < floor, here: index === floor })}>
            ${scene === undefined ? index + 1 : picture(host, scene)}${index < floor ? icon(Check) : nothing}
          </li>`,
      )}
    </ol>`;
  }

  #card(id: string, index: number): unknown {
    const { host, draft } = this;
    const face = (draft.kind === 'seed' ? seedFace : relicFace)(host, id);
    const pick = (): void => {
      this.#picked = id;
      host.menu.session.parts.sound.hear({ type: 'choose', option: id });
      host.redraw();
    };
    return html`<label class="option paper" style=${styleMap({ '--hue': face.color, '--turn': index })}>
      <input type="radio" name="option" value=${id} @change=${pick} />
      <span class="window">
        ${face.picture} ${stars(face.level, face.most)}
        ${face.cost === undefined ? nothing : html`<b class="price well" title=${textOf(host, 'hud.sun')}>${face.cost}</b>`}
      </span>
      <span class="words">
        <small class=${face.isNew ? '' : 'rises'}
          >${textOf(host, face.isNew ? 'rogue.new' : 'rogue.rises')}</small
        >
        <b>${face.name}</b> <span>${face.about}</span>
      </span>
    </label>`;
  }

  /** What the player has of the kind that is on offer. */
  #pouch(): unknown {
    const { host, draft } = this;
    const { content, state, plantKits } = battleIn(host);
    const seedToken = (id: string): unknown => {
      const tier = plantKits.get(id)?.tier;
      if (tier === undefined) return nothing;
      const name = plantName(host, id, tier);
      return html`<span class="token" role="img" aria-label=${name} title=${name}
        >${plantPicture(host, id, tier)}${stars(tier)}</span
      >`;
    };
    const isSeed = draft.kind === 'seed';
    const tokens = isSeed
      ? climbOf(content, state).seeds.map(seedToken)
      : heldRelics(host).map((held) => relicToken(host, held));
    if (tokens.length === 0) return nothing;
    return html`<p class="pouch wood">
      <b>${textOf(host, isSeed ? 'rogue.seeds' : 'rogue.relics')}</b>${tokens}
    </p>`;
  }
}
