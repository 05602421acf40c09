import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { Check } from 'lucide';
import { icon } from '../../../../stage/icon.ts';
import { achievementsOf, figureOf, isEarned, rewardOf, targetOf } from '../../career/achievements.ts';
import { noteSeen, seenAt } from '../../career/stats.ts';
import type { Achievement } from '../../generated/types.ts';
import { achievementPicture } from '../pictures.ts';
import './achievements.css';
import type { Desk, Screen } from './desk.ts';
import { chip, placePage } from './parts.ts';

function bar(label: string, figure: number, target: number): unknown {
  return html`<progress aria-label=${label} value=${figure} max=${target}></progress>`;
}

function card(desk: Desk, row: Achievement, isNew: boolean): unknown {
  const { host, content, profile, text } = desk;
  const { strings } = host;
  const [earned, target, name] = [isEarned(profile, row), targetOf(row), strings.text(row.name)];
  const figure = earned ? target : Math.min(target, Math.floor(figureOf(content, profile, row)));
  const { item, count } = rewardOf(content, row);
  return html`<li class="feat paper ${classMap({ earned })}">
    <div class="emblem">
      ${achievementPicture(host, row)} ${earned ? html`<span class="tick">${icon(Check)}</span>` : nothing}
    </div>
    <h2>${name} ${isNew ? html`<mark>${text('achievement.new')}</mark>` : nothing}</h2>
    <p>${strings.text(row.about, { count: strings.figure(target) })}</p>
    <div class="way">
      ${bar(name, figure, target)}
      <span
        >${earned ? text('achievement.done') : `${strings.figure(figure)} / ${strings.figure(target)}`}</span
      >
      <ul aria-label=${text('achievement.reward')}>
        ${chip(desk, item, strings.figure(count))}
      </ul>
    </div>
  </li>`;
}

/** Those earned since the last visit come first. */
function page(desk: Desk, seen: number): unknown {
  const { content, profile, text } = desk;
  const rows = achievementsOf(content);
  const unseen = profile.achievements?.slice(seen) ?? [];
  const isNew = ({ id }: Achievement): boolean => unseen.includes(id);
  const count = rows.filter((row) => isEarned(profile, row)).length;
  const tally = text('achievement.tally', { count, most: rows.length });
  return placePage(
    desk,
    { look: 'achievements', title: 'place.achievements' },
    html`<div class="cabinet wood">
      <p class="tally"><b>${tally}</b> ${bar(tally, count, rows.length)}</p>
      <ul class="feats" tabindex="0" data-first aria-label=${text('place.achievements')}>
        ${rows.toSorted((a, b) => Number(isNew(b)) - Number(isNew(a))).map((row) => card(desk, row, isNew(row)))}
      </ul>
    </div>`,
  );
}

export function open({ profile, change }: Desk): Screen {
  const [seen, earned] = [seenAt(profile, 'achievements'), profile.achievements?.length ?? 0];
  if (earned > seen) void change((stored) => noteSeen(stored, 'achievements', earned));
  return { page: (desk) => page(desk, seen) };
}
