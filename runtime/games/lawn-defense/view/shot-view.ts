import { MathUtils, Vector3 } from 'three';
import { arc, shareOf, TURN } from '../../../scene/motion.ts';
import { isDue } from '../../../sim/time.ts';
import { middleOf } from '../rules/field.ts';
import type { Lob, Shot } from '../rules/state.ts';
import { Memories } from './memories.ts';
import type { PlantView } from './plant-view.ts';
import type { Sight } from './sight.ts';

/** A muzzle is turned towards the camera, and its shot takes this far to reach the middle of the lane. */
const SETTLING_CELLS = 1.5;
/** A shot that the roof will stop dips over the last of its way. */
const DIP_CELLS = 0.6;

const landing = new Vector3();

/** Straight shots and lobs. */
export class ShotView {
  readonly #muzzles = new Memories(() => ({ isKnown: false, point: new Vector3() }));

  constructor(readonly plants: PlantView) {}

  draw(sight: Sight): void {
    for (const shot of sight.state.shots) this.#drawShot(sight, shot);
    for (const lob of sight.state.lobs) this.#drawLob(sight, lob);
    this.#muzzles.sweep();
  }

  /** Where it set out, as of the frame in which it was first seen. */
  #muzzleOf(sight: Sight, { id, lane, plant }: Shot | Lob, x: number): Vector3 {
    const muzzle = this.#muzzles.of(id);
    const column = Math.floor(x);
    if (muzzle.isKnown) return muzzle.point;
    muzzle.isKnown = true;
    const isAtPlant = sight.battle.plantAt(lane, column)?.type === plant;
    if (!isAtPlant || !this.plants.locateMuzzle(sight, { lane, column }, muzzle.point))
      muzzle.point.copy(sight.terrain.under(middleOf(column - 1), middleOf(lane))).y +=
        sight.look.shots.height;
    return muzzle.point;
  }

  #drawShot(sight: Sight, shot: Shot): void {
    const { battle, terrain } = sight;
    const { does, tier } = battle.plant(shot.plant);
    const muzzle = this.#muzzleOf(sight, shot, shot.x);
    const x = shot.x - (does.shoot?.speed ?? 0) * sight.lagSeconds;
    if (!does.shoot || !isDue(shot.waitSeconds) || x < muzzle.x) return;
    const z = MathUtils.lerp(muzzle.z, middleOf(shot.lane), shareOf(x - muzzle.x, SETTLING_CELLS));
    const dip = shot.endX <= battle.lawn.slopeColumns ? 1 - shareOf(shot.endX - x, DIP_CELLS) : 0;
    const placement = sight.live.place(does.shoot.shot).turn(TURN / 4);
    placement.position.set(x, MathUtils.lerp(muzzle.y, terrain.under(x, z).y, dip ** 2), z);
    placement.play('tier', tier).play('idle', sight.idleSeconds + shot.id);
  }

  #drawLob(sight: Sight, lob: Lob): void {
    const { does, tier } = sight.battle.plant(lob.plant);
    if (!does.lob) return;
    const { shots, zombies } = sight.look;
    const flown = Math.max(0, lob.flown - sight.lagSeconds / does.lob.flightSeconds);
    landing.copy(sight.terrain.under(lob.toX, middleOf(lob.lane))).y += (shots.height + zombies.height) / 2;
    const placement = sight.live
      .place(does.lob.shot)
      .between(this.#muzzleOf(sight, lob, lob.fromX), landing, flown);
    placement.position.y += arc(flown) * shots.lobHeight;
    placement
      .turn(TURN / 4, flown * shots.lobTurns * TURN)
      .play('tier', tier)
      .play('idle', sight.idleSeconds);
  }
}
