import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { Lock } from 'lucide';
import { icon } from '../../../../stage/icon.ts';
import { plantsOwned } from '../../career/campaign.ts';
import { SHOWN_STATS, tierChanges } from '../../career/tier-changes.ts';
import { standingOf } from '../../career/upgrades.ts';
import type { Plant } from '../../generated/types.ts';
import { plantName, plantPicture, stars } from '../pictures.ts';
import './breeding.css';
import type { Desk } from './desk.ts';
import { readyBadge, unseen } from './parts.ts';
import { recipeView } from './recipe.ts';

function pot(desk: Desk, { id }: Plant, isOwned: boolean, isChosen: boolean): unknown {
  const { host, content, profile, offers, text, go } = desk;
  const { level, most, recipe } = standingOf(content, profile, id);
  const name = plantName(host, id, level);
  return html`<button
    class="pot ${isOwned ? 'paper' : 'well unknown'}"
    title=${name}
    aria-current=${isChosen ? 'true' : 'false'}
    @click=${() => go({ plant: id })}
  >
    ${plantPicture(host, id, level)} ${isOwned ? stars(level, most) : icon(Lock)}
    ${unseen(`${name}, ${isOwned ? text('workshop.level', { level, most }) : text('map.locked')}`)}
    ${offers.includes(recipe?.id ?? '') ? readyBadge(desk) : nothing}
  </button>`;
}

function changes({ host, text }: Desk, plant: Plant, tier: number): unknown {
  return html`<ul class="changes">
    ${tierChanges(plant, tier).map(({ stat, before, after }) => {
      const figures = new Intl.NumberFormat(host.strings.language, SHOWN_STATS[stat]);
      return html`<li>
        ${text(`stat.${stat}`)}
        <span>${before ? `${figures.format(before)} →` : nothing} <b>${figures.format(after)}</b></span>
      </li>`;
    })}
  </ul>`;
}

function lineage({ host, place }: Desk, { id }: Plant, level: number, most: number): unknown {
  const tiers = Array.from({ length: most }, (_, index) => index + 1);
  return html`<ul class="lineage">
    ${tiers.map((tier) => {
      const look = {
        now: tier === level,
        ahead: tier > level,
        cheered: tier === level && place.bought === id,
      };
      return html`<li class=${classMap(look)}>
        ${plantPicture(host, id, tier)} ${stars(tier)} <span>${plantName(host, id, tier)}</span>
      </li>`;
    })}
  </ul>`;
}

function sheet(desk: Desk, plant: Plant, isOwned: boolean): unknown {
  const { host, content, profile, text } = desk;
  const { strings } = host;
  const { level, most, recipe } = standingOf(content, profile, plant.id);
  const next = plant.tiers[level - 1];
  const name = plantName(host, plant.id, level);
  return html`<section class="sheet paper ${isOwned ? '' : 'unknown'}">
    <div class="words" aria-live="polite">
      <h2>${name}</h2>
      <p>${strings.text(plant.about)}</p>
    </div>
    ${lineage(desk, plant, level, most)}
    <div class="next">
      ${next ? html`<h3>${text('workshop.next', { name: strings.text(next.name) })}</h3>` : nothing}
      <p>${strings.text((next ?? plant.tiers.at(-1) ?? plant).about)}</p>
      ${changes(desk, plant, Math.min(most, level + 1))}
    </div>
    ${
      isOwned
        ? recipeView(desk, recipe, text('workshop.breed'), name)
        : html`<p class="barred">
            ${icon(Lock)} ${text('workshop.locked', { level: plant.firstLevel ?? '' })}
          </p>`
    }
  </section>`;
}

export function breeding(desk: Desk): unknown {
  const { content, profile, place } = desk;
  const owned = plantsOwned(content, profile);
  const plants = [...content.plants.values()];
  const chosen = plants.find(({ id }) => id === place.plant) ?? plants[0];
  return html`<div class="shelves">
      ${plants.map((plant) => pot(desk, plant, owned.includes(plant.id), plant === chosen))}
    </div>
    ${chosen && keyed(chosen.id, sheet(desk, chosen, owned.includes(chosen.id)))}`;
}
