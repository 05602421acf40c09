// An expert's feel for a lane: the fight played out roughly, a second at a time, from what is in sight.
import { healthLeft } from '../rules/damage.ts';
import { BITE_REACH, GIRTH, middleOf, PASSED, SIGHT_X } from '../rules/field.ts';
import type { PlantKit } from '../rules/kits.ts';
import type { Walker } from '../rules/state.ts';
import { speedOf } from '../rules/zombies.ts';
import type { Glance, Lane, Move } from './glance.ts';
import { damagePerSecond, reachFrom, roleOf } from './roles.ts';

const HORIZON_SECONDS = 70;
/** What it would pay, in sun: to keep a mower, to keep the house, and for each point of health that gets through. */
const MOWER_WORTH = 500;
const HOUSE_WORTH = 3000;
const LEAK_WORTH = 0.4;
/** A wall is there to be eaten, and a sun maker is worth more than its price. */
const WALL_SHARE = 0.3;
const SUN_MAKER_WORTH = 100;

export interface Forecast {
  /** In sun. */
  loss: number;
  /** Until the first plant that matters falls. */
  safeSeconds: number;
}

interface Defender {
  kit: PlantKit;
  x: number;
  reach: number;
  firepower: number;
  health: number;
  /** The second from which a mine is armed, or jaws are free. */
  readyAt: number;
}

interface Attacker {
  x: number;
  health: number;
  speed: number;
  bite: number;
  /** How many times faster it runs while it still has a vault, or 0. */
  vault: number;
  chilledUntil: number;
  chill: number;
}

function defender({ battle }: Glance, { kit, lane, column }: Move, isNew: boolean): Defender {
  const planted = isNew ? undefined : battle.plantAt(lane, column);
  const age = planted ? battle.secondsSince(planted.plantedAt) : 0;
  return {
    kit,
    x: middleOf(column),
    reach: Math.min(SIGHT_X, reachFrom(battle, kit, column) + GIRTH),
    firepower: damagePerSecond(kit),
    health: kit.health - (planted?.damage ?? 0),
    readyAt: kit.does.explode ? kit.does.explode.armSeconds - age : (planted?.attackSeconds ?? 0),
  };
}

function attacker({ battle }: Glance, walker: Walker): Attacker {
  const kit = battle.zombie(walker.type);
  const { vault, rage } = kit.does;
  // A reader is taken at the mean of its two tempers.
  const temper = rage && !walker.trickDone ? (1 + rage.factor) / 2 : 1;
  return {
    x: walker.x,
    health: healthLeft(kit, walker),
    speed: speedOf(kit, walker) * temper,
    bite: kit.bite * (rage?.factor ?? 1),
    vault: vault && !walker.trickDone ? vault.runFactor : 0,
    chilledUntil: walker.chillSeconds,
    chill: walker.chillFactor,
  };
}

function defend(plant: Defender, attackers: readonly Attacker[], second: number): void {
  const { explode, swallow, chill, fume, splash } = plant.kit.does;
  if (explode) {
    if (second < plant.readyAt) return;
    for (const zombie of attackers) {
      if (zombie.health <= 0 || zombie.vault > 0 || Math.abs(zombie.x - plant.x) > 0.75) continue;
      zombie.health -= explode.damage;
      plant.health = 0;
    }
    return;
  }
  let first: Attacker | undefined;
  for (const zombie of attackers) {
    if (zombie.health <= 0 || zombie.x + GIRTH < plant.x || zombie.x > plant.reach) continue;
    if (fume) zombie.health -= plant.firepower;
    else if (!first || zombie.x < first.x) first = zombie;
  }
  if (!first) return;
  if (swallow && second >= plant.readyAt) {
    first.health = 0;
    plant.readyAt = second + swallow.chewSeconds;
  }
  first.health -= plant.firepower;
  if (chill) [first.chilledUntil, first.chill] = [second + chill.seconds, chill.factor];
  if (!splash) return;
  for (const zombie of attackers)
    if (zombie !== first && Math.abs(zombie.x - first.x) <= splash.radius)
      zombie.health -= plant.firepower * splash.share;
}

/** Gives the plant that it finishes eating, if any. */
function advance(zombie: Attacker, defenders: readonly Defender[], second: number): Defender | undefined {
  const pace = second < zombie.chilledUntil ? zombie.chill : 1;
  const meal = defenders.find(
    ({ x, health }) => health > 0 && zombie.x <= x + BITE_REACH && zombie.x >= x - PASSED,
  );
  if (!meal) zombie.x -= zombie.speed * pace;
  else if (zombie.vault > 0) {
    zombie.x = meal.x - 2 * PASSED;
    zombie.speed /= zombie.vault;
    zombie.vault = 0;
  } else if ((meal.health -= zombie.bite * pace) <= 0) return meal;
  return undefined;
}

function worthOf(kit: PlantKit): number {
  const role = roleOf(kit);
  if (role === 'sun') return SUN_MAKER_WORTH;
  return role === 'wall' ? kit.cost * WALL_SHARE : kit.cost;
}

/** How a lane will fare as it stands, with one more plant, or without some of its zombies. */
export function forecast(
  glance: Glance,
  lane: Lane,
  change: { added?: Move; killed?: Walker[] } = {},
): Forecast {
  const { battle } = glance;
  const { added, killed } = change;
  const attackers = lane.zombies
    .filter(
      (walker) =>
        !battle.zombie(walker.type).does.raid && walker.activity !== 'flee' && !killed?.includes(walker),
    )
    .map((walker) => attacker(glance, walker));
  const defenders = lane.plants
    .filter(({ column }) => column !== added?.column)
    .map((plant) => defender(glance, plant, false));
  if (added) defenders.push(defender(glance, added, true));
  const result = { loss: 0, safeSeconds: HORIZON_SECONDS };
  const lose = (worth: number, second: number, matters: boolean): void => {
    result.loss += worth;
    if (matters) result.safeSeconds = Math.min(result.safeSeconds, second);
  };
  for (let second = 0; second < HORIZON_SECONDS && attackers.some(({ health }) => health > 0); second++) {
    for (const plant of defenders) if (plant.health > 0) defend(plant, attackers, second);
    for (const zombie of attackers) {
      if (zombie.health <= 0) continue;
      const eaten = advance(zombie, defenders, second);
      if (eaten) lose(worthOf(eaten.kit), second, worthOf(eaten.kit) >= SUN_MAKER_WORTH / 2);
      if (zombie.x > 0) continue;
      const hasMower = battle.state.mowers[lane.lane]?.status === 'parked';
      lose(hasMower ? MOWER_WORTH : HOUSE_WORTH, second, true);
      second = HORIZON_SECONDS;
      break;
    }
  }
  for (const { health } of attackers) result.loss += Math.max(0, health) * LEAK_WORTH;
  return result;
}
