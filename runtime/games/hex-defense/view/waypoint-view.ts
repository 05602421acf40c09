import { MathUtils, Vector3 } from 'three';
import { arc } from '../../../scene/motion.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { PortalNode } from '../generated/types.ts';
import { distanceBetween, xOf, yOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Scenery, Sight } from './sight.ts';

/** An arch that is turned further than this from the player shows only its side. */
const MOST_PORTAL_TURN = MathUtils.degToRad(40);
const DIGIT_WIDTH = 0.32;

const point = new Vector3();
const goal = new Vector3();

export function drawPortal(
  { live, ground, idleSeconds }: Scenery,
  role: PortalNode['role'],
  cell: Cell,
): void {
  // An arch looks the same from both sides, so only the line towards the centre counts.
  const turn = MathUtils.clamp(Math.atan(xOf(cell) / yOf(cell)) || 0, -MOST_PORTAL_TURN, MOST_PORTAL_TURN);
  live.place(ground.look.field[role]).at(ground.top(cell, point)).turn(turn).play('idle', idleSeconds);
}

function drawNumber({ live, look, facing }: Sight, value: number, at: Vector3): void {
  const digits = String(value);
  live.place(look.field.badge).at(at).orient(facing);
  for (let index = 0; index < digits.length; index++) {
    const digit = live.place(look.field.digit).at(at).orient(facing).play('value', Number(digits[index]));
    digit.size(1 / Math.sqrt(digits.length));
    const shift = (index - (digits.length - 1) / 2) * DIGIT_WIDTH * digit.scale.x;
    digit.position.x += shift * Math.cos(digit.rotation.y);
    digit.position.z -= shift * Math.sin(digit.rotation.y);
  }
}

export function placeCheckpoint({ live, ground, idleSeconds }: Scenery, cell: Cell): Placement {
  return live.place(ground.look.field.checkpoint).at(ground.top(cell, point)).play('idle', idleSeconds);
}

/** Answers false once the last link has arrived, or if it belongs to a time that was rewound. */
function drawChain({ live, ground, look: { chain } }: Sight, from: Cell, to: Cell, age: number): boolean {
  const { chainLink } = ground.field;
  if (chainLink === undefined || age < 0) return false;
  const length = distanceBetween(from, to);
  const flown = age * chain.speed;
  ground.top(from, point);
  ground.top(to, goal);
  for (let link = 0; link < chain.links; link++) {
    const share = (flown - link * chain.gap) / length;
    if (share < 0 || share >= 1) continue;
    live.place(chainLink).between(point, goal, share).face(goal).position.y +=
      chain.height + chain.rise * arc(share);
  }
  return flown < length + chain.links * chain.gap;
}

/** The portals and the checkpoints. */
export class WaypointView {
  readonly #reachedSeconds = new Map<Cell, number>();
  /** A checkpoint has one chain in the air at a time, however many enemies arrive. */
  readonly #chainSeconds = new Map<Cell, number>();

  reached(cell: Cell, seconds: number): void {
    this.#reachedSeconds.set(cell, seconds);
    if (!this.#chainSeconds.has(cell)) this.#chainSeconds.set(cell, seconds);
  }

  draw(sight: Sight): void {
    const { waypoints } = sight.ground.layout;
    for (const [index, cell] of waypoints.entries()) {
      const next = waypoints[index + 1];
      if (index === 0) drawPortal(sight, 'entry', cell);
      else if (next === undefined) drawPortal(sight, 'exit', cell);
      else this.#drawCheckpoint(sight, index, cell, next);
    }
  }

  #drawCheckpoint(sight: Sight, order: number, cell: Cell, next: Cell): void {
    const age = sight.seconds - (this.#reachedSeconds.get(cell) ?? -Infinity);
    const checkpoint = placeCheckpoint(sight, cell).play('flare', age < 0 ? Infinity : age);
    drawNumber(sight, order, sight.drawing.locate(checkpoint, 'label', point));
    const sent = this.#chainSeconds.get(cell);
    if (sent !== undefined && !drawChain(sight, cell, next, sight.seconds - sent))
      this.#chainSeconds.delete(cell);
  }
}
