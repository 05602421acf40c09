import { Vector2, Vector3 } from 'three';
import type { Vector3Like } from 'three';
import type { CameraRig } from '../../../stage/camera-rig.ts';
import { catchUp, shareOf, wobble } from '../../../scene/motion.ts';
import type { CameraLook } from '../generated/types.ts';
import { nearestStanding } from './hint-view.ts';
import type { MonsterView } from './monster-view.ts';
import type { Moment } from './sight.ts';

const MIDDLE = { x: 0.5, y: 0.5 };

const goal = new Vector3();
const pull = new Vector3();
const boom = new Vector3();
const position = new Vector3();
const target = new Vector3();
const offset = new Vector2();

function lensFor({ wide, medium, narrow }: CameraLook, aspect: number): CameraLook['wide'] {
  return [wide, medium].find(({ fromAspect }) => aspect >= fromAspect) ?? narrow;
}

/** Steers the camera. It always looks the way that the level's camera node does, from nearer or further. */
export class CameraView {
  readonly #target = new Vector3();
  readonly #boom = new Vector3();
  /** Where the target shows, in shares of the canvas. */
  readonly #anchor = new Vector2();
  readonly #kick = { direction: new Vector3(), strength: 0, seconds: -Infinity };

  constructor(readonly rig: CameraRig) {}

  forget(): void {
    this.#kick.seconds = -Infinity;
  }

  /** Kicks never add up: a new one takes over only if it is stronger than what is left of the last. */
  kick({ look }: Moment, direction: Vector3Like, strength: number, seconds: number): void {
    const kick = this.#kick;
    if (strength <= kick.strength * (1 - shareOf(seconds - kick.seconds, look.camera.kick.seconds))) return;
    Object.assign(kick, { strength, seconds }).direction.copy(direction);
  }

  steer(moment: Moment, monster: MonsterView): void {
    const { look, drawing, screen, isPlaying, elapsedSeconds, seconds, reducedMotion } = moment;
    const { viewpoint } = drawing;
    if (!viewpoint) return;
    const { width, height } = this.rig.size;
    const lens = lensFor(look.camera, width / height);
    const { home, round, end } = look.camera;
    const shot = screen === 'home' ? home : isPlaying ? round : end;
    const share = catchUp(elapsedSeconds, shot.followSeconds);

    goal.copy(monster.position).y += shot.aimHeight * monster.height;
    if (isPlaying) goal.add(this.#interest(moment, monster, lens.lookAhead));
    this.#target.lerp(goal.lerp(viewpoint.target, shot.centring), share);
    boom.subVectors(viewpoint.position, viewpoint.target).multiplyScalar(shot.distance * lens.distance);
    this.#boom.lerp(boom.setY(boom.y * shot.height), share);
    this.#anchor.lerp((screen === 'home' && moment.freeArea) || MIDDLE, share);

    const kick = this.#kick;
    const shake = reducedMotion ? 0 : kick.strength * wobble(look.camera.kick, seconds - kick.seconds);
    target.copy(this.#target).addScaledVector(kick.direction, shake);
    offset.set((this.#anchor.x - MIDDLE.x) * width, (this.#anchor.y - MIDDLE.y) * height);
    this.rig.steer({
      position: position.addVectors(target, this.#boom),
      target,
      fieldOfView: lens.fieldOfView,
      offset,
    });
  }

  /** From the monster towards where it is going and what it may hit next. */
  #interest(moment: Moment, monster: MonsterView, farthest: number): Vector3 {
    const { state, layout, look } = moment;
    const { move } = state.monster;
    const next = layout.buildings[state.marked ?? -1] ?? nearestStanding(moment, monster.position);
    pull.subVectors(next ?? monster.position, monster.position).multiplyScalar(look.camera.targetPull);
    pull.x += move.x * look.camera.lead;
    pull.z += move.z * look.camera.lead;
    return pull.clampLength(0, farthest);
  }
}
