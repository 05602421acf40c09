// What a player does in the Zen Garden.
import type { Refusal } from '../../../sim/game.ts';
import { createStream, shuffled } from '../../../sim/random.ts';
import type { GardenDocument, GardenPrice, PottedPlant, Profile } from '../generated/types.ts';
import { gardenAt, isGrown, nth, payDrops, plantIn, stageOf, wishOf } from './garden.ts';
import type { Gardener } from './garden.ts';
import { countOf, deposit } from './materials.ts';
import { countDeed } from './stats.ts';

export type Chore =
  | { type: 'sow' | 'collect' | 'dig'; pot: number }
  | { type: 'care'; pot: number; tool: string }
  | { type: 'chocolate' };

/** Time passes first, so a chore acts on the garden as it is now, whichever tab last tended it. */
export function doChore(
  garden: GardenDocument,
  stored: Profile,
  chore: Chore,
  now: number,
): Profile | Refusal {
  const profile = gardenAt(garden, stored, now);
  if (chore.type === 'chocolate') return feedSnail(garden, profile);
  const plant = plantIn(profile.garden, chore.pot);
  if (chore.type === 'sow')
    return plant ? { reason: 'garden.pot-taken' } : sow(garden, profile, chore.pot, now);
  if (!plant) return { reason: 'garden.pot-empty' };
  if (chore.type === 'care') return care(garden, profile, plant, chore.tool);
  const left = chore.type === 'dig' ? undefined : { ...plant, drops: 0 };
  return payDrops(garden, repot(profile, chore.pot, left), plant.drops);
}

export function canPay({ materials }: Profile, price: GardenPrice | undefined): boolean {
  return !price || countOf(materials, price.item) >= price.count;
}

function paying(profile: Profile, price: GardenPrice | undefined): Profile | Refusal {
  if (!canPay(profile, price)) return { reason: 'refusal.needs-materials' };
  return price ? deposit(profile, [[price.item, -price.count]]) : profile;
}

function repot(profile: Gardener, pot: number, plant: PottedPlant | undefined): Profile {
  const others = profile.garden.plants.filter((other) => other.pot !== pot);
  return { ...profile, garden: { ...profile.garden, plants: plant ? [...others, plant] : others } };
}

function sow({ seedling }: GardenDocument, profile: Gardener, pot: number, now: number): Profile | Refusal {
  const lacking = seedling.plants.filter((id) => !profile.garden.plants.some(({ plant }) => plant === id));
  const stream = createStream(String(now), 'seedling', pot);
  const plant = nth(shuffled(stream, lacking.length > 0 ? lacking : seedling.plants), 0);
  const sprout = { pot, plant, stage: 0, granted: 0, restedSeconds: 0, ripeSeconds: 0, drops: 0 };
  return paying(countDeed(repot(profile, pot, sprout), 'garden.sown'), seedling.price);
}

function care(
  garden: GardenDocument,
  profile: Gardener,
  plant: PottedPlant,
  tool: string,
): Profile | Refusal {
  const wish = wishOf(garden, plant);
  if (wish.inSeconds > 0) return { reason: 'garden.content' };
  if (wish.tool !== tool) return { reason: 'garden.other-wish' };
  const granted = plant.granted + 1;
  const grows = !isGrown(garden, plant) && granted >= stageOf(garden, plant).wishes.length;
  const tended = {
    ...plant,
    ...(grows ? { stage: plant.stage + 1, granted: 0 } : { granted }),
    restedSeconds: 0,
    drops: plant.drops + wish.drops,
  };
  const cared = countDeed(repot(profile, plant.pot, tended), 'garden.wishes');
  const { price } = garden.tools.find(({ id }) => id === tool) ?? {};
  return paying(grows && isGrown(garden, tended) ? countDeed(cared, 'garden.grown') : cared, price);
}

function feedSnail({ snail: { chocolate } }: GardenDocument, profile: Gardener): Profile | Refusal {
  if (profile.garden.chocolateSeconds > 0) return { reason: 'garden.snail-full' };
  const fed = { ...profile, garden: { ...profile.garden, chocolateSeconds: chocolate.seconds } };
  return paying(countDeed(fed, 'garden.chocolates'), chocolate.price);
}
