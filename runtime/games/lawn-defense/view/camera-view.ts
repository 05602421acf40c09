import { MathUtils, Vector2, Vector3 } from 'three';
import type { Vector3Like } from 'three';
import { catchUp, wobble } from '../../../scene/motion.ts';
import type { CameraRig } from '../../../stage/camera-rig.ts';
import type { LawnEvent } from '../rules/events.ts';
import { COLUMNS, middleOf } from '../rules/field.ts';
import { framed } from './framing.ts';
import type { Insets } from './framing.ts';
import type { Sight } from './sight.ts';

/** Half the depth of a boss, and the share of its height at which it is deepest. */
const [BOSS_CELLS, BOSS_SHOULDER] = [1.5, 0.7];

function isHeavy(event: LawnEvent): boolean {
  if (event.type === 'boss-attack') return event.attack === 'crush' || event.attack === 'throw';
  return (
    event.type === 'exploded' ||
    event.type === 'boss-phase' ||
    (event.type === 'killed' && event.walker.fight !== null)
  );
}

/** Fits the lawn between the interface's bars, and glides when that changes. */
export class CameraView {
  readonly #offset = new Vector2();
  #fieldOfView = 0;
  #kickedAt = -Infinity;
  /** Once a boss has come, the camera keeps its room to the end. */
  #bossX: number | undefined;
  #canvas = '';

  constructor(readonly rig: CameraRig) {}

  take(_sight: Sight, event: LawnEvent, seconds: number): void {
    if (isHeavy(event)) this.#kickedAt = seconds;
  }

  steer(sight: Sight, insets: Insets, isChoosing: boolean): void {
    const { look, outlook, terrain, elapsedSeconds, reducedMotion } = sight;
    const { size } = this.rig;
    const target = new Vector3(COLUMNS / 2, 0, terrain.laneCount / 2);
    const [tilt, bearing] = [
      MathUtils.degToRad(90 - outlook.elevationDegrees),
      MathUtils.degToRad(outlook.bearingDegrees),
    ];
    const position = new Vector3().setFromSphericalCoords(outlook.distance, tilt, bearing).add(target);
    const goal = framed(position, target, this.#subjectOf(sight, isChoosing), size, insets);

    // While the clock stands still, a glide would never end.
    const canvas = `${size.width} ${size.height}`;
    const cuts = reducedMotion || elapsedSeconds === 0 || canvas !== this.#canvas;
    const step = cuts ? 1 : catchUp(elapsedSeconds, look.camera.followSeconds);
    this.#canvas = canvas;
    this.#fieldOfView = MathUtils.lerp(this.#fieldOfView, goal.fieldOfView, step);
    const { x, y } = this.#offset.lerp(goal.offset, step);
    const kick = reducedMotion ? 0 : wobble(look.camera.kick, sight.seconds - this.#kickedAt);
    this.rig.steer({ position, target, fieldOfView: this.#fieldOfView, offset: { x, y: y + kick } });
  }

  #subjectOf({ look, outlook, terrain, state }: Sight, isChoosing: boolean): Vector3Like[] {
    const { street, zombies } = look;
    const ends = isChoosing ? [street.shownFromX, street.toX + middleOf(0)] : [outlook.fromX, outlook.toX];
    const subject = ends.flatMap((x) => {
      const { y } = terrain.under(x, -1);
      const heads = [middleOf(0), middleOf(terrain.laneCount - 1)].map((z) => ({
        x,
        y: y + outlook.headroom,
        z,
      }));
      return [{ x, y, z: 0 }, { x, y, z: terrain.laneCount }, ...heads];
    });
    this.#bossX = state.zombies.find(({ fight }) => fight)?.x ?? this.#bossX;
    if (this.#bossX !== undefined) {
      const z = terrain.laneCount / 2;
      subject.push(
        { x: this.#bossX, y: zombies.bossHeight, z },
        { x: this.#bossX + BOSS_CELLS, y: zombies.bossHeight * BOSS_SHOULDER, z },
      );
    }
    return subject;
  }
}
