import { MathUtils, Vector3 } from 'three';
import type { Ray } from 'three';
import { arc, easeOut, shareOf, TURN } from '../../../scene/motion.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { CameraRig } from '../../../stage/camera-rig.ts';
import type { LawnEvent } from '../rules/events.ts';
import type { Drop } from '../rules/state.ts';
import type { LawnPoint, Marks } from './marks.ts';
import type { Sight } from './sight.ts';

/** The share of a toss at which each hop ends, and how high it goes. */
const HOPS = [
  { until: 0.55, height: 1 },
  { until: 0.83, height: 0.3 },
  { until: 1, height: 0.1 },
];

interface Flight {
  drop: Drop;
  /** In the view's time. */
  droppedSeconds: number;
  startSeconds: number;
}

const [point, goal] = [new Vector3(), new Vector3()];

function hopHeight(share: number): number {
  let start = 0;
  for (const { until, height } of HOPS) {
    if (share <= until) return arc((share - start) / (until - start)) * height;
    start = until;
  }
  return 0;
}

function locate({ look, terrain, idleSeconds }: Sight, { id, x, y, from }: Drop, age: number): Vector3 {
  const { drops } = look;
  const tossed = shareOf(age, drops.bounceSeconds);
  const left = from ? 1 - easeOut(tossed) : 0;
  point.copy(terrain.under(MathUtils.lerp(x, from?.x ?? x, left), MathUtils.lerp(y, from?.y ?? y, left)));
  point.y += from
    ? hopHeight(tossed) * drops.bounceHeight
    : (1 - shareOf(age, drops.fallSeconds)) * drops.skyHeight;
  point.y += drops.height + Math.sin((TURN * idleSeconds) / drops.bobSeconds + id) * drops.bob;

  return point;
}

function ageOf({ battle, lagSeconds }: Sight, drop: Drop): number {
  return Math.max(0, battle.secondsSince(drop.droppedAt) - lagSeconds);
}

function place(sight: Sight, drop: Drop, age: number): Placement {
  const { look, live, battle, outlook } = sight;
  const scene = drop.item === null ? look.drops.sun : (battle.content.resources.get(drop.item)?.scene ?? '');
  // It faces the camera, so that a coin is not seen on edge.
  const [yaw, pitch] = [
    MathUtils.degToRad(outlook.bearingDegrees),
    -MathUtils.degToRad(outlook.elevationDegrees),
  ];
  return live
    .place(scene)
    .at(locate(sight, drop, age))
    .turn(yaw, pitch)
    .play('idle', sight.idleSeconds + drop.id);
}

/** Sun and loot: as it falls or bounces, as it lies, and as it flies off once it is collected. */
export class DropView {
  #flights: Flight[] = [];

  constructor(readonly camera: CameraRig) {}

  take(sight: Sight, event: LawnEvent, seconds: number): void {
    if (event.type !== 'collected') return;
    const { drop } = event;
    const droppedSeconds = sight.seconds - ageOf(sight, drop);
    // A victory sweeps up its own prizes at once, and they are to be seen first.
    const shownUntil = sight.state.phase === 'won' ? droppedSeconds + 2 * sight.look.drops.bounceSeconds : 0;
    this.#flights.push({ drop, droppedSeconds, startSeconds: Math.max(seconds, shownUntil) });
  }

  draw(sight: Sight, marks: Marks): void {
    const { look, live, battle } = sight;
    for (const drop of sight.state.drops) {
      const age = ageOf(sight, drop);
      const left =
        drop.item === null ? shareOf(battle.rules.sun.lifeSeconds - age, look.drops.fadeSeconds) : 1;
      const grown = easeOut(shareOf(age, look.drops.bounceSeconds / 2));
      const placement = place(sight, drop, age).size(
        look.drops.size * MathUtils.lerp(look.drops.smallest, 1, Math.min(left, grown)),
      );
      this.#bringForward(sight, placement);
      live.place(look.marks.glint).copy(placement);
    }
    this.#flights = this.#flights.filter((flight) => this.#fly(sight, flight, marks));
  }

  /** Where the drop that shows nearest to a ray lands, if any is near. */
  pick(sight: Sight, ray: Ray): LawnPoint | undefined {
    let nearest: LawnPoint | undefined;
    let least = sight.look.drops.grab;
    for (const drop of sight.state.drops) {
      const distance = ray.distanceToPoint(locate(sight, drop, ageOf(sight, drop)));
      if (distance <= least) [nearest, least] = [{ x: drop.x, y: drop.y }, distance];
    }
    return nearest;
  }

  /** It stays at the same place on the screen. */
  #bringForward({ look }: Sight, { position }: Placement): void {
    position.lerp(this.camera.active.position, look.drops.nearer);
  }

  /** Returns false once it has arrived. */
  #fly(sight: Sight, { drop, droppedSeconds, startSeconds }: Flight, { sunTarget, pointer }: Marks): boolean {
    const { drops } = sight.look;
    const flown = shareOf(sight.seconds - startSeconds, drops.flightSeconds);
    if (flown >= 1 || sight.seconds < droppedSeconds) return false;
    const placement = place(sight, drop, Math.min(sight.seconds, startSeconds) - droppedSeconds);
    const { position } = placement.size(drops.size * MathUtils.lerp(1, drops.smallest, flown ** 2));
    if (sight.reducedMotion) goal.copy(position);
    else if (drop.item === null && sunTarget) {
      const ray = this.camera.rayThrough(sunTarget.x, sunTarget.y);
      ray.at(ray.origin.distanceTo(position), goal);
    } else if (pointer) goal.copy(sight.terrain.under(pointer.x, pointer.y)).y += drops.height;
    else goal.copy(position).y += drops.bounceHeight;
    position.lerp(goal, flown ** 2);
    this.#bringForward(sight, placement);
    return true;
  }
}
