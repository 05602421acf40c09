import { sumOf } from '../../../runtime/sim/sums.ts';
import { TICKS_PER_SECOND } from '../../../runtime/sim/time.ts';
import { counted } from '../../ui/wording.ts';
import type { CareerResult, Visit } from './career.ts';
import { estimateText, measureText, WIN_RATE } from './measures.ts';
import { meanEstimate, quantile, rateEstimate } from '../statistics.ts';
import type { Estimate } from '../statistics.ts';

/** The figures of a level are of the careers that reached it. */
export interface LevelFigures {
  level: string;
  tries: Estimate;
  purchases: Estimate;
}

export interface ResourceFigures {
  item: string;
  /** For each level, the total since the career began. */
  earned: Estimate[];
  spent: Estimate[];
  /** Of all that was earned in all careers. */
  spentShare: number;
}

/** When an upgrade was first bought. Places count levels from 0. */
export interface UpgradeFigures {
  offer: string;
  careers: number;
  earliest: number;
  median: number;
  latest: number;
}

export interface CareerSummary {
  finished: Estimate;
  losses: Estimate;
  minutes: Estimate;
  levels: LevelFigures[];
  resources: ResourceFigures[];
  /** In the order that they are usually bought. */
  upgrades: UpgradeFigures[];
}

/** A resource of which less than this is spent is said to pile up. */
const IDLE_SHARE = 0.5;

function upgradesOf(careers: readonly CareerResult[]): UpgradeFigures[] {
  const offers = new Set(careers.flatMap(({ visits }) => visits.flatMap(({ bought }) => bought)));
  return [...offers]
    .map((offer) => {
      const places = careers
        .map(({ visits }) => visits.findIndex(({ bought }) => bought.includes(offer)))
        .filter((place) => place >= 0);
      const at = (share: number): number => Math.round(quantile(places, share));
      return { offer, careers: places.length, earliest: at(0), median: at(0.5), latest: at(1) };
    })
    .toSorted((a, b) => a.median - b.median || a.latest - b.latest || a.offer.localeCompare(b.offer));
}

export function summarizeCareers(careers: readonly CareerResult[]): CareerSummary {
  const all = careers.flatMap(({ visits }) => visits);
  const levels = [...new Set(all.map(({ level }) => level))];
  /** For each level, each career that reached it, as far as that. */
  const ways = levels.map((level) =>
    careers
      .map(({ visits }) => visits.slice(0, visits.findIndex((visit) => visit.level === level) + 1))
      .filter((way) => way.length > 0),
  );
  const mean = (lists: readonly Visit[][], figure: (visit: Visit) => number): Estimate =>
    meanEstimate(lists.map((visits) => sumOf(visits, figure)));
  const whole = careers.map(({ visits }) => visits);
  const items = [...new Set(all.flatMap(({ earned }) => [...earned.keys()]))].toSorted();
  return {
    finished: rateEstimate(whole.filter((visits) => visits.every(({ isWon }) => isWon)).length, whole.length),
    losses: mean(whole, ({ tries, isWon }) => tries.length - Number(isWon)),
    minutes: mean(whole, ({ ticks }) => ticks / TICKS_PER_SECOND / 60),
    levels: levels.map((level) => {
      const visits = all.filter((visit) => visit.level === level);
      return {
        level,
        tries: meanEstimate(visits.map(({ tries }) => tries.length)),
        purchases: meanEstimate(visits.map(({ bought }) => bought.length)),
      };
    }),
    resources: items.map((item) => {
      const earned = (visit: Visit): number => visit.earned.get(item) ?? 0;
      const spent = (visit: Visit): number => visit.spent.get(item) ?? 0;
      return {
        item,
        earned: ways.map((way) => mean(way, earned)),
        spent: ways.map((way) => mean(way, spent)),
        spentShare: sumOf(all, spent) / sumOf(all, earned),
      };
    }),
    upgrades: upgradesOf(careers),
  };
}

export function careerSentence(bot: string, { finished, losses, levels }: CareerSummary): string {
  const done = Math.round(finished.value * finished.count);
  const outcome = `${bot} finishes ${done} of ${counted(finished.count, 'career')}`;
  if (losses.value === 0) return `${outcome}, and never loses a run.`;
  const [hardest] = levels.toSorted((a, b) => b.tries.value - a.tries.value);
  const [low, high] = losses.interval;
  const lost = estimateText('losses', {
    ...losses,
    interval: [low > -Infinity ? Math.max(0, low) : low, high],
  });
  return `${outcome}. Runs lost in a career: ${lost}, with the most tries on ${hardest?.level}.`;
}

/** What a designer should know of the resources, where upgrades were bought. */
export function resourceSentence({ resources, upgrades }: CareerSummary): string {
  if (upgrades.length === 0) return 'Nothing is bought.';
  const idle = resources
    .filter(({ spentShare }) => spentShare < IDLE_SHARE)
    .map(({ item, spentShare }) => `${item} (${measureText(WIN_RATE, spentShare)} spent)`);
  if (idle.length === 0) return 'At least half of every resource is spent.';
  return `Piling up: ${idle.join(', ')}.`;
}
