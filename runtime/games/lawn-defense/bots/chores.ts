// The moves that any player learns from the game's own hints.
import { best } from '../../../sim/best.ts';
import { counters } from '../rules/balls.ts';
import { attackOf } from '../rules/boss.ts';
import { areaAround, COLUMNS, spans } from '../rules/field.ts';
import { isFogged } from '../rules/fog.ts';
import type { Ball, Walker } from '../rules/state.ts';
import { BACK_TO_FRONT } from './glance.ts';
import type { Glance, Lane, Move } from './glance.ts';
import { rangeOf, roleOf } from './roles.ts';

/** Sun is made in the columns behind this one. */
const FIRST_GUN_COLUMN = 2;
const SUN_COLUMNS = [0, 1, 2];
const GUN_COLUMNS = [2, 3, 4, 5, 6, 1, 0];
const WALL_COLUMNS = [6, 7, 5, 4, 3];

export function behind({ frontX }: Lane, columns: readonly number[]): number[] {
  return columns.filter((column) => column + 1 <= frontX);
}

export function plantSun(glance: Glance, wanted: number): Move | undefined {
  if (glance.planted('sun') >= wanted) return undefined;
  const kit = best(glance.cards('sun'), ({ cost }) => -cost);
  const moves = glance.lanes
    .filter(({ zombies, firepower }) => zombies.length === 0 || firepower > 0)
    .flatMap((lane) => glance.spot(kit, lane.lane, behind(lane, SUN_COLUMNS)) ?? []);
  return best(moves, (move) => -glance.priceOf(move) - move.column);
}

/** Behind the zombies, clear of a slope, and farther forward the shorter its range. */
export function gunSpot(glance: Glance, kit: Move['kit'], lane: Lane): Move | undefined {
  const first = Math.max(
    kit.does.shoot ? glance.battle.lawn.slopeColumns : 0,
    rangeOf(kit) < COLUMNS / 2 ? FIRST_GUN_COLUMN + (kit.cost > 0 ? 1 : 2) : 0,
  );
  const columns = behind(lane, GUN_COLUMNS);
  const wanted = columns.filter((column) => column >= first);
  return glance.spot(
    kit,
    lane.lane,
    kit.does.shoot && glance.battle.lawn.slopeColumns > 0 ? wanted : [...wanted, ...columns],
  );
}

/** In front of the lane's guns, unless it has a wall already. */
export function wallSpot(glance: Glance, lane: Lane): Move | undefined {
  const lastGun = lane.plants.findLast(({ kit }) => roleOf(kit) === 'gun' && kit.cost > 0);
  if (!lastGun || glance.planted('wall', [lane]) > 0) return undefined;
  const columns = behind(lane, WALL_COLUMNS).filter((column) => column > lastGun.column);
  return glance.spot(glance.cards('wall')[0], lane.lane, columns);
}

export function lightFog(glance: Glance): Move | undefined {
  const { battle } = glance;
  const [kit] = glance.cards('lamp');
  const edge = COLUMNS - battle.lawn.fogColumns;
  const dark = glance.lanes.filter(({ lane }) => isFogged(battle, lane, Math.min(COLUMNS - 1, edge + 1)));
  const lane = dark[Math.floor(dark.length / 2)];
  return lane && glance.spot(kit, lane.lane, behind(lane, [edge, edge - 1, edge - 2]));
}

export function bustGrave(glance: Glance): Move | undefined {
  const [kit] = glance.cards('buster');
  const moves = glance.battle.state.graves.flatMap(({ lane, column }) =>
    glance.lanes[lane]?.zombies.length === 0 ? (glance.spot(kit, lane, [column]) ?? []) : [],
  );
  return best(moves, ({ column }) => -column);
}

/** The zombies in sight that a bomb would catch. */
export function caughtBy({ lanes }: Glance, { kit, lane, column }: Move): Walker[] {
  const area = areaAround(lane, column, kit.does.explode?.lanes ?? 0, kit.does.explode?.columns ?? 0);
  return lanes
    .slice(Math.max(0, area.firstLane), area.lastLane + 1)
    .flatMap(({ zombies }) => zombies.filter(({ x }) => spans(area, x) && x < COLUMNS + 0.5));
}

/** The places from which a bomb catches the first zombie of a lane. */
export function bombSpots(glance: Glance, kit: Move['kit'], { lane, frontX }: Lane): Move[] {
  const { lanes = 0, columns = 0 } = kit.does.explode ?? {};
  const near = BACK_TO_FRONT.filter(
    (column) => Math.abs(column + 0.5 - frontX) <= columns + 0.4,
  ).toReversed();
  return glance.lanes
    .filter((other) => Math.abs(other.lane - lane) <= lanes)
    .flatMap((other) => glance.spot(kit, other.lane, near) ?? []);
}

function signalledBall({ battle, boss }: Glance): Pick<Ball, 'element' | 'lane' | 'x'> | undefined {
  const attack = boss && attackOf(battle, boss);
  const area = boss?.fight?.target;
  return area && attack?.type === 'roll'
    ? { element: attack.element, lane: area.firstLane, x: boss.x }
    : undefined;
}

/** Meets a boss's ball with its counter: one that is rolling, or with foresight one that is only signalled. */
export function counterBall(glance: Glance, foresight: boolean): Move | undefined {
  const ball = glance.battle.state.balls[0] ?? (foresight ? signalledBall(glance) : undefined);
  if (!ball) return undefined;
  const isMet = glance.lanes[ball.lane]?.plants.some(({ kit }) => counters(kit, ball.element));
  const kit = glance.charged.find((card) => counters(card, ball.element));
  const columns = [...GUN_COLUMNS, 7, 8].filter((column) => column + 1.5 < ball.x);
  return isMet ? undefined : glance.spot(kit, ball.lane, columns);
}
