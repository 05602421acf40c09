// The relics that a run holds, as the HUD and the draft show them.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Relic } from '../../generated/types.ts';
import { levelOf } from '../../rules/kits.ts';
import { climbOf } from '../../rules/modes/roguelike-drafts.ts';
import { textOf } from '../host.ts';
import type { LawnHost } from '../host.ts';
import { picture, stars } from '../pictures.ts';
import { relicFigures } from './relic-figures.ts';
import './relics.css';

interface Held {
  relic: Relic;
  level: number;
}

export function relicText({ strings }: LawnHost, { about, levels }: Relic, level: number): string {
  return strings.text(about, relicFigures(levels[level - 1]?.modifiers ?? [], strings.language));
}

export function heldRelics({ run: { content, state } }: LawnHost): Held[] {
  const { relics } = climbOf(content, state);
  return [...content.relics.values()]
    .map((relic) => ({ relic, level: Math.min(levelOf(relics, relic.id), relic.levels.length) }))
    .filter(({ level }) => level > 0);
}

export function relicToken(host: LawnHost, { relic, level }: Held): unknown {
  const name = textOf(host, 'rogue.level', { name: host.strings.text(relic.name), level });
  return html`<span
    class="token"
    role="img"
    aria-label=${name}
    title=${name}
    style=${styleMap({ '--hue': relic.color })}
    >${picture(host, relic.scene)}${stars(level)}</span
  >`;
}

/** One button for them all, as six that a finger could hit would not fit a phone. It opens the list of what they do. */
export function relicBar(host: LawnHost): unknown {
  const held = heldRelics(host);
  if (held.length === 0) return nothing;
  const title = textOf(host, 'rogue.relics');
  return html`<button class="relics wood" popovertarget="relic-list" aria-label=${title}>
      ${held.map((each) => relicToken(host, each))}
    </button>
    <section id="relic-list" class="board" popover aria-label=${title} tabindex="0">
      <h2>${title}</h2>
      <ul>
        ${held.map(
          (each) =>
            html`<li>
              ${relicToken(host, each)}
              <p><b>${host.strings.text(each.relic.name)}</b> ${relicText(host, each.relic, each.level)}</p>
            </li>`,
        )}
      </ul>
    </section>`;
}
