// Rows as a run uses them: with the player's tiers and perks applied, and their behaviours at hand by type.
import { applyModifiers } from '../../../sim/modifiers.ts';
import { clamp } from '../../../sim/portable-math.ts';
import type {
  Perk,
  Plant,
  PlantBehaviour,
  PlantModifier,
  Relic,
  RulesDocument,
  Zombie,
  ZombieBehaviour,
} from '../generated/types.ts';
import type { LawnContent } from './content.ts';

export type Upgrades = Readonly<Record<string, number>>;
type ByType<B extends { type: string }> = { [Type in B['type']]: Extract<B, { type: Type }> | undefined };

export interface PlantKit extends Plant {
  /** From 1. */
  tier: number;
  does: ByType<PlantBehaviour>;
  /** Its entry in the tally, joined once and not on every hit. */
  damageKey: string;
}

export interface ZombieKit extends Zombie {
  does: ByType<ZombieBehaviour>;
}

export type PlayerStats = RulesDocument['player'];

// Every kit has every key, in one order: the engine then reads them as fast as fields of a class.
const NO_PLANT_BEHAVIOURS: ByType<PlantBehaviour> = {
  shoot: undefined,
  lob: undefined,
  fume: undefined,
  swallow: undefined,
  crit: undefined,
  pierce: undefined,
  splash: undefined,
  chill: undefined,
  freeze: undefined,
  burn: undefined,
  chain: undefined,
  leech: undefined,
  taint: undefined,
  resonate: undefined,
  explode: undefined,
  lava: undefined,
  produce: undefined,
  grow: undefined,
  heal: undefined,
  absorb: undefined,
  thorns: undefined,
  regrow: undefined,
  bust: undefined,
  carry: undefined,
  hasten: undefined,
  light: undefined,
};

const NO_ZOMBIE_BEHAVIOURS: ByType<ZombieBehaviour> = {
  armour: undefined,
  vault: undefined,
  rage: undefined,
  flee: undefined,
  raid: undefined,
  boss: undefined,
};

function byType<B extends { type: string }>(none: ByType<B>, behaviours: readonly B[]): ByType<B> {
  return { ...none, ...Object.fromEntries(behaviours.map((behaviour) => [behaviour.type, behaviour])) };
}

export function levelOf(upgrades: Upgrades, id: string): number {
  return Object.hasOwn(upgrades, id) ? (upgrades[id] ?? 0) : 0;
}

/** A save may hold a tier or a level that content no longer has. It then counts as the highest there is. */
export function tierOf(plant: Plant, upgrades: Upgrades): number {
  return clamp(levelOf(upgrades, plant.id), 1, plant.tiers.length + 1);
}

/** Of perks or relics, each at the level that is held. */
export function heldModifiers(rows: Iterable<Perk | Relic>, held: Upgrades): PlantModifier[] {
  return [...rows].flatMap(({ id, levels }) => levels.slice(0, levelOf(held, id)).at(-1)?.modifiers ?? []);
}

export function perkModifiers({ perks }: LawnContent, upgrades: Upgrades): PlantModifier[] {
  return heldModifiers(perks.values(), upgrades);
}

export function tierModifiers(plant: Plant, tier: number): PlantModifier[] {
  return plant.tiers.slice(0, tier - 1).flatMap(({ modifiers }) => modifiers);
}

export function plantAtTier(plant: Plant, tier: number, perks: readonly PlantModifier[] = []): Plant {
  return applyModifiers<PlantBehaviour, Plant>(plant, [...tierModifiers(plant, tier), ...perks]);
}

export function plantKit(plant: Plant, tier: number, perks: readonly PlantModifier[] = []): PlantKit {
  const { id, name, about, scene, ground, nocturnal, startsCharged, firstLevel, tiers } = plant;
  const { cost, rechargeSeconds, health, behaviours } = plantAtTier(plant, tier, perks);
  // A spread would give kits as many shapes as their rows have orders of keys, and slow every tick.
  return {
    id,
    name,
    about,
    scene,
    ground,
    nocturnal,
    startsCharged,
    firstLevel,
    tiers,
    cost,
    rechargeSeconds,
    health,
    behaviours,
    tier,
    does: byType(NO_PLANT_BEHAVIOURS, behaviours),
    damageKey: `damage.${id}`,
  };
}

/** With more health in its body and its armour alike. */
export function toughened(zombie: Zombie, factor: number): Zombie {
  const behaviours = zombie.behaviours.map((behaviour) =>
    behaviour.type === 'armour' ? { ...behaviour, health: behaviour.health * factor } : behaviour,
  );
  return { ...zombie, health: zombie.health * factor, behaviours };
}

export function zombieKit(zombie: Zombie): ZombieKit {
  const { id, name, about, scene, health, secondsPerCell, bite, lanes, points, score, loot, behaviours } =
    zombie;
  const does = byType(NO_ZOMBIE_BEHAVIOURS, behaviours);
  return {
    id,
    name,
    about,
    scene,
    health,
    secondsPerCell,
    bite,
    lanes,
    points,
    score,
    loot,
    behaviours,
    does,
  };
}

export function playerStats({ rules }: LawnContent, perks: readonly PlantModifier[]): PlayerStats {
  const stats = perks.filter((modifier) => modifier.type !== 'grant');
  const { id: _, ...player } = applyModifiers({ id: '', ...rules.player }, stats);
  return player;
}

/** Body and armour together. */
export function fullHealth(kit: ZombieKit): number {
  return kit.health + (kit.does.armour?.health ?? 0);
}
