import { MathUtils, Vector3 } from 'three';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { arc, chance, easeOut, TURN } from '../../../scene/motion.ts';
import type { CarNode } from '../generated/types.ts';
import type { Placed } from '../rules/layout.ts';
import type { CarState } from '../rules/state.ts';
import { sceneFor } from './dressed-city.ts';
import type { MonsterView } from './monster-view.ts';
import { heading } from './heading.ts';
import type { Mount } from './mount.ts';
import type { Moment } from './sight.ts';
import { drawSpray } from './sprays.ts';
import { drawCar, mountOf } from './still-city.ts';

type Flight = Extract<CarState, { state: 'flying' }>;

const goal = new Vector3();

/** A share that the rules advance each tick, as it stands between two of them. */
function betweenTicks({ alpha, isPlaying }: Moment, share: number, seconds: number): number {
  return Math.min(1, share + (isPlaying ? (alpha * TICK_SECONDS) / seconds : 0));
}

/** Cars that have left their places: in the hand, in the air and wrecked. */
export class CarView {
  /** Where each was last seen in the hand, which is where its flight shows from. */
  readonly #released = new Map<string, Vector3>();

  draw(moment: Moment, monster: MonsterView): void {
    for (const [index, car] of moment.layout.cars.entries()) {
      const now = moment.state.cars[index];
      if (now?.state === 'held')
        drawCar(moment.live, moment, car, this.#held(moment, car, now.lift, monster));
      if (now?.state === 'flying') this.#drawFlying(moment, car, now, monster);
      if (now?.state !== 'wrecked') continue;
      const mount = mountOf(car).twist(chance(index) * TURN);
      mount.position.set(now.at.x, car.y, now.at.z);
      mount.place(moment.live, sceneFor(moment, 'wreck', index), car.id).paint('paint', car.node.color);
    }
  }

  #held(moment: Moment, car: Placed<CarNode>, lift: number, monster: MonsterView): Mount {
    const lifted = easeOut(betweenTicks(moment, lift, moment.content.rules.car.liftSeconds));
    const mount = mountOf(car);
    // It is carried side on, where it shows best.
    mount.twist((monster.yaw + TURN / 4 - car.yaw) * lifted).position.lerp(monster.hand, lifted);
    mount.position.y += moment.look.car.grip * lifted;
    mount.scale.multiplyScalar(MathUtils.lerp(1, moment.look.car.heldSize, lifted));
    this.#released.set(car.id, (this.#released.get(car.id) ?? new Vector3()).copy(mount.position));
    return mount;
  }

  #drawFlying(moment: Moment, car: Placed<CarNode>, flight: Flight, monster: MonsterView): void {
    const { look, content, state } = moment;
    // A car that is in the air when time runs out never lands.
    if (state.phase !== 'playing') return;
    const { flightSeconds } = content.rules.car;
    const flown = betweenTicks(moment, flight.progress, flightSeconds);
    const direction = heading(flight.from, flight.to);
    const from =
      this.#released.get(car.id) ?? new Vector3(flight.from.x, car.y + monster.height, flight.from.z);
    goal.set(flight.to.x, car.y + look.car.strikeHeight, flight.to.z);
    const pointAt = (share: number): Vector3 => {
      const point = from.clone().lerp(goal, share);
      return point.setY(point.y + look.car.arcHeight * arc(share));
    };
    const mount = mountOf(car).twist(Math.atan2(direction.x, direction.z) - car.yaw);
    mount.lean(direction, MathUtils.degToRad(look.car.spin) * flown).position.copy(pointAt(flown));
    mount.scale.multiplyScalar(look.car.heldSize);
    drawCar(moment.live, moment, car, mount);
    for (let puff = 1; puff <= flown * look.car.trailPuffs; puff++) {
      const share = puff / look.car.trailPuffs;
      for (const spray of look.effects.trail.sprays) {
        drawSpray(moment, spray, { at: pointAt(share) }, puff, (flown - share) * flightSeconds);
      }
    }
  }
}
