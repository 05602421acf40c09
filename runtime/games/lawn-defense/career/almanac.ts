import type { Outcome, Setup } from '../../../sim/game.ts';
import type { AlmanacEntry, Plant, Profile, Zombie } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { plantAtTier, zombieKit } from '../rules/kits.ts';
import type { ZombieKit } from '../rules/kits.ts';
import { plantsOwned } from './campaign.ts';
import { countOf } from './materials.ts';
import { PLAIN, SECONDS, SHARE, SHOWN_STATS, STAT_NAMES, statOf } from './tier-changes.ts';
import type { ShownStat } from './tier-changes.ts';

type Format = Intl.NumberFormatOptions;

export interface Figure<Name> {
  name: Name;
  value: number;
  format: Format;
}

const walks = ({ does }: ZombieKit): boolean => !does.raid && !does.boss;

/** The string `almanac.NAME` labels each. */
const ZOMBIE_FIGURES = {
  health: [PLAIN, ({ health }) => health],
  armour: [PLAIN, ({ does }) => does.armour?.health],
  pace: [SECONDS, (kit) => (walks(kit) ? kit.secondsPerCell : undefined)],
  bite: [PLAIN, (kit) => (walks(kit) ? kit.bite : undefined)],
  run: [SHARE, ({ does }) => does.vault?.runFactor],
  rage: [SHARE, ({ does }) => does.rage?.factor],
  flee: [SECONDS, ({ does }) => does.flee?.afterSeconds],
  hang: [SECONDS, ({ does }) => does.raid?.hangSeconds],
  phases: [PLAIN, ({ does }) => does.boss?.phases.length],
  guard: [SHARE, ({ does }) => does.boss?.guard],
  score: [PLAIN, ({ score }) => score],
} satisfies Record<string, [Format, (kit: ZombieKit) => number | undefined]>;

type ZombieFigure = keyof typeof ZOMBIE_FIGURES;

export const ZOMBIE_FIGURE_NAMES = Object.keys(ZOMBIE_FIGURES) as ZombieFigure[];

export function zombieFigures(zombie: Zombie): Figure<ZombieFigure>[] {
  const kit = zombieKit(zombie);
  return ZOMBIE_FIGURE_NAMES.flatMap((name) => {
    const [format, read] = ZOMBIE_FIGURES[name];
    const value = read(kit);
    return value === undefined ? [] : { name, value, format };
  });
}

/** A free plant says so. Any other figure of 0 is something that the plant does not do. */
export function plantFigures(plant: Plant, tier: number): Figure<ShownStat>[] {
  const bred = plantAtTier(plant, tier);
  return STAT_NAMES.flatMap((name) => {
    const value = statOf(bred, name) ?? 0;
    return value === 0 && name !== 'cost' ? [] : { name, value, format: SHOWN_STATS[name] };
  });
}

export function entryOf({ catalog }: LawnContent, subject: string): AlmanacEntry | undefined {
  return [...catalog.rows('entry', 'lawn-defense/almanac').values()].find((row) => row.subject === subject);
}

export function isHidden(content: LawnContent, { met = [] }: Profile, zombie: string): boolean {
  return entryOf(content, zombie)?.secret === true && !met.includes(zombie);
}

/** The zombies of a run that the player had not met before it. */
export function strangersIn(
  { zombies }: LawnContent,
  { met = [] }: Profile,
  metrics: Outcome['metrics'],
): string[] {
  return [...zombies.keys()].filter((id) => countOf(metrics, `met.${id}`) > 0 && !met.includes(id));
}

export function meet(profile: Profile, zombies: readonly string[]): Profile {
  return zombies.length === 0
    ? profile
    : { ...profile, met: [...new Set([...(profile.met ?? []), ...zombies])] };
}

export function meetZombies(content: LawnContent, profile: Profile, _: Setup, { metrics }: Outcome): Profile {
  return meet(profile, strangersIn(content, profile, metrics));
}

export function entriesKnown(content: LawnContent, profile: Profile): number {
  return plantsOwned(content, profile).length + (profile.met?.length ?? 0);
}
