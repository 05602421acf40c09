import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { Steering } from '../../../stage/camera-rig.ts';
import { isGrown, plantIn, stageOf, wishOf } from '../career/garden.ts';
import type { GardenDocument, GardenPlot, PottedPlant } from '../generated/types.ts';
import { portraitClips } from '../portrait-clips.ts';
import type { LawnContent } from '../rules/content.ts';
import { framed } from './framing.ts';
import type { Insets } from './framing.ts';
import type { LawnStage } from './lawn-view.ts';

/** The golden angle, so that no coin of a heap lies on another. */
const COIN_TURN_RADIANS = 2.4;
/** So that the plants do not sway as one. */
const SWAY_LAG_SECONDS = 0.37;
const ORIGIN = new Vector3();

/** In CSS pixels: a pot's foot, the height of a pot with its plant, and where its coins lie. */
export interface PotSpot {
  x: number;
  y: number;
  height: number;
  coins: { x: number; y: number };
}

export interface GardenSight {
  content: LawnContent;
  plot: GardenPlot;
  live: Layer;
  seconds: number;
  reducedMotion: boolean;
}

/** The pots, their plants and coins, and the snail, for one version of the garden's content. */
export class GardenView {
  readonly #effects = new PassingEffects();
  readonly #pots: Vector3[];
  readonly #trail: CatmullRomCurve3;
  /** By pot: when it was last tended, and when each coin beside it fell. */
  readonly #tendedAt = new Map<number, number>();
  readonly #fellAt = new Map<number, number[]>();
  #steering: Steering | undefined;
  #yaw = 0;

  constructor(
    private readonly stage: LawnStage,
    readonly garden: GardenDocument,
  ) {
    const offset = new Vector3(...garden.coins.offset);
    this.#pots = garden.pots.map(({ position }) => new Vector3(...position));
    this.#trail = new CatmullRomCurve3(
      this.#pots.map((pot) => pot.clone().add(offset)),
      true,
    );
  }

  /** Fits the pots inside the insets, and says where they then are. */
  fit(insets: Insets): PotSpot[] {
    const { camera } = this.stage;
    const { wide, tall, headroom, heap } = this.garden.look;
    const position = new Vector3(...(camera.size.height > camera.size.width ? tall : wide));
    const heads = this.#pots.map((pot) => pot.clone().setY(pot.y + headroom));
    const opposite = this.#pots.map((pot, index) => pot.clone().multiplyScalar(2).sub(this.#coinsAt(index)));
    this.#yaw = Math.atan2(position.x, position.z);
    this.#steering = framed(
      position,
      ORIGIN,
      [...heads, ...opposite, ...this.#trail.points],
      camera.size,
      insets,
    );
    camera.steer(this.#steering);
    return this.#pots.map((pot, index) => {
      const foot = camera.project(pot);
      const height = foot.y - camera.project(heads[index] ?? pot).y;
      return { ...foot, height, coins: camera.project(this.#coinsAt(index).setY(pot.y + heap.lift)) };
    });
  }

  /** Plays an effect on a pot's soil. */
  tend(pot: number, effect: string, seconds: number): void {
    this.#tendedAt.set(pot, seconds);
    this.#effects
      .start(effect, seconds)
      .at(this.#pots[pot] ?? ORIGIN, this.garden.look.soilHeight)
      .turn(this.#yaw);
  }

  draw(sight: GardenSight): void {
    const { camera, drawing } = this.stage;
    const { live, plot } = sight;
    camera.steer(this.#steering);
    for (const [index, { glaze }] of this.garden.pots.entries()) {
      const at = this.#pots[index] ?? ORIGIN;
      const plant = plantIn(plot, index);
      const isThriving = plant !== undefined && isGrown(this.garden, plant);
      live
        .place(this.garden.look.pot)
        .at(at)
        .paint('glaze', glaze)
        .show('thriving', isThriving)
        .play('idle', idleSeconds(sight, index));
      if (plant) this.#drawPlant(sight, plant, at);
      this.#drawCoins(sight, index, plant?.drops ?? 0);
    }
    this.#drawSnail(sight);
    this.#effects.draw({ ...sight, drawing });
  }

  #coinsAt(pot: number): Vector3 {
    return (this.#trail.points[pot] ?? ORIGIN).clone();
  }

  #drawPlant(sight: GardenSight, plant: PottedPlant, at: Vector3): void {
    const { scene, size } = stageOf(this.garden, plant);
    const row = sight.content.plants.get(plant.plant);
    // A plant that content no longer has keeps the look of a seedling.
    const shown = scene ?? row?.scene ?? this.garden.stages.findLast((stage) => stage.scene)?.scene;
    if (shown === undefined) return;
    const { wobble } = this.garden.look;
    const share = (sight.seconds - (this.#tendedAt.get(plant.pot) ?? -Infinity)) / wobble.seconds;
    const isBouncing = share >= 0 && share < 1 && !sight.reducedMotion;
    const squash = isBouncing
      ? wobble.depth * (1 - share) * Math.cos(share * wobble.swings * 2 * Math.PI)
      : 0;
    const [wide, high] = [size * (1 + squash / 2), size * (1 - squash)];
    const isPining = !isGrown(this.garden, plant) && wishOf(this.garden, plant).inSeconds === 0;
    const placement = sight.live
      .place(shown)
      .at(at, this.garden.look.soilHeight)
      .turn(this.#yaw)
      .size(wide, high, wide);
    for (const [clip, time] of Object.entries(row ? portraitClips(row, 1) : {})) placement.play(clip, time);
    placement.play('idle', idleSeconds(sight, plant.pot)).play('droop', Number(isPining));
  }

  #drawCoins(sight: GardenSight, pot: number, drops: number): void {
    const { live, seconds, reducedMotion } = sight;
    const { coins, look } = this.garden;
    const { heap } = look;
    const before = this.#fellAt.get(pot);
    const fellAt = Array.from(
      { length: Math.min(drops, heap.most) },
      (_, index) => before?.[index] ?? (before ? seconds : -Infinity),
    );
    this.#fellAt.set(pot, fellAt);
    if (before && fellAt.length < before.length)
      this.#effects.start(look.collected, seconds).at(this.#coinsAt(pot), heap.lift);
    for (const [index, time] of fellAt.entries()) {
      const share = reducedMotion ? 1 : MathUtils.clamp(Math.abs(seconds - time) / heap.fallSeconds, 0, 1);
      const at = new Vector3()
        .setFromCylindricalCoords(heap.scatter * Math.sqrt(index), index * COIN_TURN_RADIANS, 0)
        .add(this.#coinsAt(pot))
        .lerp(this.#pots[pot] ?? ORIGIN, 1 - share);
      const lift = heap.lift + (1 - share) * look.soilHeight + heap.hop * Math.sin(share * Math.PI);
      live.place(coins.scene).at(at, lift).turn(this.#yaw).play('idle', idleSeconds(sight, index));
    }
  }

  #drawSnail(sight: GardenSight): void {
    const { snailAt, chocolateSeconds } = sight.plot;
    const share = snailAt / this.#pots.length;
    const { x, z } = this.#trail.getTangent(share);
    sight.live
      .place(this.garden.snail.scene)
      .at(this.#trail.getPoint(share))
      .turn(Math.atan2(x, z))
      .play('idle', idleSeconds(sight, 0))
      .play('crawl', snailAt)
      .show('sugar-rush', chocolateSeconds > 0);
  }
}

function idleSeconds({ seconds, reducedMotion }: GardenSight, index: number): number {
  return reducedMotion ? 0 : seconds + index * SWAY_LAG_SECONDS;
}
