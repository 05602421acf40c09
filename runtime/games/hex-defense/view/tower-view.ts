import { Box3, MathUtils, Vector3 } from 'three';
import type { Placement } from '../../../scene/placement.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { SweepBehaviour, Tower } from '../generated/types.ts';
import { isWithin, xOf, yOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { PlacedTower } from '../rules/state.ts';
import { behaviourOf, statsOf } from '../rules/tower-stats.ts';
import { varietyOf } from './ground.ts';
import type { Sight } from './sight.ts';

/** Towers start their idle clips up to this far apart, so that they do not move as one. */
const IDLE_SPREAD_SECONDS = 10;

/** What the view remembers of the tower on a hex. */
interface Stand {
  /** Undefined until it has had power. */
  yaw: number | undefined;
  firedSeconds: number;
  /** Of this frame, while a tower stands there. */
  placement: Placement | undefined;
}

const point = new Vector3();
const box = new Box3();

function turnedTowards(yaw: number, wanted: number, most: number): number {
  const turn = MathUtils.euclideanModulo(wanted - yaw + Math.PI, 2 * Math.PI) - Math.PI;
  return yaw + MathUtils.clamp(turn, -most, most);
}

/** Towers and drafts. Walls never move, and are drawn with the channels. */
export class TowerView {
  readonly #stands = new Map<Cell, Stand>();

  fired(cell: Cell, seconds: number): void {
    this.#standOn(cell).firedSeconds = seconds;
  }

  draw(sight: Sight): void {
    for (const stand of this.#stands.values()) stand.placement = undefined;
    for (const tower of sight.state.plan.towers) {
      const stats = statsOf(sight.content, tower);
      if (stats.role !== 'wall') this.#drawTower(sight, tower, stats);
    }
  }

  /** Where shots leave the tower on a hex, or the ground if it has gone. */
  muzzle({ drawing, ground }: Sight, cell: Cell, into: Vector3): Vector3 {
    const placement = this.#stands.get(cell)?.placement;
    return placement ? drawing.locate(placement, 'muzzle', into) : ground.top(cell, into);
  }

  /** Floats a sign over the tower on a hex. */
  signpost({ drawing, ground, live, idleSeconds }: Sight, scene: string, cell: Cell): Placement {
    const placement = this.#stands.get(cell)?.placement;
    ground.top(cell, point);
    if (placement) point.y = drawing.measure(placement, box).max.y;
    return live.place(scene).at(point).play('idle', idleSeconds);
  }

  #standOn(cell: Cell): Stand {
    let stand = this.#stands.get(cell);
    if (!stand)
      this.#stands.set(cell, (stand = { yaw: undefined, firedSeconds: -Infinity, placement: undefined }));
    return stand;
  }

  #drawTower(sight: Sight, tower: PlacedTower, stats: Tower): void {
    const { network, look, ground, live, seconds, idleSeconds } = sight;
    const { cell } = tower;
    const stand = this.#standOn(cell);
    const placement = live.place(stats.scene, cell).at(ground.top(cell, point)).play('level', tower.level);
    stand.placement = placement;
    const feed = tower.off ? undefined : network.feeds.get(cell);
    const sweep = behaviourOf(stats, 'sweep');
    let yaw = stand.yaw ?? MathUtils.degToRad(look.restingTurn);
    if (feed) {
      const time = idleSeconds + varietyOf(cell) * IDLE_SPREAD_SECONDS;
      placement.play('idle', time);
      // A feed that starts where it ends is a miner's on its own vein.
      if (feed.path.length === 1) placement.play('work', time);
      placement.play('fire', seconds - stand.firedSeconds);
      stand.yaw = yaw = sweep ? sweepYaw(sight, tower, sweep) : aimedYaw(sight, yaw, cell, stats.range);
    }
    placement.override('head', 'rotation', 0, MathUtils.radToDeg(yaw), 0);

    if (tower.draft > 0) {
      placement.tint(look.tints.draft);
      live.place(look.marks.draft).at(placement.position).play('idle', idleSeconds);
    }
    if (!feed) {
      // A draft keeps its colours, because the player is still choosing among them.
      if (tower.draft === 0) placement.tint(look.tints.stopped);
      this.signpost(sight, tower.off ? look.marks.switchedOff : look.marks.unpowered, cell).orient(
        sight.facing,
      );
    } else if (sweep && sight.state.phase === 'wave') {
      const beam = live.place(sweep.effect).at(this.muzzle(sight, cell, point));
      beam.turn(yaw).size(stats.range).play('idle', idleSeconds).play('sector', sweep.sectorDegrees);
    }
  }
}

function sweepYaw({ state, alpha }: Sight, { sweepAngle }: PlacedTower, sweep: SweepBehaviour): number {
  const lagSeconds = state.phase === 'wave' ? (1 - alpha) * TICK_SECONDS : 0;
  // The rules measure from east towards south, and a yaw from south towards east.
  return Math.PI / 2 - sweepAngle + MathUtils.degToRad(sweep.turnDegreesPerSecond) * lagSeconds;
}

/** Follows the first enemy in range, which is the one that the rules will fire at. */
function aimedYaw({ state, look, elapsedSeconds }: Sight, yaw: number, cell: Cell, range: number): number {
  for (const { x, y } of state.enemies) {
    if (!isWithin(x - xOf(cell), y - yOf(cell), range)) continue;
    const most = MathUtils.degToRad(look.turnDegreesPerSecond) * elapsedSeconds;
    return turnedTowards(yaw, Math.atan2(x - xOf(cell), y - yOf(cell)), most);
  }
  return yaw;
}
