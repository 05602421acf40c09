import { html, nothing } from 'lit';
import { Map as MapIcon, Medal, Play, RotateCcw } from 'lucide';
import { rowOf } from '../../../../content/catalog.ts';
import { button, toolRow } from '../../../../player/menus/menu-parts.ts';
import type { Outcome } from '../../../../sim/game.ts';
import type { Settlement } from '../../../../sim/run-account.ts';
import { sumOf } from '../../../../sim/sums.ts';
import { icon } from '../../../../stage/icon.ts';
import { earnedBetween, rewardOf } from '../../career/achievements.ts';
import { campaignOf, levelAfter, nextLevel, plantsOwned } from '../../career/campaign.ts';
import { career } from '../../career/career.ts';
import { cardOf, placeTaken } from '../../career/fame.ts';
import { countOf, takings } from '../../career/materials.ts';
import type { ModeCard, Profile } from '../../generated/types.ts';
import { rules } from '../../rules/rules.ts';
import { levelTitle } from '../host.ts';
import { plantName, plantPicture, zombiePicture } from '../pictures.ts';
import type { Desk } from './desk.ts';
import { isLocked, levelNotes } from './chosen-level.ts';
import { figureText, poster } from './feats.ts';
import { chip, materialsOf, workshopButton } from './parts.ts';
import './result.css';

/** A prize is only shown once it is stored. Until then, the outcome has changed nothing. */
function settlementOf({ menu, profile }: Desk): Settlement<Profile> {
  const { before = profile, after = profile } = menu.page?.account?.settlement ?? {};
  return {
    before: career.read(before),
    after: career.read(after),
  };
}

function haul(desk: Desk, title: string, gained: (item: string) => number): unknown {
  const chips = materialsOf(desk).flatMap(({ id }) =>
    gained(id) > 0 ? chip(desk, id, `+${desk.host.strings.figure(gained(id))}`) : [],
  );
  if (chips.length === 0) return nothing;
  return html`<section class="haul">
    <h2>${title}</h2>
    <ul>
      ${chips}
    </ul>
  </section>`;
}

function portrait(picture: unknown, caption: string, name: string, about: string): unknown {
  return html`<section class="portrait">
    <div class="emblem">${picture}</div>
    <div>
      <h2><small>${caption}</small> ${name}</h2>
      <p>${about}</p>
    </div>
  </section>`;
}

function newPlants({ host, content, text }: Desk, { before, after }: Settlement<Profile>): unknown {
  const had = plantsOwned(content, before);
  return plantsOwned(content, after)
    .filter((id) => !had.includes(id))
    .map((id) => {
      const about = host.strings.text(rowOf(content.plants, id).about);
      return portrait(plantPicture(host, id), text('result.new-plant'), plantName(host, id), about);
    });
}

function intruder({ host, content, text }: Desk): unknown {
  const [first] = host.run.state.zombies.toSorted((a, b) => a.x - b.x);
  if (!first) return nothing;
  const { id, name, about } = rowOf(content.zombies, first.type);
  const { strings } = host;
  return portrait(zombiePicture(host, id), text('result.intruder'), strings.text(name), strings.text(about));
}

/** The campaign's figures depend on how a level ended. Another mode names its own. */
function figures(desk: Desk, card: ModeCard | undefined, metrics: Outcome['metrics']): unknown {
  const { host, menu, text } = desk;
  const { strings, beat } = host;
  const { score, tally, phase, wave } = host.run.state;
  const count = (value: number | undefined): string | undefined =>
    value === undefined ? undefined : strings.figure(value);
  const own = card?.figures.map((figure) => [
    strings.text(figure.name),
    figureText(desk, figure, metrics[figure.metric] ?? 0),
  ]);
  const lines = [
    [menu.text(menu.page?.isRecord ? 'result.record' : 'result.score'), count(score)],
    ...(own ?? [
      [text('result.kills'), count(tally.kills)],
      phase === 'won' ? [text('result.mowers'), count(tally.mowersLeft)] : [text('result.wave'), count(wave)],
    ]),
    [menu.text('result.beat'), count(beat)],
  ];
  return html`<ul class="figures">
    ${lines.map(([label, value]) =>
      value === undefined ? nothing : html`<li><b>${value}</b> ${label}</li>`,
    )}
  </ul>`;
}

function rank({ content, host, text }: Desk, { before, after }: Settlement<Profile>): unknown {
  const card = cardOf(content, host.run.state.level);
  const place = card && placeTaken(before, after, card.id);
  return place ? html`<p class="rank">${icon(Medal)}${text('fame.rank', { place })}</p>` : nothing;
}

/** How the run went, in the words of its mode. */
function verdict(desk: Desk, card: ModeCard, { result, metrics }: Outcome): unknown {
  const { strings } = desk.host;
  const [name, line] = [strings.text(card.name), card[result] ?? card.about];
  const level = levelTitle(desk.host);
  return portrait(poster(desk, card), level === name ? '' : name, level, strings.text(line, metrics));
}

export function resultPage(desk: Desk): unknown {
  const { host, menu, content, text, start } = desk;
  const { state } = host.run;
  const level = rowOf(content.levels, state.level);
  const { id } = level;
  const outcome = rules.outcome(content, state);
  if (!outcome) return nothing;
  const isWon = outcome.result === 'won';
  const card = campaignOf(content).includes(level) ? undefined : cardOf(content, id);
  const heading =
    !isWon && card?.ending ? host.strings.text(card.ending) : menu.text(isWon ? 'result.won' : 'result.lost');
  const settlement = settlementOf(desk);
  const { before, after } = settlement;
  const next = isWon && !isLocked(desk, id) ? levelAfter(content, id) : undefined;
  const endsCampaign = nextLevel(content, before) !== undefined && nextLevel(content, after) === undefined;
  const [loot, again] = [takings(state), (): void => start(id)];
  const rewards = earnedBetween(content, before, after).map((row) => rewardOf(content, row));
  const reward = (item: string): number => sumOf(rewards, (paid) => (paid.item === item ? paid.count : 0));
  const prize = (item: string): number =>
    countOf(after.materials, item) - countOf(before.materials, item) - reward(item);
  return html`<div class="result ${isWon ? 'victory' : 'defeat'}">
    <h1 class="painted">${heading}</h1>
    <div class="sheet board">
      <div class="story">
        ${
          card
            ? verdict(desk, card, outcome)
            : html`<p class="level">${levelTitle(host)}</p>
                ${isWon ? newPlants(desk, settlement) : intruder(desk)}`
        }
        ${endsCampaign ? html`<p class="finale">${text('result.finale')}</p>` : nothing}
        ${figures(desk, card, outcome.metrics)} ${rank(desk, settlement)}
        ${haul(desk, text(isWon ? 'result.loot' : 'result.loot-kept'), (item) => loot.get(item) ?? 0)}
        ${haul(desk, text('result.prize'), prize)} ${haul(desk, text('place.achievements'), reward)}
        ${levelNotes(desk, id)}
      </div>
      <div class="ways">
        ${next ? button(Play, text('result.next'), () => start(next.id), 'primary') : nothing}
        ${isWon ? nothing : button(RotateCcw, text('result.retry'), again, 'primary')} ${workshopButton(desk)}
        ${isWon ? button(RotateCcw, text('result.replay'), again) : nothing}
        ${button(MapIcon, text('result.menu'), menu.goHome, isWon && !next ? 'primary' : '')} ${toolRow(menu)}
      </div>
    </div>
  </div>`;
}
