// Pictures are decoration: whatever shows one also names it in text.
import { html } from 'lit';
import { rowOf } from '../../../content/catalog.ts';
import type { HeldClips } from '../../../stage/picture.ts';
import type { Achievement } from '../generated/types.ts';
import { portraitClips } from '../portrait-clips.ts';
import type { LawnHost } from './host.ts';

/** One size for all, so that each model is drawn once. */
const PIXELS = 192;

export function picture({ stage }: LawnHost, scene: string, clips: HeldClips = {}, pixels = PIXELS): unknown {
  return html`<img class="picture" alt="" draggable="false" src=${stage.picture(scene, clips, pixels)} />`;
}

export function plantPicture(host: LawnHost, plant: string, tier = 1): unknown {
  const row = rowOf(host.run.content.plants, plant);
  return picture(host, row.scene, portraitClips(row, tier));
}

export function zombiePicture(host: LawnHost, zombie: string): unknown {
  return picture(host, rowOf(host.run.content.zombies, zombie).scene, { idle: 0 });
}

export function resourcePicture(host: LawnHost, resource: string): unknown {
  return picture(host, rowOf(host.run.content.resources, resource).scene);
}

export function perkPicture(host: LawnHost, perk: string): unknown {
  return picture(host, rowOf(host.run.content.perks, perk).scene);
}

/** Any scene may serve, and a plant's then shows it grown. */
export function achievementPicture(host: LawnHost, { picture: scene }: Achievement): unknown {
  const plant = [...host.run.content.plants.values()].find((row) => row.scene === scene);
  return plant ? plantPicture(host, plant.id) : picture(host, scene, { idle: 0 });
}

/** A plant goes by the name of its tier. */
export function plantName({ run, strings }: LawnHost, plant: string, tier = 1): string {
  const { name, tiers } = rowOf(run.content.plants, plant);
  return strings.text(tiers[tier - 2]?.name ?? name);
}

/** `lit` stars, and dull ones up to `most`. */
export function stars(lit: number, most = lit): unknown {
  return html`<span class="stars" aria-hidden="true"
    >${Array.from({ length: most }, (_, index) => html`<i class=${index < lit ? 'lit' : ''}></i>`)}</span
  >`;
}
