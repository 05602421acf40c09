import { MathUtils } from 'three';
import type { Vector3Like } from 'three';
import { chance, easeOut, eitherWay } from '../../../scene/motion.ts';
import type { Effect, Spray } from '../generated/types.ts';
import { asSign } from './mount.ts';
import type { Moment } from './sight.ts';

/** Where and how an effect plays. */
export interface Source {
  at: Vector3Like;
  yaw?: number;
  /** Scales every length in it. */
  size?: number;
  /** For the node "paint". */
  color?: string;
  /** For the node "words". */
  text?: string;
}

/** Each quality of a piece has a stream of chance to itself. */
const LUCK = { angle: 1, size: 2, reach: 3, rise: 4, height: 5, spin: 6 };

export function secondsOf({ delay, stagger, seconds }: Spray): number {
  return delay + stagger + seconds;
}

/** A piece's place is a formula of its age, so frames may be any time apart. */
function drawPiece(
  moment: Moment,
  spray: Spray,
  source: Source,
  seed: number,
  index: number,
  age: number,
): void {
  const { at, yaw = 0, size = 1, text } = source;
  const varied = (luck: number): number => 1 - spray.variety * chance(seed, index, luck);
  const life = age / spray.seconds;
  const around = (index + chance(seed, index, LUCK.angle)) / spray.count - 0.5;
  const angle = yaw + around * MathUtils.degToRad(spray.arc);
  const reach = (spray.radius + spray.reach * easeOut(life)) * varied(LUCK.reach) * size;
  const start = spray.lift + spray.height * chance(seed, index, LUCK.height);
  const rise = start + spray.rise * varied(LUCK.rise) * age - (spray.gravity * age ** 2) / 2;
  const pieceSize = spray.size * varied(LUCK.size) * size;
  const floor = moment.layout.platform.y + (spray.gravity > 0 ? pieceSize / 3 : 0);
  const y = Math.max(floor, at.y + rise * size);
  const piece = moment.live.place(spray.scene).size(pieceSize).turn(yaw).play('play', life);
  piece.position.set(at.x + Math.sin(angle) * reach, y, at.z + Math.cos(angle) * reach);
  if (spray.spin > 0) {
    const turned = y > floor ? MathUtils.degToRad(spray.spin) * age : 0;
    piece.turn(index + turned * eitherWay(seed, index, LUCK.spin), turned + (y > floor ? index : 0));
  }
  const color = spray.colors[index % spray.colors.length] ?? source.color;
  if (color !== undefined) piece.paint('paint', color);
  if (text !== undefined) piece.write('words', text);
  if (spray.fades) piece.ghost(spray.opacity * (1 - life ** 2));
  if (spray.facesScreen) asSign(piece, moment.eye);
}

export function isShown({ reducedMotion }: Moment, spray: Spray): boolean {
  return !(reducedMotion && spray.debris);
}

/** Draws the pieces that are alive at this age, and returns how many. */
export function drawSpray(moment: Moment, spray: Spray, source: Source, seed: number, age: number): number {
  let drawn = 0;
  for (let index = 0; index < spray.count; index++) {
    // Pieces set out in a shuffled order, or a ring of them would come as a spiral.
    const pieceAge = age - spray.delay - spray.stagger * chance(seed, index);
    if (pieceAge < 0 || pieceAge >= spray.seconds) continue;
    drawPiece(moment, spray, source, seed, index, pieceAge);
    drawn++;
  }
  return drawn;
}

/** An effect that never ends: its pieces follow each other evenly, and each begins again as it dies. */
export function drawLoop(moment: Moment, { sprays }: Effect, at: Vector3Like): void {
  const seed = Math.round(at.x * 100 + at.z);
  for (const spray of sprays) {
    for (let index = 0; index < spray.count && isShown(moment, spray); index++) {
      const life = (moment.seconds / spray.seconds + index / spray.count + chance(seed)) % 1;
      drawPiece(moment, spray, { at }, seed, index, life * spray.seconds);
    }
  }
}
