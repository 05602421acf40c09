import { best } from '../../../sim/best.ts';
import { nextInt, pick } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import {
  behind,
  bombSpots,
  bustGrave,
  caughtBy,
  counterBall,
  gunSpot,
  lightFog,
  plantSun,
  wallSpot,
} from './chores.ts';
import { gardener } from './gardener.ts';
import type { LawnBot } from './gardener.ts';
import type { Glance, Lane, Move } from './glance.ts';

/** How many sun makers it wants, drawn once for a run. */
const SUN_MAKERS = { least: 7, most: 10 };
/** A zombie nearer to the house than this is alarming, and so is a crowd with this much health. */
const ALARM_X = 3.5;
const CROWD_HEALTH = 2400;
/** A lane looks outgunned when its zombies would take longer than this to shoot. */
const PATIENCE_SECONDS = 30;
/** A mine goes this many cells ahead of a zombie. */
const MINE_LEAD = 4;
/** Sun beyond this feels spare. */
const SPARE_SUN = 200;

function throwBomb(glance: Glance): Move | undefined {
  const moves = glance.cards('bomb').flatMap((kit) =>
    glance.lanes.flatMap((lane) => {
      if (lane.zombies.length === 0) return [];
      const isWorthIt = (move: Move): boolean =>
        lane.frontX < ALARM_X || glance.healthOf(caughtBy(glance, move)) >= CROWD_HEALTH;
      return bombSpots(glance, kit, lane).filter((move) => glance.canAfford(move) && isWorthIt(move));
    }),
  );
  return best(moves, (move) => caughtBy(glance, move).length);
}

/** Any gun that it can pay for, or failing that the cheapest. */
function addGun(glance: Glance, stream: Stream, lane: Lane): Move | undefined {
  const moves = glance.cards('gun').flatMap((kit) => gunSpot(glance, kit, lane) ?? []);
  const affordable = moves.filter((move) => glance.canAfford(move));
  return pick(stream, affordable) ?? best(moves, ({ kit }) => -kit.cost);
}

function layTrap(glance: Glance, lane: Lane): Move | undefined {
  const ahead = Math.floor(lane.frontX) - MINE_LEAD;
  const trap = (role: 'mine' | 'biter', columns: number[]): Move | undefined =>
    glance.planted(role, [lane]) > 0 ? undefined : glance.spot(glance.cards(role)[0], lane.lane, columns);
  return [
    trap('mine', [ahead, ahead - 1]),
    wallSpot(glance, lane),
    trap('biter', behind(lane, [5, 4, 3])),
  ].find((move) => move && glance.canAfford(move));
}

function nextMove(glance: Glance, stream: Stream, sunMakers: number): Move | undefined {
  const { lanes, battle } = glance;
  const attacked = lanes.filter(({ zombies }) => zombies.length > 0).toSorted((a, b) => a.frontX - b.frontX);
  const unarmed = attacked.find(({ firepower }) => firepower === 0);
  const outgunned = attacked.find(
    (lane) => glance.healthOf(lane.zombies) > lane.firepower * PATIENCE_SECONDS,
  );
  const weakest = best(lanes, ({ firepower }) => -firepower);
  const isRich = battle.state.sun >= SPARE_SUN;
  return (
    counterBall(glance, false) ??
    throwBomb(glance) ??
    (unarmed && addGun(glance, stream, unarmed)) ??
    plantSun(glance, sunMakers) ??
    (outgunned && (layTrap(glance, outgunned) ?? addGun(glance, stream, outgunned))) ??
    lightFog(glance) ??
    (isRich ? bustGrave(glance) : undefined) ??
    (weakest && addGun(glance, stream, weakest)) ??
    (isRich ? lanes.map((lane) => wallSpot(glance, lane)).find(Boolean) : undefined)
  );
}

/**
 * An ordinary player: it keeps the suggested cards, plants sun at the back and guns before it, and answers whatever
 * looks worst. It works nothing out, and takes a person's time over each tap.
 */
export function casual(stream: Stream): LawnBot {
  const sunMakers = nextInt(stream, SUN_MAKERS.least, SUN_MAKERS.most);
  return gardener(stream, {
    noticeSeconds: 1.5,
    tap: { leastSeconds: 0.5, mostSeconds: 0.9 },
    planting: { leastSeconds: 1.2, mostSeconds: 2.2 },
    nextMove: (glance) => nextMove(glance, stream, sunMakers),
  });
}
