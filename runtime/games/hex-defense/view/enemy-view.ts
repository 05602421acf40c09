import { Vector3 } from 'three';
import type { Ray } from 'three';
import { rowOf } from '../../../content/catalog.ts';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { EntityId, Placement } from '../../../scene/placement.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { speedFactor } from '../rules/afflictions.ts';
import { fullHealth } from '../rules/damage.ts';
import type { Walker } from '../rules/state.ts';
import { turnAlong } from './route-view.ts';
import type { Sight } from './sight.ts';

/** Enemies are thin and they move, so a click this near to the heart counts. */
const PICK_RADIUS = 0.42;

const previous = new Vector3();
const current = new Vector3();

/** Hexes are picked by their own numbers, which are positive, and enemies by the negatives of theirs. */
export function enemyOfEntity(id: EntityId | undefined): number | undefined {
  return typeof id === 'number' && id < 0 ? -id : undefined;
}

function drawEnemy(sight: Sight, walker: Walker, wear: number): Placement {
  const { content, board, ground, look, live, alpha, idleSeconds } = sight;
  const { scene, speed } = rowOf(content.enemies, walker.type);
  const step = speed * speedFactor(walker) * TICK_SECONDS;
  const distance = walker.distance - step * (1 - alpha);
  ground.along(board.route.cells, walker.distance - step, previous);
  ground.along(board.route.cells, walker.distance, current);
  const placement = live.place(scene, -walker.id).between(previous, current, alpha);
  turnAlong(placement, ground, board.route, distance)
    .play('idle', idleSeconds + walker.id / Math.PI)
    .play('walk', distance + walker.id / Math.PI)
    .play('wear', wear);
  if (walker.doses.length > 0) {
    placement.tint(look.tints.poisoned);
    live.place(look.effects.poisoned).at(placement.position).play('idle', idleSeconds);
  }
  if (walker.slows.length > 0) {
    placement.tint(look.tints.slowed);
    live.place(look.effects.slowed).at(placement.position).play('idle', idleSeconds);
  }
  return placement;
}

export class EnemyView {
  /** This frame's, in the order of `#ids`. */
  readonly #placements: Placement[] = [];
  readonly #ids: number[] = [];
  /** The stage of wear in which each enemy was last drawn. */
  readonly #stages = new Map<number, number>();
  readonly #debris = new PassingEffects('shed');

  draw(sight: Sight): void {
    const { enemies } = sight.state;
    let count = 0;
    for (const walker of enemies) {
      const wear = walker.damageTaken / fullHealth(sight.content, walker);
      const placement = drawEnemy(sight, walker, wear);
      this.#shed(sight, walker.id, placement, wear);
      this.#ids[count] = walker.id;
      this.#placements[count++] = placement;
    }
    this.#ids.length = this.#placements.length = count;
    if (count === 0) this.#stages.clear();
    this.#debris.draw(sight);
  }

  /** Where an enemy's feet were drawn. */
  foot(id: number): Vector3 | undefined {
    return this.#placementOf(id)?.position;
  }

  heart({ drawing }: Sight, id: number, into: Vector3): Vector3 | undefined {
    const placement = this.#placementOf(id);
    return placement && drawing.locate(placement, 'heart', into);
  }

  /** The enemy whose heart a ray passes closest to, if that is close enough. */
  nearest(sight: Sight, ray: Ray): number | undefined {
    let nearest: number | undefined;
    let least = PICK_RADIUS;
    for (const id of this.#ids) {
      const heart = this.heart(sight, id, current);
      const miss = heart ? ray.distanceToPoint(heart) : Infinity;
      if (miss < least) [nearest, least] = [id, miss];
    }
    return nearest;
  }

  /** The debris is the enemy's own scene, left where it was struck, so each kind loses its own plates. */
  #shed(
    { drawing, look, seconds }: Sight,
    id: number,
    { scene, position, rotation }: Placement,
    wear: number,
  ): void {
    const stage = Math.floor(wear * look.wearStages);
    const before = this.#stages.get(id) ?? stage;
    this.#stages.set(id, stage);
    if (stage > before && drawing.library?.model(scene)?.clipSeconds(this.#debris.clip))
      this.#debris.start(scene, seconds).at(position).turn(rotation.y).play('wear', wear);
  }

  #placementOf(id: number): Placement | undefined {
    const index = this.#ids.indexOf(id);
    return index < 0 ? undefined : this.#placements[index];
  }
}
