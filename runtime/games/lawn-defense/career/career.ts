import { readProfile } from '../../../sim/career.ts';
import type { Career, Outcome, Setup } from '../../../sim/game.ts';
import { rollLoot } from '../../../sim/loot.ts';
import { createStream } from '../../../sim/random.ts';
import { schemas } from '../generated/schemas.js';
import type { Options, Profile } from '../generated/types.ts';
import { plantsReached } from '../rules/cards.ts';
import { wavesOf } from '../rules/content.ts';
import type { LawnContent } from '../rules/content.ts';
import { banked } from '../rules/drops.ts';
import type { LawnState } from '../rules/state.ts';
import { awardDue, countRun } from './achievements.ts';
import { meetZombies } from './almanac.ts';
import { isOpen, nextLevel, plantsOwned } from './campaign.ts';
import { enterFame } from './fame.ts';
import { countOf, deposit, takings } from './materials.ts';
import { buy, offers } from './upgrades.ts';

function options(content: LawnContent, profile: Profile, level: string): Partial<Options> {
  const reached = plantsReached(content, level);
  const unlocked = plantsOwned(content, profile).filter((plant) => !reached.includes(plant));
  return { upgrades: profile.upgrades, unlocked };
}

/** Only the first win of an open level counts. A link may lead to a locked one, which plays all the same. */
function clearLevel(
  content: LawnContent,
  profile: Profile,
  { level, seed }: Setup,
  outcome: Outcome,
): Profile {
  if (outcome.result !== 'won' || profile.cleared.includes(level) || !isOpen(content, profile, level))
    return profile;
  const { firstWinLoot } = wavesOf(content, level);
  const stream = createStream(seed, 'first-win', level);
  const prize = (firstWinLoot === undefined ? [] : rollLoot(content.loot, firstWinLoot, stream))
    .map(({ item, count }) => banked(content, item, count))
    .map(({ item, count }) => [item, count] as const);
  return { ...deposit(profile, prize), cleared: [...profile.cleared, level] };
}

type Step = (content: LawnContent, profile: Profile, setup: Setup, outcome: Outcome, now: number) => Profile;

/** What an outcome does to a profile, in this order. */
const SETTLING: readonly Step[] = [
  // The campaign comes first, as later steps may ask what is cleared.
  clearLevel,
  enterFame,
  meetZombies,
  countRun,
  // Last, so that achievements see all that the run has brought.
  awardDue,
];

function settle(content: LawnContent, profile: Profile, setup: Setup, outcome: Outcome, now = 0): Profile {
  return SETTLING.reduce((settled, step) => step(content, settled, setup, outcome, now), profile);
}

export const career: Career<LawnContent, LawnState, Profile> = {
  read: (progress) => readProfile(schemas['lawn-defense/profile'], progress) as Profile,
  nextLevel,
  options,
  takings,
  deposit,
  holdings: ({ materials }) => new Map(Object.entries(materials)),
  summary: ({ resources }, { cleared, materials }) => ({
    levelsWon: cleared.length,
    purse: [...resources.values()]
      .filter(({ worth }) => !worth)
      .map(({ id, name }) => [name, countOf(materials, id)]),
  }),
  settle,
  offers,
  buy,
};
