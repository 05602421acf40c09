// The hall of fame: a board of the best runs for each mode.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Crown } from 'lucide';
import { icon } from '../../../../stage/icon.ts';
import { cardOf, featsOf, modeCards } from '../../career/fame.ts';
import type { Feat, ModeCard } from '../../generated/types.ts';
import { nameOfLevel } from '../host.ts';
import type { Desk, Screen } from './desk.ts';
import './fame.css';
import { figureText, poster } from './feats.ts';
import { placePage, unseen } from './parts.ts';

function row(desk: Desk, card: ModeCard, feat: Feat | undefined, index: number): unknown {
  const { host, content, text } = desk;
  const { strings } = host;
  const place = html`<th scope="row"><span class="medal">${index + 1}</span></th>`;
  if (!feat)
    return html`<tr class="vacant">
      ${place}
      <td colspan=${card.figures.length + 2}>${index === 0 ? text('fame.empty') : nothing}</td>
    </tr>`;
  const { level, won, score, at, figures } = feat;
  const date = new Intl.DateTimeFormat(strings.language, { dateStyle: 'medium' }).format(at);
  return html`<tr>
    ${place}
    <td class="run">
      <span>
        ${content.levels.has(level) ? nameOfLevel(host, level) : level}
        ${won ? html`${icon(Crown)}${unseen(text('map.won'))}` : nothing}
      </span>
      <time datetime=${new Date(at).toISOString()}>${date}</time>
    </td>
    ${card.figures.map((figure) => {
      const value = figures[figure.metric];
      return html`<td class=${figure.metric === card.rankedBy ? 'leading' : ''}>
        ${value === undefined ? nothing : figureText(desk, figure, value)}
      </td>`;
    })}
    <td class=${card.rankedBy === undefined ? 'leading' : ''}>${strings.figure(score)}</td>
  </tr>`;
}

function board(desk: Desk, card: ModeCard): unknown {
  const { host, profile, text } = desk;
  const feats = featsOf(profile, card.id);
  const name = host.strings.text(card.name);
  return html`<section class="honours board" tabindex="0" aria-label=${name}>
    <h2>${name}</h2>
    <table>
      <thead>
        <tr>
          <th scope="col">${unseen(text('fame.place'))}</th>
          <th scope="col" class="run">${text('fame.run')}</th>
          ${card.figures.map((figure) => html`<th scope="col">${host.strings.text(figure.name)}</th>`)}
          <th scope="col">${text('hud.score')}</th>
        </tr>
      </thead>
      <tbody>
        ${Array.from({ length: card.places }, (_, index) => row(desk, card, feats[index], index))}
      </tbody>
    </table>
  </section>`;
}

/** It opens on the mode that was played last. */
export function open({ content, host }: Desk): Screen {
  let shown = cardOf(content, host.run.setup.level)?.id;
  return {
    page(desk) {
      const cards = modeCards(desk.content);
      const card = cards.find(({ id }) => id === shown) ?? cards[0];
      const tab = (each: ModeCard): unknown => {
        const name = desk.host.strings.text(each.name);
        const show = (): void => {
          shown = each.id;
          desk.refresh();
        };
        return html`<button
          class="button"
          aria-label=${name}
          aria-pressed=${each === card}
          ?data-first=${each === card}
          style=${styleMap({ '--sky': each.sky })}
          @click=${show}
        >
          ${poster(desk, each)}<span>${name}</span>
        </button>`;
      };
      return placePage(
        desk,
        { look: 'fame-page', title: 'place.fame' },
        html`<div class="hall">
          <div class="wings" role="group" aria-label=${desk.text('place.modes')}>${cards.map(tab)}</div>
          ${card ? board(desk, card) : nothing}
        </div>`,
      );
    },
  };
}
