// What Wall-nut Bowling and I, Zombie both draw: the player's end of the lawn, and figures that pop up.
import { MathUtils } from 'three';
import type { PassingEffects } from '../../../../scene/passing-effects.ts';
import type { LawnPoint } from '../marks.ts';
import { lay, stand } from '../sight.ts';
import type { Sight } from '../sight.ts';

export function layColumns(sight: Sight, scene: string, firstColumn: number, lastColumn: number): void {
  const area = { firstLane: 0, lastLane: sight.terrain.laneCount - 1, firstColumn, lastColumn };
  for (const cell of sight.terrain.cellsOf(area)) lay(sight, scene, cell);
}

export function drawLine(sight: Sight, scene: string, x: number): void {
  for (let lane = 0; lane < sight.terrain.laneCount; lane++) stand(sight, scene, x, lane);
}

/** Words that rise from a point and face the camera. */
export function callOut(
  { terrain, look, outlook }: Sight,
  effects: PassingEffects,
  { scene, words, x, y }: LawnPoint & { scene: string; words: string },
  seconds: number,
): void {
  effects
    .start(scene, seconds)
    .at(terrain.under(x, y), look.zombies.height)
    .turn(MathUtils.degToRad(outlook.bearingDegrees), -MathUtils.degToRad(outlook.elevationDegrees))
    .write('words', words);
}
