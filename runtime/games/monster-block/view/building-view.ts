import { Box3, MathUtils, Ray, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import { catchUp, eitherWay, shareOf, wobble } from '../../../scene/motion.ts';
import type { Collapse } from '../generated/types.ts';
import { inBoxSpace } from '../rules/geometry.ts';
import type { Building } from '../rules/layout.ts';
import { drawBuilding, drawRubble, seedOf } from './building-parts.ts';
import type { MonsterView } from './monster-view.ts';
import type { Mount } from './mount.ts';
import type { Moment } from './sight.ts';
import { drawLoop } from './sprays.ts';

/** The heights on the monster, as shares of its own, that must stay in view. */
const WATCHED_HEIGHTS = [0.25, 0.55, 0.85];
/** A fade ends when it is this near to solid. */
const NEARLY_SOLID = 0.98;

/** What the view remembers of a building. */
class Standing {
  opacity = 1;
  hitSeconds = -Infinity;
  /** Away from the last blow. */
  readonly push = new Vector3(0, 0, 1);
}

const ray = new Ray();
const bounds = new Box3();
const roof = new Vector3();

function hides({ eye, look }: Moment, { collider, y, height }: Building, monster: MonsterView): boolean {
  const [from, to] = [inBoxSpace(collider, monster.position), inBoxSpace(collider, eye.position)];
  const margin = look.building.fadeMargin;
  // A building behind the monster hides nothing, however near it is.
  if (from.x * to.x + from.z * to.z > 0) return false;
  bounds.max.set(
    collider.halfWidth + margin,
    y + height + look.building.roofHeight,
    collider.halfDepth + margin,
  );
  bounds.min.copy(bounds.max).negate().setY(y);
  return WATCHED_HEIGHTS.some((share) => {
    ray.origin.set(from.x, monster.position.y + share * monster.height, from.z);
    ray.direction.set(to.x, eye.position.y, to.z).sub(ray.origin).normalize();
    return ray.intersectsBox(bounds);
  });
}

/** A storey is tossed up, the harder the higher it is, and falls to the ground. */
function flightOf(
  { toss, gravity }: Collapse,
  { floors, height }: Building,
  level: number,
): { speed: number; seconds: number } {
  const speed = toss * Math.sqrt(level);
  return {
    speed,
    seconds: (speed + Math.sqrt(speed ** 2 + (2 * gravity * height * level) / floors)) / gravity,
  };
}

function tumble(
  collapse: Collapse,
  building: Building,
  push: Vector3,
  age: number,
): (mount: Mount, level: number) => void {
  return (mount, level) => {
    const flight = flightOf(collapse, building, level);
    const flown = Math.min(age, flight.seconds);
    const crumbled = shareOf(age - flight.seconds, collapse.crumbleSeconds);
    const side = (level % 2 === 0 ? 1 : -1) * (1 + eitherWay(seedOf(building), level) / 2);
    const spin = MathUtils.degToRad(collapse.spin) * flown;
    mount.position.y += flight.speed * flown - (collapse.gravity * flown ** 2) / 2;
    mount.position.addScaledVector(push, collapse.drift * flown);
    mount.position.x += push.z * side * collapse.scatter * flown;
    mount.position.z -= push.x * side * collapse.scatter * flown;
    mount.twist(spin * side).lean(push, spin * (1 + side) * 0.5);
    mount.scale.setScalar((1 - collapse.shrink * shareOf(flown, flight.seconds || 1)) * (1 - crumbled ** 3));
    mount.scale.y *= 1 - crumbled;
  };
}

/** Buildings at rest lie in a layer of their own. One that reels, fades or falls is drawn anew each frame. */
export class BuildingView {
  readonly #memory = new Map<string, Standing>();
  /** Whether any is reeling or falling. */
  isMoving = false;

  constructor(readonly still: Layer) {}

  forget(): void {
    this.#memory.clear();
  }

  struck(building: Building, push: Vector3, seconds: number): void {
    const standing = this.#of(building);
    standing.hitSeconds = seconds;
    standing.push.copy(push);
  }

  /** Since the last blow landed on it. */
  ageOfHit({ seconds }: Moment, building: Building): number {
    return seconds - this.#of(building).hitSeconds;
  }

  draw(moment: Moment, monster: MonsterView): void {
    const { layout, state, content, sponsor } = moment;
    this.isMoving = false;
    // The wear of each building at rest.
    const resting = layout.buildings.map((building, index) => {
      const wear = MathUtils.clamp(1 - (state.buildings[index]?.health ?? 0) / building.health, 0, 1);
      this.#fade(moment, building, wear < 1 && hides(moment, building, monster));
      const isLive =
        wear < 1 ? this.#drawStanding(moment, building, wear) : this.#drawFalling(moment, building);
      return isLive ? undefined : wear;
    });
    if (!this.still.renew(content, layout, sponsor, ...resting)) return;
    for (const [index, building] of layout.buildings.entries()) {
      const wear = resting[index];
      if (wear === 1) drawRubble(this.still, moment, building);
      else if (wear !== undefined) drawBuilding(this.still, moment, building, { wear });
    }
  }

  #of({ id }: Building): Standing {
    let standing = this.#memory.get(id);
    if (!standing) this.#memory.set(id, (standing = new Standing()));
    return standing;
  }

  #fade({ look, elapsedSeconds }: Moment, building: Building, isInTheWay: boolean): void {
    const standing = this.#of(building);
    const { fadedOpacity, fadeSeconds } = look.building;
    standing.opacity +=
      ((isInTheWay ? fadedOpacity : 1) - standing.opacity) * catchUp(elapsedSeconds, fadeSeconds);
    if (!isInTheWay && standing.opacity > NEARLY_SOLID) standing.opacity = 1;
  }

  /** Returns false, having drawn no walls, if it is at rest. */
  #drawStanding(moment: Moment, building: Building, wear: number): boolean {
    const { live, look } = moment;
    const { recoil, flash, flashSeconds, smokesFrom } = look.building;
    const { opacity, push } = this.#of(building);
    const age = this.ageOfHit(moment, building);
    if (wear >= smokesFrom)
      drawLoop(moment, look.effects.smoulder, roof.copy(building).setY(building.y + building.height));
    const isReeling = age < Math.max(recoil.seconds, flashSeconds);
    if (!isReeling && opacity === 1) return false;
    this.isMoving ||= isReeling;
    const sway = wobble(recoil, age);
    const flashing = age < 0 ? 0 : 1 - shareOf(age, flashSeconds);
    drawBuilding(live, moment, building, {
      wear,
      move(mount, level) {
        const height = level / building.floors;
        mount.position.addScaledVector(push, sway * height);
        mount.lean(push, (sway * height) / building.height);
      },
      // The ground storey stays solid, to show where the monster cannot walk, and a hit shows even on a ghost.
      finish: (part, level) => part.ghost(level > 0 ? Math.max(opacity, flashing) : 1).tint(flash, flashing),
    });
    return true;
  }

  /** Returns false once only rubble is left. */
  #drawFalling(moment: Moment, building: Building): boolean {
    const { live, look } = moment;
    const { collapse, flash, flashSeconds } = look.building;
    const age = Math.max(0, this.ageOfHit(moment, building));
    const seconds = flightOf(collapse, building, building.floors).seconds + collapse.crumbleSeconds;
    if (age >= seconds) return false;
    this.isMoving = true;
    drawRubble(live, moment, building, Math.max(0.1, age / seconds));
    drawBuilding(live, moment, building, {
      wear: 1,
      move: tumble(collapse, building, this.#of(building).push, age),
      finish: (part) => part.tint(flash, 1 - shareOf(age, flashSeconds)),
    });
    return true;
  }
}
