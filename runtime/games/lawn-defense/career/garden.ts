// What time does to the Zen Garden: wishes come, grown plants drop coins, and the snail gathers them.
import type {
  GardenDocument,
  GardenPlot,
  GardenStage,
  GardenWish,
  PottedPlant,
  Profile,
} from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { readClock, startClock } from './garden-clock.ts';
import type { Passage } from './garden-clock.ts';
import { deposit } from './materials.ts';
import { countDeed } from './stats.ts';

export type Gardener = Profile & { garden: GardenPlot };

export function gardenOf({ catalog }: LawnContent): GardenDocument {
  return catalog.document(catalog.nameOf('garden'), 'lawn-defense/garden');
}

/** Counts round and round a list that its schema never lets be empty. */
export function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('A list of the garden is empty.');
  return item;
}

export function plantIn({ plants }: GardenPlot, pot: number): PottedPlant | undefined {
  return plants.find((plant) => plant.pot === pot);
}

export function isGrown({ stages }: GardenDocument, { stage }: PottedPlant): boolean {
  return stage >= stages.length - 1;
}

/** Content may have lost stages since the plant was stored. */
export function stageOf({ stages }: GardenDocument, { stage }: PottedPlant): GardenStage {
  return nth(stages, Math.min(stage, stages.length - 1));
}

/** What it wants next, and how long it is until it does. */
export function wishOf(garden: GardenDocument, plant: PottedPlant): GardenWish & { inSeconds: number } {
  const { wishes } = stageOf(garden, plant);
  const wish = nth(wishes, plant.granted);
  return { ...wish, inSeconds: Math.max(0, wish.afterSeconds - plant.restedSeconds) };
}

export function payDrops({ coins }: GardenDocument, profile: Profile, drops: number): Profile {
  if (drops === 0) return profile;
  const count = drops * coins.worth;
  return countDeed(deposit(profile, [[coins.item, count]]), 'garden.coins', count);
}

/** The profile as it stands at a time, in milliseconds since 1970, with what the snail has gathered paid in. */
export function gardenAt(garden: GardenDocument, profile: Profile, now: number): Gardener {
  const plot = profile.garden ?? { clock: startClock(now), plants: [], snailAt: 0, chocolateSeconds: 0 };
  const { pots, snail, coins } = garden;
  const passage = readClock(plot.clock, now, coins.awayHours * 3600);
  const hastySeconds = Math.min(passage.seconds, plot.chocolateSeconds);
  const chocolateSeconds = plot.chocolateSeconds - hastySeconds;
  const crawled = (passage.seconds + hastySeconds * (snail.chocolate.speed - 1)) / snail.secondsPerPot;
  const snailAt = (plot.snailAt + crawled) % pots.length;
  const secondsPerPot = snail.secondsPerPot / (chocolateSeconds > 0 ? snail.chocolate.speed : 1);

  let gathered = 0;
  const plants = plot.plants.map((plant) => {
    // A plant whose pot has left the content waits for it to come back.
    if (plant.pot >= pots.length) return plant;
    const aged = age(garden, plant, passage);
    const potsSince = (snailAt - plant.pot + pots.length) % pots.length;
    if (potsSince >= crawled) return aged;
    // What fell after the snail last came by is still there.
    const paidSeconds = Math.max(0, passage.paidSeconds - potsSince * secondsPerPot);
    const { drops } = age(garden, plant, { seconds: 0, paidSeconds });
    gathered += drops;
    return { ...aged, drops: aged.drops - drops };
  });
  return {
    ...payDrops(garden, profile, gathered),
    garden: { ...plot, clock: passage.clock, plants, snailAt, chocolateSeconds },
  };
}

/** A grown plant's wishes pay, so like its coins they come only with time that is paid. */
function age(
  garden: GardenDocument,
  plant: PottedPlant,
  { seconds, paidSeconds }: Omit<Passage, 'clock'>,
): PottedPlant {
  if (!isGrown(garden, plant)) return { ...plant, restedSeconds: plant.restedSeconds + seconds };
  const { everySeconds } = garden.coins;
  const ripeSeconds = plant.ripeSeconds + paidSeconds;
  return {
    ...plant,
    restedSeconds: plant.restedSeconds + paidSeconds,
    ripeSeconds: ripeSeconds % everySeconds,
    drops: plant.drops + Math.floor(ripeSeconds / everySeconds),
  };
}

/** Whether a plant wishes for something. */
export function wantsTending(content: LawnContent, profile: Profile, now: number): boolean {
  if (!profile.garden || content.catalog.namesOf('garden').length === 0) return false;
  const garden = gardenOf(content);
  const { plants } = gardenAt(garden, profile, now).garden;
  return plants.some((plant) => plant.pot < garden.pots.length && wishOf(garden, plant).inSeconds === 0);
}
