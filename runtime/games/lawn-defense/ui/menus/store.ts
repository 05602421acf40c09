import { html } from 'lit';
import { countOf } from '../../career/materials.ts';
import { recipesInReach } from '../../career/upgrades.ts';
import { perkPicture, plantName, plantPicture, resourcePicture } from '../pictures.ts';
import type { Desk } from './desk.ts';
import { chip, materialsOf, unseen } from './parts.ts';

const MOST_USES = 4;

/** The upgrades within reach that take the least of it. */
function uses({ host, content, profile }: Desk, material: string): unknown[] {
  return recipesInReach(content, profile)
    .flatMap(({ inputs, output }) =>
      inputs.filter(({ item }) => item === material).map(({ count }) => ({ count, output })),
    )
    .toSorted((a, b) => a.count - b.count)
    .slice(0, MOST_USES)
    .map(({ output: { item, level } }) => {
      const perk = content.perks.get(item);
      const name = perk ? host.strings.text(perk.name) : plantName(host, item, level);
      return html`<li title=${name}>
        ${perk ? perkPicture(host, item) : plantPicture(host, item, level)}${unseen(name)}
      </li>`;
    });
}

export function store(desk: Desk): unknown {
  const { host, content, profile, text } = desk;
  const { strings } = host;
  return materialsOf(desk).map(({ id, name, about }) => {
    const pieces = [...content.resources.values()].flatMap((piece) =>
      piece.worth?.item === id ? chip(desk, piece.id, strings.figure(piece.worth.count)) : [],
    );
    const wanted = uses(desk, id);
    return html`<section class="plaque paper">
      <div class="emblem">${resourcePicture(host, id)}</div>
      <h2>
        <b class="held well">${strings.figure(countOf(profile.materials, id))}</b> ${strings.text(name)}
      </h2>
      <p>${strings.text(about)}</p>
      <ul class="pieces">
        ${pieces}
      </ul>
      <div class="uses" ?hidden=${wanted.length === 0}>
        <h3>${text('workshop.wanted')}</h3>
        <ul>
          ${wanted}
        </ul>
      </div>
    </section>`;
  });
}
