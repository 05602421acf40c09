import { html, nothing } from 'lit';
import { Moon } from 'lucide';
import { icon } from '../../../stage/icon.ts';
import { battleIn, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { plantName, plantPicture, stars } from './pictures.ts';

/** What a seed packet shows, in the battle and before it. It goes inside an element of the class `seed-card`. */
export function cardFace(host: LawnHost, plant: string): unknown {
  const battle = battleIn(host);
  const kit = battle.plant(plant);
  return html`${plantPicture(host, plant, kit.tier)} ${stars(kit.tier)}
    ${battle.isAsleep(kit) ? html`<span class="badge asleep">${icon(Moon)}</span>` : nothing}
    <b class="cost">${kit.cost}</b>`;
}

/** All that the face shows, in words. */
export function cardLabel(host: LawnHost, plant: string, remark?: string): string {
  const battle = battleIn(host);
  const kit = battle.plant(plant);
  const { tier, cost } = kit;
  const label = textOf(host, 'card.label', { name: plantName(host, plant, tier), tier, cost });
  const asleep = battle.isAsleep(kit) && textOf(host, 'card.asleep');
  return [label, asleep, remark].filter(Boolean).join('\n');
}
