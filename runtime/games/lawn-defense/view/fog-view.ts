import { MathUtils } from 'three';
import { catchUp, chance, TURN } from '../../../scene/motion.ts';
import { COLUMNS, middleOf, STREET_X } from '../rules/field.ts';
import { isFogged } from '../rules/fog.ts';
import { stand } from './sight.ts';
import type { Sight } from './sight.ts';

/** The fog reaches over the street, where zombies appear. */
const FOG_COLUMNS = STREET_X + 1;
/** Thinner fog is not drawn, and behind thicker fog nothing is. */
const [CLEAR, OPAQUE] = [0.02, 0.98];
/** A zombie comes into sight over this distance, which ends at the edge of the fog. */
const EDGE_CELLS = 0.35;

/** How thick the fog is on each cell. It follows the rules' fog, a little behind. */
export class FogView {
  readonly #density: number[] = [];

  update({ battle, look, elapsedSeconds }: Sight, isShown: boolean): void {
    if (battle.lawn.fogColumns === 0 || !isShown) return void (this.#density.length = 0);
    const step = catchUp(elapsedSeconds, look.fog.clearSeconds);
    for (let lane = 0; lane < battle.laneCount; lane++) {
      for (let column = 0; column < FOG_COLUMNS; column++) {
        const cell = lane * FOG_COLUMNS + column;
        const goal = Number(isFogged(battle, lane, column));
        this.#density[cell] = MathUtils.lerp(this.#density[cell] ?? goal, goal, step);
      }
    }
  }

  /** How much of what stands here is hidden, from 0 to 1. */
  cover(x: number, lane: number): number {
    const column = MathUtils.clamp(Math.floor(x), 0, FOG_COLUMNS - 1);
    const [before, here] = [this.#at(lane, Math.max(0, column - 1)), this.#at(lane, column)];
    return MathUtils.lerp(Math.min(before, here), here, MathUtils.clamp((x - column) / EDGE_CELLS, 0, 1));
  }

  hides(x: number, lane: number): boolean {
    return this.cover(x, lane) > OPAQUE;
  }

  draw(sight: Sight): void {
    const { battle, idleSeconds } = sight;
    const { scene, size, drift, driftSeconds } = sight.look.fog;
    // Puffs blend in the order in which they are placed, and these loops start furthest from either camera.
    for (let lane = 0; lane < battle.laneCount; lane++) {
      for (let column = FOG_COLUMNS - 1; column >= COLUMNS - battle.lawn.fogColumns; column--) {
        const density = this.#at(lane, column);
        if (density < CLEAR) continue;
        const variety = chance(lane, column);
        const angle = TURN * (idleSeconds / driftSeconds + variety);
        const puff = stand(
          sight,
          scene,
          middleOf(column) + Math.sin(angle) * drift,
          lane + Math.cos(angle) * drift,
        );
        puff
          .size(size * density)
          .turn(variety * TURN)
          .play('variety', variety)
          .play('idle', idleSeconds + variety * driftSeconds);
      }
    }
  }

  #at(lane: number, column: number): number {
    return this.#density[lane * FOG_COLUMNS + column] ?? 0;
  }
}
