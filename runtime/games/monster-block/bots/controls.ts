import type { Bot, Refusal } from '../../../sim/game.ts';
import type { Command } from '../generated/types.ts';
import type { MonsterContent } from '../rules/content.ts';
import { distance, offset } from '../rules/geometry.ts';
import type { Point } from '../rules/geometry.ts';
import type { MonsterState } from '../rules/state.ts';

export type MonsterBot = Bot<MonsterContent, MonsterState, Command>;
export type Send = (command: Command) => Refusal | undefined;

/** Pushes the stick towards a point: all the way, unless the point is nearer than `easeWithin`. */
export function walkTo({ monster }: MonsterState, send: Send, point: Point, easeWithin = 0): void {
  const { x, z } = offset(monster, point);
  const scale = Math.max(distance(monster, point), easeWithin) || 1;
  send({ type: 'move', x: x / scale, z: z / scale });
}

export function stand({ monster }: MonsterState, send: Send): void {
  if (monster.move.x !== 0 || monster.move.z !== 0) send({ type: 'move', x: 0, z: 0 });
}

export function holdClaw({ claw }: MonsterState, send: Send, held: boolean): void {
  if (claw.held !== held) send({ type: 'claw', held });
}
