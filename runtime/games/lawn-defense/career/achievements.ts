import { rowOf } from '../../../content/catalog.ts';
import { isRecord, toPath, valueAt } from '../../../content/pointer.ts';
import type { Outcome, Setup } from '../../../sim/game.ts';
import type { Achievement, Profile, RunGoal } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { banked } from '../rules/drops.ts';
import { tierOf } from '../rules/kits.ts';
import { countOf, deposit } from './materials.ts';
import { addToTotals, statOf, totalOf, withStats } from './stats.ts';

type Metrics = Outcome['metrics'];

export function achievementsOf({ catalog }: LawnContent): Achievement[] {
  return [...catalog.rows('achievement', 'lawn-defense/achievements').values()];
}

export function isEarned({ achievements = [] }: Profile, { id }: Achievement): boolean {
  return achievements.includes(id);
}

function sizeOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return Array.isArray(value) || isRecord(value) ? Object.keys(value).length : 0;
}

export function targetOf({ goal }: Achievement): number {
  return goal.type === 'levels' ? goal.levels.length : goal.count;
}

/** How far the player has come. It may lie beyond the target. */
export function figureOf(content: LawnContent, profile: Profile, { id, goal }: Achievement): number {
  switch (goal.type) {
    case 'total':
      return totalOf(content, profile, goal.metric, goal.modes);
    case 'run':
      return statOf(profile, `best/${id}`);
    case 'levels':
      return goal.levels.filter((level) => profile.cleared.includes(level)).length;
    case 'tiers':
      return [...content.plants.values()].filter((plant) => tierOf(plant, profile.upgrades) >= goal.tier)
        .length;
    case 'profile':
      return sizeOf(valueAt(profile, toPath(goal.pointer)));
  }
}

function figureIn({ metric, modes, won, without }: RunGoal, mode: string, metrics: Metrics): number {
  const counts =
    (modes.length === 0 || modes.includes(mode)) &&
    (!won || countOf(metrics, 'wins') > 0) &&
    without.every((barred) => countOf(metrics, barred) === 0);
  return counts ? countOf(metrics, metric) : 0;
}

/** The profile with a run's metrics added to its totals and bests. */
export function withRun(content: LawnContent, profile: Profile, level: string, metrics: Metrics): Profile {
  const { mode } = rowOf(content.levels, level);
  const bests = achievementsOf(content)
    .map(({ id, goal }) => [`best/${id}`, goal.type === 'run' ? figureIn(goal, mode, metrics) : 0] as const)
    .filter(([key, figure]) => figure > statOf(profile, key));
  return withStats(addToTotals(profile, mode, metrics), bests);
}

export function countRun(
  content: LawnContent,
  profile: Profile,
  { level }: Setup,
  outcome: Outcome,
): Profile {
  const { result, score, metrics, unranked } = outcome;
  return unranked
    ? profile
    : withRun(content, profile, level, { ...metrics, score, wins: Number(result === 'won') });
}

/** Reached, and not yet paid. */
export function achievementsDue(content: LawnContent, profile: Profile): Achievement[] {
  return achievementsOf(content).filter(
    (row) => !isEarned(profile, row) && figureOf(content, profile, row) >= targetOf(row),
  );
}

/** As the store keeps it: a diamond is so many coins. */
export function rewardOf(content: LawnContent, { reward }: Achievement): { item: string; count: number } {
  return banked(content, reward.item, reward.count);
}

/** What is earned already is not paid again, whoever asks. */
export function award(content: LawnContent, profile: Profile, due: readonly Achievement[]): Profile {
  const fresh = due.filter((row) => !isEarned(profile, row));
  if (fresh.length === 0) return profile;
  const rewards = fresh.map((row) => rewardOf(content, row)).map(({ item, count }) => [item, count] as const);
  const achievements = [...(profile.achievements ?? []), ...fresh.map(({ id }) => id)];
  return { ...deposit(profile, rewards), achievements };
}

export function awardDue(content: LawnContent, profile: Profile): Profile {
  return award(content, profile, achievementsDue(content, profile));
}

export function earnedBetween(content: LawnContent, before: Profile, after: Profile): Achievement[] {
  return achievementsOf(content).filter((row) => isEarned(after, row) && !isEarned(before, row));
}
