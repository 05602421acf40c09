import { MathUtils, Vector3 } from 'three';
import { rowOf } from '../../../content/catalog.ts';
import type { Placement } from '../../../scene/placement.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { arc, catchUp, easeOut, shareOf, TURN } from '../../../scene/motion.ts';
import type { Moment } from './sight.ts';

export type Move = 'attack' | 'stomp' | 'throw';

const MOVES: Move[] = ['throw', 'attack', 'stomp'];
const STEPS_PER_CYCLE = 2;

const toEye = new Vector3();

/** Turns the short way round. */
function turnedTowards(yaw: number, goal: number, share: number): number {
  return yaw + (MathUtils.euclideanModulo(goal - yaw + TURN / 2, TURN) - TURN / 2) * share;
}

/** The monster: where it shows, and the blend of its clips. */
export class MonsterView {
  /** Under its feet, on the ground. */
  readonly position = new Vector3();
  readonly hand = new Vector3();
  yaw = 0;
  height = 1;
  #running = 0;
  #carrying = 0;
  #atHomeSeconds = -Infinity;
  #endSeconds = Infinity;
  readonly #movedSeconds = new Map<Move, number>();

  forget(): void {
    this.#movedSeconds.clear();
    this.#endSeconds = Infinity;
    this.#atHomeSeconds = -Infinity;
  }

  made(move: Move, seconds: number): void {
    this.#movedSeconds.set(move, seconds);
  }

  ended(seconds: number): void {
    this.#endSeconds = seconds;
  }

  /** Comes first in a frame: the camera and the fading of buildings go by it. */
  follow(moment: Moment): void {
    const { content, state, layout, look, screen, seconds } = moment;
    const { before, x, z, heading } = state.monster;
    const alpha = moment.isPlaying ? moment.alpha : 1;
    if (screen === 'home') this.#atHomeSeconds = seconds;
    this.height = rowOf(content.characters, state.character).height;
    this.position.set(MathUtils.lerp(before.x, x, alpha), layout.spawn.y, MathUtils.lerp(before.z, z, alpha));
    this.position.lerp(layout.home, 1 - this.#arrival(moment));
    const posing = Math.max(
      1 - this.#arrival(moment),
      easeOut(shareOf(seconds - this.#endSeconds, look.monster.cheer.seconds)),
    );
    const viewpoint = moment.drawing.viewpoint;
    if (viewpoint) toEye.subVectors(viewpoint.position, viewpoint.target);
    const posedYaw = Math.atan2(toEye.x, toEye.z) + MathUtils.degToRad(look.monster.poseTurn);
    this.yaw = turnedTowards(MathUtils.lerp(before.heading, heading, alpha), posedYaw, posing);
  }

  draw(moment: Moment): void {
    const { content, state, drawing, live } = moment;
    const body = live.place(rowOf(content.characters, state.character).scene);
    body.at(this.position, this.#lift(moment)).turn(this.yaw).size(this.height);
    this.#stride(moment, body);
    for (const move of MOVES) this.#play(moment, body, move);
    if (state.heldCar === undefined) return;
    // A character with no hand carries the car on its head.
    if (drawing.locate(body, 'hand', this.hand).equals(body.position)) this.hand.y += this.height;
  }

  /** From 0 at home to 1 once it has leapt into the round. */
  #arrival({ seconds, look }: Moment): number {
    return shareOf(seconds - this.#atHomeSeconds, look.monster.entrance.seconds);
  }

  #lift(moment: Moment): number {
    const { seconds, look, reducedMotion } = moment;
    const { entrance, cheer, cheers, stomp } = look.monster;
    const stomped = shareOf(
      seconds - (this.#movedSeconds.get('stomp') ?? -Infinity),
      stomp.landsAfter || TICK_SECONDS,
    );
    const cheered = MathUtils.clamp(
      (seconds - this.#endSeconds) / cheer.seconds,
      0,
      reducedMotion ? 0 : cheers,
    );
    return (
      entrance.height * arc(this.#arrival(moment)) +
      stomp.hop * arc(stomped) +
      cheer.height * arc(cheered % 1)
    );
  }

  #stride(
    { content, state, look, seconds, alpha, elapsedSeconds, isPlaying }: Moment,
    body: Placement,
  ): void {
    const { speed, walked } = state.monster;
    const { stride, speed: fullSpeed } = content.rules.monster;
    const { blendSeconds, runSeconds } = look.monster;
    const blend = catchUp(elapsedSeconds, blendSeconds);
    // Even a slow walk shows as one, since the cycle goes by distance and not by time.
    this.#running += ((isPlaying ? Math.min(1, (2 * speed) / fullSpeed) : 0) - this.#running) * blend;
    this.#carrying += (Number(state.heldCar !== undefined) - this.#carrying) * blend;
    const covered = walked - (isPlaying ? speed * TICK_SECONDS * (1 - alpha) : 0);
    const runTime = (covered / (STEPS_PER_CYCLE * stride)) * runSeconds;
    body.play('idle', seconds).play('run', runTime, this.#running);
    // A model that lacks "carry-run" must still be seen to run.
    body.play('carry', seconds, this.#carrying * (1 - this.#running));
    body.play('carry-run', runTime, this.#carrying * this.#running);
  }

  #play({ look, seconds }: Moment, body: Placement, move: Move): void {
    const { seconds: length, startsAt } = look.monster[move];
    const time = startsAt + seconds - (this.#movedSeconds.get(move) ?? -Infinity);
    // It takes over at once, and hands back gently.
    if (time >= 0 && time < length)
      body.play(move, time, shareOf(length - time, 2 * look.monster.blendSeconds));
  }
}
