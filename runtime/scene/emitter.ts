import { Matrix4, Vector3 } from 'three';
import type { ParticlesNode } from '../content/generated/types.ts';
import { composeAffine, multiplyAffine } from './affine.ts';
import { colorValue } from './clips.ts';
import type { Joint, Part } from './joint.ts';
import { chance, eitherWay } from './motion.ts';
import type { Placement } from './placement.ts';
import { isSeeThrough } from './surfaces.ts';

export type DrawPart = (part: Part, world: Matrix4, color: Vector3, opacity: number) => void;

/** The shares of its life in which a particle comes and goes. */
const FADE = { in: 0.12, out: 0.45 };
/** Each life takes the next of this many throws of the dice, beyond one for each particle. */
const SPARE_THROWS = 13;
/** The smallest particle, as a share of the largest. */
const LEAST_SIZE = 0.6;

const position = new Vector3();
const rotation = new Vector3();
const scale = new Vector3();
const color = new Vector3();
const local = new Matrix4();
const world = new Matrix4();

interface Throw {
  start: Vector3;
  velocity: Vector3;
  tumble: Vector3;
  size: number;
}

function throwOf({ seed, area, velocity, spread }: ParticlesNode, index: number): Throw {
  const dice = (use: number): Vector3 =>
    new Vector3(...[0, 1, 2].map((axis) => eitherWay(seed, index, use * 3 + axis)));
  return {
    start: dice(1)
      .multiply(new Vector3(...area))
      .divideScalar(2),
    velocity: dice(2)
      .multiply(new Vector3(...spread))
      .add(new Vector3(...velocity)),
    tumble: dice(3),
    size: LEAST_SIZE + (1 - LEAST_SIZE) * chance(seed, index),
  };
}

/** A particles node. Where each particle is follows from the time alone, so it rewinds and replays. */
export class Emitter {
  readonly #throws: Throw[];
  readonly #endColor: Vector3 | undefined;

  constructor(
    readonly joint: Joint,
    readonly node: ParticlesNode,
    readonly part: Part,
  ) {
    this.#throws = Array.from({ length: node.count + SPARE_THROWS }, (_, index) => throwOf(node, index));
    this.#endColor = node.endColor === undefined ? undefined : colorValue(node.endColor);
  }

  /** Its joint must hold the placement's pose. */
  emit(placement: Placement, draw: DrawPart): void {
    const { count, lifeSeconds, burst, clip } = this.node;
    const seconds = clip === undefined ? (placement.secondsOf('idle') ?? 0) : placement.secondsOf(clip);
    if (seconds === undefined || !Number.isFinite(seconds) || !this.joint.shown) return;
    const lives = seconds / lifeSeconds;
    if (burst && (lives < 0 || lives >= 1)) return;
    for (let index = 0; index < count; index++) {
      const lived = burst ? lives : lives + index / count;
      const life = Math.floor(lived);
      const thrown = this.#throws.at((index + life * count) % this.#throws.length);
      if (thrown) this.#draw(thrown, lived - life, draw);
    }
  }

  #draw({ start, velocity, tumble, size }: Throw, share: number, draw: DrawPart): void {
    const { node, part, joint } = this;
    const age = share * node.lifeSeconds;
    const presence = Math.min(1, node.burst ? 1 : share / FADE.in, (1 - share) / FADE.out);
    // What cannot fade shrinks instead.
    const fades = isSeeThrough(part.surface);
    if (presence <= 0) return;
    position.copy(start).addScaledVector(velocity, age).y -= (node.gravity * age * age) / 2;
    rotation.copy(tumble).multiplyScalar(node.spin * (age + 1));
    scale
      .fromArray(node.size)
      .multiplyScalar(size * (1 + (node.growth - 1) * share) * (fades ? 1 : presence));
    multiplyAffine(joint.world, composeAffine(position, rotation, scale, local), world);
    color.copy(joint.paint ?? part.color);
    if (this.#endColor) color.lerp(this.#endColor, share);
    draw(part, world, color, fades ? presence : 1);
  }
}
