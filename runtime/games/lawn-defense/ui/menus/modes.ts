// The modes screen: a card for each mode, with its rule, its record and its levels.
import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Check, Play, StepForward, Trophy } from 'lucide';
import type { Level, StoredRun } from '../../../../content/generated/types.ts';
import { iconButton } from '../../../../player/menus/menu-parts.ts';
import { icon } from '../../../../stage/icon.ts';
import { campaignOf } from '../../career/campaign.ts';
import { featsOf, modeCards } from '../../career/fame.ts';
import type { ModeCard } from '../../generated/types.ts';
import { levelNotes } from './chosen-level.ts';
import type { Desk, Screen } from './desk.ts';
import { figureText, leadingFigure, poster } from './feats.ts';
import './modes.css';
import { placePage, unseen } from './parts.ts';

function record(desk: Desk, card: ModeCard): unknown {
  const { host, profile, text } = desk;
  const [best] = featsOf(profile, card.id);
  if (!best) return html`<p class="record none">${icon(Trophy)}${text('modes.no-record')}</p>`;
  const figure = best.won || !card.lowestWins ? leadingFigure(card) : undefined;
  const [label, value] = figure
    ? [host.strings.text(figure.name), figureText(desk, figure, best.figures[figure.metric] ?? 0)]
    : [text('hud.score'), host.strings.figure(best.score)];
  return html`<p class="record">${icon(Trophy)}${unseen(text('modes.record'))} ${label} <b>${value}</b></p>`;
}

/** A new run takes the place of a stored one, so that is asked first. */
class ModesScreen implements Screen {
  /** The level that is picked on each card. */
  readonly #picked = new Map<string, string>();
  #asked: string | undefined;

  page(desk: Desk): unknown {
    const { content, text, go } = desk;
    const campaign = campaignOf(content);
    const cards = modeCards(content).flatMap((card) => {
      const levels = [...content.levels.values()].filter(
        (level) => level.mode === card.id && !campaign.includes(level),
      );
      const [first] = levels;
      return first ? this.#card(desk, card, levels, this.#levelOn(desk, card, levels) ?? first) : [];
    });
    const tools = iconButton(Trophy, text('place.fame'), () => go({ page: 'fame' }));
    return placePage(
      desk,
      { look: 'modes-page', title: 'place.modes', tools },
      html`<ul class="mode-cards">
        ${cards}
      </ul>`,
    );
  }

  #levelOn({ menu, host }: Desk, card: ModeCard, levels: Level[]): Level | undefined {
    const stored = menu.page?.runs.stored.map(({ setup }) => setup.level) ?? [];
    return [this.#picked.get(card.id), host.run.setup.level, ...stored]
      .map((wanted) => levels.find(({ id }) => id === wanted))
      .find(Boolean);
  }

  #card(desk: Desk, card: ModeCard, levels: Level[], level: Level): unknown {
    const { strings } = desk.host;
    const stored = desk.menu.page?.runs.stored.find(({ setup }) => setup.level === level.id);
    return html`<li class="mode-card board" data-mode=${card.id} style=${styleMap({ '--sky': card.sky })}>
      <div class="poster">${poster(desk, card)}</div>
      <div class="words">
        <h2>${strings.text(card.name)}</h2>
        <p class="rule">${strings.text(card.about)}</p>
        ${record(desk, card)} ${levelNotes(desk, level.id)}
      </div>
      <div class="doings">
        ${levels.length > 1 ? this.#levels(desk, card, levels, level) : nothing}
        <div class="starts">
          ${stored ? this.#continue(desk, card, stored) : nothing} ${this.#play(desk, card, level, stored)}
        </div>
      </div>
    </li>`;
  }

  #levels(desk: Desk, card: ModeCard, levels: Level[], picked: Level): unknown {
    const { host, profile, text, refresh } = desk;
    const pick = (id: string): void => {
      this.#picked.set(card.id, id);
      this.#asked = undefined;
      refresh();
    };
    const won = html`<span class="tick">${icon(Check)}${unseen(text('map.won'))}</span>`;
    return html`<div class="levels" role="group" aria-label=${text('modes.levels')}>
      ${levels.map(
        ({ id, name }) =>
          html`<button class="button" aria-pressed=${id === picked.id} @click=${() => pick(id)}>
            ${host.strings.text(name)}${profile.cleared.includes(id) ? won : nothing}
          </button>`,
      )}
    </div>`;
  }

  #continue({ host, menu, text }: Desk, { progress }: ModeCard, { setup, figures }: StoredRun): unknown {
    const where = progress === undefined ? nothing : host.strings.text(progress, figures);
    return html`<button class="button primary" @click=${() => menu.page?.runs.open(setup.level)}>
      ${icon(StepForward)}<span>${text('modes.continue')} <small>${where}</small></span>
    </button>`;
  }

  #play(desk: Desk, card: ModeCard, { id }: Level, stored: StoredRun | undefined): unknown {
    const { host, text, start, refresh } = desk;
    const isAsked = this.#asked === id;
    const press = (): void => {
      if (!stored || isAsked) return start(id);
      this.#asked = id;
      refresh();
    };
    const label = stored ? text(isAsked ? 'modes.give-up' : 'modes.anew') : text('home.play');
    return html`<button class="button ${stored ? '' : 'primary'} ${isAsked ? 'asked' : ''}" @click=${press}>
      ${stored ? nothing : icon(Play)}<span>${label} ${unseen(host.strings.text(card.name))}</span>
    </button>`;
  }
}

export const open = (): Screen => new ModesScreen();
