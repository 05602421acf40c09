// The boss's balls of ice and fire.
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Battle } from './battle.ts';
import { areaAround, MOWER_X } from './field.ts';
import type { PlantKit } from './kits.ts';
import { crushPlants } from './planting.ts';
import type { Ball } from './state.ts';

export function counters({ does }: PlantKit, element: Ball['element']): boolean {
  return element === 'ice'
    ? does.explode?.fire === true
    : does.shoot !== undefined && does.chill !== undefined;
}

/** Stops each ball that the plant counters and reaches, and says whether there was one. */
export function stopBalls(battle: Battle, kit: PlantKit, reaches: (ball: Ball) => boolean): boolean {
  const { state } = battle;
  const stopped = state.balls.filter((ball) => counters(kit, ball.element) && reaches(ball));
  if (stopped.length === 0) return false;
  state.balls = state.balls.filter((ball) => !stopped.includes(ball));
  for (const { element, lane, x } of stopped) battle.emit({ type: 'ball-stopped', element, lane, x });
  return true;
}

export function rollBalls(battle: Battle): void {
  const { state } = battle;
  if (state.balls.length === 0) return;
  for (const ball of state.balls) {
    ball.x -= ball.speed * TICK_SECONDS;
    crushPlants(battle, areaAround(ball.lane, Math.floor(ball.x), 0));
  }
  state.balls = state.balls.filter(({ x }) => x > MOWER_X);
}
