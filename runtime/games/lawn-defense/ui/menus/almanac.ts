import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { Footprints, Skull, Sprout } from 'lucide';
import type { Frame } from '../../../../player/presentation.ts';
import type { Layer } from '../../../../scene/layer.ts';
import { icon } from '../../../../stage/icon.ts';
import { entriesKnown, isHidden } from '../../career/almanac.ts';
import { noteSeen, seenAt } from '../../career/stats.ts';
import type { Plant, Zombie } from '../../generated/types.ts';
import { portraitClips } from '../../portrait-clips.ts';
import { drawShowcase } from '../../view/showcase.ts';
import type { Exhibit } from '../../view/showcase.ts';
import { plantPicture, stars, zombiePicture } from '../pictures.ts';
import { plantSheet, zombieSheet } from './almanac-sheets.ts';
import './almanac.css';
import type { Desk, Screen } from './desk.ts';
import { placePage } from './parts.ts';

const CHAPTERS = [
  { chapter: 'plants', shape: Sprout },
  { chapter: 'zombies', shape: Skull },
] as const;

interface Bookmark {
  chapter: (typeof CHAPTERS)[number]['chapter'];
  /** With none, or one that an edit has deleted, the chapter's first. */
  id?: string | undefined;
  tier: number;
}

class Almanac implements Screen {
  #at: Bookmark = { chapter: 'plants', tier: 1 };
  readonly #showcase = createRef();

  page(desk: Desk): unknown {
    const { text, content } = desk;
    const { chapter, tier } = this.#at;
    const shown = this.#subject(desk);
    const chapters = CHAPTERS.map(
      (each) =>
        html`<button
          class="button"
          aria-pressed=${each.chapter === chapter ? 'true' : 'false'}
          ?data-first=${each.chapter === chapter}
          @click=${() => this.#turn(desk, { chapter: each.chapter, tier: 1 })}
        >
          ${icon(each.shape)}${text(`almanac.${each.chapter}`)}
        </button>`,
    );
    const index = [...content[chapter].values()].map((row) => this.#portrait(desk, row, row === shown));
    return placePage(
      desk,
      { look: 'almanac', title: 'place.almanac' },
      html`<div class="spread">
        <div class="index wood">
          <div class="chapters">${chapters}</div>
          ${keyed(chapter, html`<div class="portraits">${index}</div>`)}
        </div>
        <div class="showcase">
          <div class="room" ${ref(this.#showcase)}>
            ${shown && !this.#exhibit(desk) ? html`<span class="painted" aria-hidden="true">?</span>` : nothing}
          </div>
          <div class="tiers">${shown && 'tiers' in shown ? this.#tiers(desk, shown) : nothing}</div>
        </div>
        <section class="entry board" tabindex="0" aria-live="polite" aria-label=${text(`almanac.${chapter}`)}>
          ${shown && ('tiers' in shown ? plantSheet(desk, shown, tier) : zombieSheet(desk, shown))}
        </section>
      </div>`,
    );
  }

  draw(desk: Desk, live: Layer, { seconds }: Frame): void {
    const { stage, reducedMotion } = desk.host;
    const room = this.#showcase.value?.getBoundingClientRect();
    if (room) drawShowcase(stage, live, room, this.#exhibit(desk), reducedMotion ? 0 : seconds);
  }

  #subject({ content }: Desk): Plant | Zombie | undefined {
    const { chapter, id = '' } = this.#at;
    return content[chapter].get(id) ?? [...content[chapter].values()][0];
  }

  #exhibit(desk: Desk): Exhibit | undefined {
    const row = this.#subject(desk);
    if (!row) return undefined;
    const { id, scene } = row;
    if ('tiers' in row) return { scene, held: portraitClips(row, this.#at.tier), clip: 'idle' };
    return isHidden(desk.content, desk.profile, id) ? undefined : { scene, held: { idle: 0 }, clip: 'idle' };
  }

  #turn({ menu, refresh }: Desk, to: Bookmark): void {
    this.#at = to;
    menu.session.parts.sound.hear({ type: 'page-turned' });
    refresh();
  }

  #portrait(desk: Desk, row: Plant | Zombie, isShown: boolean): unknown {
    const { host, content, profile, text } = desk;
    const isPlant = 'tiers' in row;
    const isSecret = !isPlant && isHidden(content, profile, row.id);
    const name = isSecret ? text('almanac.unknown') : host.strings.text(row.name);
    return html`<button
      class=${isSecret ? 'well' : 'paper'}
      title=${name}
      aria-label=${name}
      aria-current=${isShown ? 'true' : 'false'}
      @click=${() => this.#turn(desk, { ...this.#at, id: row.id, tier: 1 })}
    >
      ${isSecret ? icon(Footprints) : (isPlant ? plantPicture : zombiePicture)(host, row.id)}
    </button>`;
  }

  #tiers(desk: Desk, plant: Plant): unknown {
    const tiers = plant.tiers.length === 0 ? [] : [plant, ...plant.tiers].map((_, index) => index + 1);
    return tiers.map(
      (tier) =>
        html`<button
          class="button"
          aria-label=${desk.text('almanac.tier', { tier })}
          aria-pressed=${tier === this.#at.tier ? 'true' : 'false'}
          @click=${() => this.#turn(desk, { ...this.#at, tier })}
        >
          ${stars(tier)}
        </button>`,
    );
  }
}

export function open({ content, profile, change }: Desk): Screen {
  const known = entriesKnown(content, profile);
  if (known > seenAt(profile, 'almanac')) void change((stored) => noteSeen(stored, 'almanac', known));
  return new Almanac();
}
