import { best } from '../../../sim/best.ts';
import { bombSpots, caughtBy, gunSpot } from './chores.ts';
import { forecast } from './forecast.ts';
import { BACK_TO_FRONT } from './glance.ts';
import type { Glance, Lane, Move } from './glance.ts';
import { roleOf } from './roles.ts';

/** A lane that stands to lose less sun than this is left alone. */
const TRIFLE = 40;
/** A gun goes on working afterwards, so only this share of its price counts against it. */
const LASTING_SHARE = 0.2;
/** A bomb is also missed while it recharges. */
const BOMB_SHARE = 1.6;
/** It waits with a bomb until harm is this near, so that more walk into it. */
const BOMB_SECONDS = 10;
/** It saves up for a better answer while harm is farther off than this. */
const SAVING_SECONDS = 8;

/** From this much firepower, a lane can wait for better things than a cheap gun. */
export const ESTABLISHED = 25;
/** A gun is cheap beside one that costs this many times as much. */
const FAR_DEARER = 3;

export interface Rescue {
  move: Move;
  /** The loss that it prevents, less its price. */
  gain: number;
  safeSeconds: number;
}

function placesFor(glance: Glance, kit: Move['kit'], lane: Lane): Move[] {
  const role = roleOf(kit);
  if (role === 'gun') return [gunSpot(glance, kit, lane) ?? []].flat();
  if (role !== 'wall' && role !== 'mine' && role !== 'biter') return [];
  return BACK_TO_FRONT.filter((column) => column > 0 && column < lane.frontX)
    .toReversed()
    .flatMap((column) => glance.spot(kit, lane.lane, [column]) ?? []);
}

function wastesCell({ hand }: Glance, { cost }: Move['kit'], { firepower }: Lane): boolean {
  const isCheap = cost > 0 && hand.some((kit) => roleOf(kit) === 'gun' && kit.cost >= cost * FAR_DEARER);
  return isCheap && firepower >= ESTABLISHED;
}

/** The card that does most for the lanes that will not hold as they are. */
export function bestRescue(glance: Glance): Rescue | undefined {
  const troubles = glance.lanes
    .filter(({ zombies }) => zombies.length > 0)
    .map((lane) => ({ lane, ...forecast(glance, lane) }))
    .filter(({ loss }) => loss >= TRIFLE);
  const savedByBomb = (move: Move): number => {
    const killed = caughtBy(glance, move);
    return troubles
      .filter(({ lane }) => killed.some((walker) => walker.lane === lane.lane))
      .reduce((sum, { lane, loss }) => sum + loss - forecast(glance, lane, { killed }).loss, 0);
  };
  const rescues = troubles.flatMap(({ lane, loss, safeSeconds }) =>
    glance.charged.flatMap((kit): Rescue[] => {
      const role = roleOf(kit);
      if (role === 'bomb' && safeSeconds > BOMB_SECONDS) return [];
      if (role === 'gun' && safeSeconds > SAVING_SECONDS && wastesCell(glance, kit, lane)) return [];
      const share = role === 'bomb' ? BOMB_SHARE : role === 'gun' || role === 'biter' ? LASTING_SHARE : 1;
      return (role === 'bomb' ? bombSpots(glance, kit, lane) : placesFor(glance, kit, lane))
        .filter(
          (move) =>
            glance.canAfford(move) ||
            (safeSeconds > SAVING_SECONDS &&
              glance.priceOf(move) <= glance.battle.state.sun + safeSeconds * glance.income()),
        )
        .map((move) => {
          const saved =
            role === 'bomb' ? savedByBomb(move) : loss - forecast(glance, lane, { added: move }).loss;
          return { move, gain: saved - glance.priceOf(move) * share, safeSeconds };
        });
    }),
  );
  return best(
    rescues.filter(({ gain }) => gain > 0),
    // A bargain comes before a cure that takes all the sun, and a near danger before a far one.
    ({ gain, move, safeSeconds }) =>
      gain / (glance.priceOf(move) + TRIFLE * 2) / (safeSeconds + SAVING_SECONDS * 2),
  );
}
