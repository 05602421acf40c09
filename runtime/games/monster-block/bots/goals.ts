import { sumOf } from '../../../sim/sums.ts';
import { bodyOf } from '../rules/body.ts';
import type { MonsterContent } from '../rules/content.ts';
import { along, distance, distanceToBox, offset } from '../rules/geometry.ts';
import type { Point } from '../rules/geometry.ts';
import { layoutOf } from '../rules/layout.ts';
import type { Layout } from '../rules/layout.ts';
import { isStanding } from '../rules/state.ts';
import type { MonsterState } from '../rules/state.ts';

/** Somewhere to go, with what going there is expected to bring. */
export interface Goal {
  kind: 'building' | 'stomp' | 'car';
  at: Point;
  damage: number;
  seconds: number;
  /** Whether a building falls at the end of it, which keeps the combo alive. */
  fells: boolean;
}

/** A place between buildings, and those that a stomp there would reach. */
export interface StompSpot {
  at: Point;
  buildings: number[];
}

/** What any change of plan costs, in turning and settling. */
const FUMBLE_SECONDS = 0.3;

function healthOf(state: MonsterState, building: number): number {
  return state.buildings[building]?.health ?? 0;
}

/** How much of a blow on these buildings would not be wasted. */
export function usefulDamage(state: MonsterState, buildings: readonly number[], damage: number): number {
  return sumOf(buildings, (building) => Math.min(damage, healthOf(state, building)));
}

/** The points half way between neighbours: in a grid, the crossings and the middles of the avenues. */
export function findStompSpots({ buildings }: Layout, radius: number): StompSpot[] {
  const spots = new Map<string, StompSpot>();
  for (const [index, one] of buildings.entries()) {
    for (const other of buildings.slice(0, index)) {
      const at = along(one, offset(one, other), 0.5);
      if (distanceToBox(one.collider, at) > radius) continue;
      const reached = buildings.flatMap(({ collider }, near) =>
        distanceToBox(collider, at) <= radius ? [near] : [],
      );
      if (reached.length > 1) spots.set(reached.join(), { at, buildings: reached });
    }
  }
  return [...spots.values()];
}

function buildingGoals(content: MonsterContent, state: MonsterState): Goal[] {
  const { monster, claw, car } = content.rules;
  const isHolding = state.heldCar !== undefined;
  const clawRange = bodyOf(content, state.character).front + claw.reach;
  return layoutOf(content, state).buildings.flatMap((building, index): Goal[] => {
    if (!isStanding(state, index)) return [];
    const health = healthOf(state, index);
    const swipes = Math.ceil(Math.max(0, health - (isHolding ? car.damage : 0)) / Math.max(1, claw.damage));
    const walk = Math.max(0, distanceToBox(building.collider, state.monster) - clawRange) / monster.speed;
    return [
      {
        kind: 'building',
        at: building,
        damage: health,
        seconds: walk + swipes * claw.intervalSeconds,
        fells: true,
      },
    ];
  });
}

function stompGoals({ rules }: MonsterContent, state: MonsterState, spots: StompSpot[]): Goal[] {
  return spots.map(({ at, buildings }) => ({
    kind: 'stomp',
    at,
    damage: usefulDamage(state, buildings, rules.stomp.damage),
    seconds: Math.max(distance(state.monster, at) / rules.monster.speed, state.stomp.cooldownSeconds),
    fells: buildings.some(
      (index) => isStanding(state, index) && healthOf(state, index) <= rules.stomp.damage,
    ),
  }));
}

function carGoals(content: MonsterContent, state: MonsterState): Goal[] {
  if (state.heldCar !== undefined) return [];
  const { monster, car } = content.rules;
  const damage = Math.min(car.damage, Math.max(...state.buildings.map(({ health }) => health)));
  return layoutOf(content, state)
    .cars.filter((_, index) => state.cars[index]?.state === 'parked')
    .map((at) => {
      // It is as far again from the car back to the work.
      const detour = (2 * Math.max(0, distance(state.monster, at) - car.reach)) / monster.speed;
      return { kind: 'car', at, damage, seconds: detour + car.liftSeconds + car.flightSeconds, fells: false };
    });
}

/** The goal that does the most damage for its time, among those that keep the combo alive if there are any. */
export function bestGoal(content: MonsterContent, state: MonsterState, spots: StompSpot[]): Goal | undefined {
  const buildings = buildingGoals(content, state);
  const goals = [...buildings, ...stompGoals(content, state, spots), ...carGoals(content, state)];
  const soonestFall = Math.min(...buildings.map(({ seconds }) => seconds));
  const keepers = goals.filter(
    ({ seconds, fells }) => seconds + FUMBLE_SECONDS + (fells ? 0 : soonestFall) <= state.comboSecondsLeft,
  );
  const rate = ({ damage, seconds }: Goal): number => damage / (seconds + FUMBLE_SECONDS);
  return (keepers.length > 0 ? keepers : goals).reduce<Goal | undefined>(
    (best, goal) => (best && rate(best) >= rate(goal) ? best : goal),
    undefined,
  );
}
