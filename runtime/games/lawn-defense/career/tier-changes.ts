import type { Plant } from '../generated/types.ts';
import { plantAtTier } from '../rules/kits.ts';

export const PLAIN = { maximumFractionDigits: 2 } as const;
export const SECONDS = { ...PLAIN, style: 'unit', unit: 'second', unitDisplay: 'narrow' } as const;
export const SHARE = { style: 'percent' } as const;

/** The figures that a player cares about, named as modifiers name them. The string `stat.NAME` labels each. */
export const SHOWN_STATS = {
  cost: PLAIN,
  health: PLAIN,
  rechargeSeconds: SECONDS,
  damage: PLAIN,
  sun: PLAIN,
  intervalSeconds: SECONDS,
  'shoot.count': PLAIN,
  range: PLAIN,
  extraChance: SHARE,
  armSeconds: SECONDS,
  columns: PLAIN,
  chewSeconds: SECONDS,
  extraSun: PLAIN,
  'swallow.count': PLAIN,
  'crit.chance': SHARE,
  'pierce.share': SHARE,
  'splash.share': SHARE,
  'chill.seconds': SECONDS,
  'freeze.chance': SHARE,
  'burn.damagePerSecond': PLAIN,
  'lava.seconds': SECONDS,
  'grow.seconds': SECONDS,
  'heal.amount': PLAIN,
  'absorb.share': SHARE,
  'thorns.share': SHARE,
  'bust.seconds': SECONDS,
  'hasten.factor': SHARE,
  'light.radius': PLAIN,
} as const satisfies Record<string, Intl.NumberFormatOptions>;

export type ShownStat = keyof typeof SHOWN_STATS;

export interface TierChange {
  stat: ShownStat;
  /** Undefined for what the tier brings anew. */
  before: number | undefined;
  after: number;
}

export const STAT_NAMES = Object.keys(SHOWN_STATS) as ShownStat[];

export function statOf(plant: Plant, name: string): number | undefined {
  const parts = [{ ...plant, type: '' }, ...plant.behaviours];
  const fields = parts.flatMap((part) =>
    Object.entries(part).filter(([field]) => name === field || name === `${part.type}.${field}`),
  );
  return fields.map(([, value]): unknown => value).findLast((value) => typeof value === 'number');
}

/** What a tier changes from the one before, worked out as the rules do. */
export function tierChanges(plant: Plant, tier: number): TierChange[] {
  const [lower, upper] = [plantAtTier(plant, tier - 1), plantAtTier(plant, tier)];
  return STAT_NAMES.flatMap((stat) => {
    const [before, after] = [statOf(lower, stat), statOf(upper, stat)];
    return after === undefined || after === before ? [] : { stat, before, after };
  });
}
