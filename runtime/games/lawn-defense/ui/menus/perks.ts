import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { standingOf } from '../../career/upgrades.ts';
import { perkPicture, stars } from '../pictures.ts';
import type { Desk } from './desk.ts';
import { unseen } from './parts.ts';
import { recipeView } from './recipe.ts';

export function perks(desk: Desk): unknown {
  const { host, content, profile, place, text } = desk;
  const { strings } = host;
  const taught = [...content.perks.values()].filter(({ id }) => !content.goods.has(id));
  return taught.map(({ id, name, about, levels }) => {
    const { level, most, recipe } = standingOf(content, profile, id);
    const steps = levels.map(
      (step, index) =>
        html`<li class=${classMap({ now: index + 1 === level, coming: index === level })}>
          ${stars(Number(index < level), 1)} ${strings.text(step.about)}
        </li>`,
    );
    const emblem = html`<div class="emblem ${place.bought === id ? 'cheered' : ''}">
      ${perkPicture(host, id)}
    </div>`;
    return html`<section class="plaque paper">
      ${keyed(level, emblem)}
      <h2 aria-live="polite">${strings.text(name)} ${unseen(text('workshop.level', { level, most }))}</h2>
      <p>${strings.text(about)}</p>
      <ul class="steps">
        ${steps}
      </ul>
      ${recipeView(desk, recipe, text('workshop.learn'), strings.text(name))}
    </section>`;
  });
}
