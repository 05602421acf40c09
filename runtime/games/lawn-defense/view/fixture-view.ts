// What belongs to the lawn itself: graves, mowers and lava.
import { MathUtils } from 'three';
import { chance, easeOut, shareOf, TURN } from '../../../scene/motion.ts';
import { middleOf } from '../rules/field.ts';
import { isWaterLane } from '../rules/lawn.ts';
import { lay, stand } from './sight.ts';
import type { Sight } from './sight.ts';

/** Lava shrinks away over the last of its time. */
const COOLING_SECONDS = 0.8;

function drawGraves(sight: Sight): void {
  const { battle, look, outlook } = sight;
  for (const { lane, column } of sight.state.graves) {
    const grave = stand(sight, look.field.grave, middleOf(column), lane).turn(
      MathUtils.degToRad(outlook.bearingDegrees),
    );
    grave.play('variety', chance(lane, column)).play('idle', sight.idleSeconds);
    const buster = battle.plantAt(lane, column);
    const bust = buster && battle.plant(buster.type).does.bust;
    if (bust)
      grave.size(
        1,
        1 - shareOf(battle.secondsSince(buster.plantedAt) - sight.lagSeconds, bust.seconds) ** 2,
        1,
      );
  }
}

function drawMowers(sight: Sight): void {
  const { battle, look } = sight;
  for (const { lane, x, status } of sight.state.mowers) {
    if (status === 'spent') continue;
    const isRunning = status === 'running';
    const scene = isWaterLane(battle.lawn, lane) ? look.field.poolCleaner : look.field.mower;
    const mower = stand(sight, scene, isRunning ? x - battle.rules.mowers.speed * sight.lagSeconds : x, lane);
    mower.turn(TURN / 4).play(isRunning ? 'run' : 'idle', sight.idleSeconds + lane);
  }
}

function drawLava(sight: Sight): void {
  for (const { area, secondsLeft } of sight.state.lava) {
    const size = easeOut(shareOf(secondsLeft + sight.lagSeconds, COOLING_SECONDS));
    for (const cell of sight.terrain.cellsOf(area))
      lay(sight, sight.look.marks.lava, cell)
        .size(size)
        .play('idle', sight.idleSeconds + chance(cell.lane, cell.column));
  }
}

export function drawFixtures(sight: Sight): void {
  sight.terrain.drawTiles(sight.live, ['water'], sight.idleSeconds);
  drawGraves(sight);
  drawMowers(sight);
  drawLava(sight);
}
