import { best } from '../../../sim/best.ts';
import type { Stream } from '../../../sim/random.ts';
import { sumOf } from '../../../sim/sums.ts';
import { behind, bustGrave, counterBall, gunSpot, lightFog, plantSun, wallSpot } from './chores.ts';
import { chooseDeck, strengthOf } from './deck.ts';
import { gardener } from './gardener.ts';
import type { LawnBot } from './gardener.ts';
import type { Glance, Lane, Move } from './glance.ts';
import { bestRescue, ESTABLISHED } from './rescue.ts';
import { hitsSlope, roleOf } from './roles.ts';

/** How many sun makers it wants. */
const SUN_MAKERS = 12;
/** Sun comes first while harm is farther off than this. */
const CALM_SECONDS = 20;
/** A gun dearer than this is waited for only once every lane is established. */
const LONG_WAIT_SUN = 250;

function strengthIn({ plants }: Lane): number {
  return sumOf(plants, ({ kit }) => strengthOf(kit));
}

/** The strongest gun for the weakest lane. A lane's second chiller adds no chill. */
function addGun(glance: Glance, budget: number): Move | undefined {
  for (const lane of glance.lanes.toSorted((a, b) => strengthIn(a) - strengthIn(b))) {
    const isChilled = lane.plants.some(({ kit }) => kit.does.chill);
    const moves = glance
      .cards('gun')
      .filter(({ cost, does }) => cost > 0 && !(isChilled && does.chill))
      .flatMap((kit) => gunSpot(glance, kit, lane) ?? []);
    const move = best(
      moves.filter((gun) => glance.priceOf(gun) <= budget),
      ({ kit }) => strengthOf(kit),
    );
    if (moves.length > 0) return move;
  }
  return undefined;
}

function addFreeGun(glance: Glance): Move | undefined {
  const kit = glance.cards('gun').find(({ cost }) => cost === 0);
  const moves = glance.lanes.flatMap(
    (lane) =>
      glance.spot(
        kit,
        lane.lane,
        [6, 7, 5].filter((column) => column + 1 < lane.frontX),
      ) ?? [],
  );
  return best(
    moves.filter((move) => glance.priceOf(move) === 0),
    ({ lane }) => -(glance.lanes[lane]?.firepower ?? 0),
  );
}

/** Digs up the weakest plant behind a lane's foremost gun, for a gun that is far stronger. */
function replaceWeakest(glance: Glance, budget: number): Move | undefined {
  const kit = best(
    glance.cards('gun').filter(({ cost }) => cost <= budget),
    strengthOf,
  );
  if (!kit) return undefined;
  const moves = glance.lanes.flatMap(({ plants, frontX }) =>
    plants
      .slice(0, plants.findLastIndex((plant) => roleOf(plant.kit) === 'gun') + 1)
      .filter(
        ({ kit: old, column }) =>
          ['gun', 'wall'].includes(roleOf(old)) &&
          strengthOf(old) * 2 <= strengthOf(kit) &&
          column + 2 < frontX &&
          !hitsSlope(glance.battle, kit, column),
      ),
  );
  const weakest = best(moves, (move) => -strengthOf(move.kit));
  return weakest && { ...weakest, kit, replaces: true };
}

/** A pad or a pot laid ahead of need saves waiting for its card later. */
function layCarrier(glance: Glance): Move | undefined {
  const [kit] = glance.cards('carrier');
  const moves = glance.lanes
    .filter((lane) => glance.planted('carrier', [lane]) === 0)
    .flatMap((lane) => glance.spot(kit, lane.lane, behind(lane, [2, 3, 4, 5, 6, 7])) ?? []);
  return best(moves, ({ column }) => -column);
}

function build(glance: Glance): Move | undefined {
  const { lanes, hand, battle } = glance;
  const established = lanes.filter(({ firepower }) => firepower >= ESTABLISHED);
  const bombs = glance.cards('bomb').map(({ cost }) => cost);
  const budget = battle.state.sun - (established.length === lanes.length ? Math.max(0, ...bombs) : 0);
  const wall = established.map((lane) => wallSpot(glance, lane)).find(Boolean);
  const strongest = Math.max(0, ...hand.filter((kit) => roleOf(kit) === 'gun').map(({ cost }) => cost));
  // Cells run out before sun does, so a lane that has a gun waits for the dearest.
  const isCovered = lanes.every(({ firepower }) => firepower > (strongest > LONG_WAIT_SUN ? ESTABLISHED : 0));
  return (
    lightFog(glance) ??
    wall ??
    (isCovered && budget < strongest ? undefined : addGun(glance, budget)) ??
    replaceWeakest(glance, budget) ??
    (budget > strongest ? bustGrave(glance) : undefined) ??
    (isCovered ? layCarrier(glance) : undefined)
  );
}

function nextMove(glance: Glance): Move | undefined {
  const counter = counterBall(glance, true);
  if (counter) return counter;
  const rescue = bestRescue(glance);
  const sun = plantSun(glance, SUN_MAKERS);
  const isUrgent = rescue && (rescue.safeSeconds <= CALM_SECONDS || roleOf(rescue.move.kit) === 'mine');
  const move = (isUrgent ? rescue.move : sun) ?? rescue?.move ?? build(glance);
  return move && glance.canAfford(move) ? move : addFreeGun(glance);
}

/** Picks its own cards, grows its sun first, and spends on defence only where its forecast says that a lane will not hold. */
export function expert(stream: Stream): LawnBot {
  return gardener(stream, {
    noticeSeconds: 0.5,
    tap: { leastSeconds: 0.25, mostSeconds: 0.4 },
    planting: { leastSeconds: 0.5, mostSeconds: 0.8 },
    chooseCards: chooseDeck,
    nextMove,
  });
}
