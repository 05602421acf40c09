// What belongs to the lawn itself: graves, mowers, rakes, lava and poison.
import { MathUtils } from 'three';
import { chance, easeOut, shareOf, TURN } from '../../../scene/motion.ts';
import type { Placement } from '../../../scene/placement.ts';
import { taintEnd } from '../rules/auras.ts';
import { middleOf } from '../rules/field.ts';
import { isWaterLane } from '../rules/lawn.ts';
import type { LawnCell } from './marks.ts';
import { lay, playOnce, stand } from './sight.ts';
import type { Scenery, Sight } from './sight.ts';

/** Lava shrinks away over the last of its time. */
const COOLING_SECONDS = 0.8;

export function placeGrave(scenery: Scenery, { lane, column }: LawnCell): Placement {
  return stand(scenery, scenery.look.field.grave, middleOf(column), lane)
    .turn(MathUtils.degToRad(scenery.outlook.bearingDegrees))
    .play('variety', chance(lane, column));
}

export function placeMower(scenery: Scenery, x: number, lane: number): Placement {
  const { poolCleaner, mower } = scenery.look.field;
  return stand(scenery, isWaterLane(scenery.terrain.lawn, lane) ? poolCleaner : mower, x, lane).turn(
    TURN / 4,
  );
}

function drawGraves(sight: Sight): void {
  const { battle } = sight;
  for (const { lane, column } of sight.state.graves) {
    const grave = placeGrave(sight, { lane, column }).play('idle', sight.idleSeconds);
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
  const { battle } = sight;
  for (const { lane, x, status } of sight.state.mowers) {
    if (status === 'spent') continue;
    const isRunning = status === 'running';
    const mower = placeMower(sight, isRunning ? x - battle.rules.mowers.speed * sight.lagSeconds : x, lane);
    mower.play(isRunning ? 'run' : 'idle', sight.idleSeconds + lane);
  }
}

function drawRakes(sight: Sight): void {
  const { battle, state, look, seconds, lagSeconds } = sight;
  for (const { lane, x, laidAt, sprungAt } of state.rakes ?? []) {
    // A battle that has ended counts no more ticks, and would leave a sprung one standing in mid-swing.
    const isGone = sprungAt !== null && state.phase !== 'battle';
    if (look.field.rake === undefined || isGone || sight.fog.hides(x, lane)) continue;
    const rake = stand(sight, look.field.rake, x, lane).turn(TURN / 4);
    if (sprungAt === null) playOnce(sight, rake, 'lay', seconds - battle.secondsSince(laidAt));
    else rake.play('spring', Math.max(0, battle.secondsSince(sprungAt) - lagSeconds));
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

function drawPoison(sight: Sight): void {
  const { battle } = sight;
  for (const { plant, kit } of battle.awake) {
    const { taint } = kit.does;
    if (taint?.effect === undefined) continue;
    const { lane } = plant;
    for (let column = plant.column; column < taintEnd(battle, plant, taint); column++)
      lay(sight, taint.effect, { lane, column }).play(
        'idle',
        sight.idleSeconds + chance(lane, column) * TURN,
      );
  }
}

export function drawFixtures(sight: Sight): void {
  sight.terrain.drawTiles(sight.live, ['water'], { idleSeconds: sight.idleSeconds });
  drawGraves(sight);
  drawMowers(sight);
  drawRakes(sight);
  drawLava(sight);
  drawPoison(sight);
}
