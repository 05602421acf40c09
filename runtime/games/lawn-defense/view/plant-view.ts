import { MathUtils, Vector3 } from 'three';
import { chance, easeOut, shareOf } from '../../../scene/motion.ts';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { LawnEvent } from '../rules/events.ts';
import { COLUMNS, middleOf } from '../rules/field.ts';
import type { PlantKit } from '../rules/kits.ts';
import type { Planted } from '../rules/state.ts';
import type { LawnCell, Marks } from './marks.ts';
import { Memories } from './memories.ts';
import { flashLeft, playOnce, stand } from './sight.ts';
import type { Scenery, Sight } from './sight.ts';

/** Idle clips start up to this far apart, so that a row does not sway as one. */
const PHASE_SECONDS = 4;

function indexOf({ lane, column }: LawnCell): number {
  return lane * COLUMNS + column;
}

/** Turns a plant, and gives it its size and its tier. */
export function dress({ look, outlook }: Scenery, placement: Placement, { does, tier }: PlantKit): Placement {
  const aims = does.shoot ?? does.lob ?? does.fume ?? does.swallow;
  return placement
    .turn(MathUtils.degToRad(aims ? outlook.shooterDegrees : outlook.plantDegrees))
    .size(look.plants.size)
    .play('tier', tier);
}

/** The clips that follow from a plant's age. */
function ripen(
  placement: Placement,
  { explode, grow, bust }: PlantKit['does'],
  age: number,
  changeSeconds: number,
): void {
  if (grow) placement.play('grow', shareOf(age - grow.seconds, changeSeconds));
  if (bust) placement.play('fuse', shareOf(age, bust.seconds));
  if (explode?.trigger === 'fuse') placement.play('fuse', shareOf(age, explode.armSeconds));
  // It is all the way up by the moment that it can go off.
  else if (explode) placement.play('arm', shareOf(age - explode.armSeconds + changeSeconds, changeSeconds));
}

export class PlantView {
  readonly #memories = new Memories(() => ({ attackedAt: -Infinity, bittenAt: -Infinity, lift: 0 }));
  readonly #dying = new PassingEffects('death');
  /** This frame's placement of the upper plant on each cell, and how high a carrier there seats its rider. */
  readonly #tops = new Map<number, Placement>();
  readonly #seats = new Map<number, number>();
  readonly #point = new Vector3();

  take(sight: Sight, event: LawnEvent, seconds: number): void {
    if (event.type === 'fired' || event.type === 'chomped' || event.type === 'produced')
      this.#memories.of(event.id).attackedAt = seconds;
    else if (event.type === 'bitten') this.#memories.of(event.id).bittenAt = seconds;
    else if (event.type === 'plant-gone' && event.fate !== 'spent' && event.fate !== 'stolen') {
      const kit = sight.battle.plantKits.get(event.plant);
      if (!kit) return;
      const { id, lane, column } = event.planted;
      const body = this.#dying.start(kit.scene, seconds);
      body.at(sight.terrain.under(middleOf(column), middleOf(lane)), this.#memories.of(id).lift);
      this.#age(sight, dress(sight, body, kit), event.planted, kit);
      if (event.fate === 'crushed') body.scale.y *= sight.look.zombies.flatShare;
    }
  }

  draw(sight: Sight, { cell, digging }: Marks): void {
    this.#tops.clear();
    this.#seats.clear();
    for (const plant of sight.state.plants) this.#drawPlant(sight, plant);
    if (digging && cell) this.#tops.get(indexOf(cell))?.tint(sight.look.tints.doomed);
    this.#dying.draw(sight);
    this.#memories.sweep();
  }

  /** How far above the ground a plant on this cell stands. */
  seatOn(cell: LawnCell): number {
    return this.#seats.get(indexOf(cell)) ?? 0;
  }

  /** Says whether the cell has a plant with a muzzle. */
  locateMuzzle({ drawing }: Sight, cell: LawnCell, into: Vector3): boolean {
    const top = this.#tops.get(indexOf(cell));
    return top !== undefined && !drawing.locate(top, 'muzzle', into).equals(top.position);
  }

  #drawPlant(sight: Sight, plant: Planted): void {
    const { battle, look } = sight;
    const kit = battle.plant(plant.type);
    const memory = this.#memories.of(plant.id);
    memory.lift = this.seatOn(plant);
    const placement = dress(
      sight,
      stand(sight, kit.scene, middleOf(plant.column), plant.lane, memory.lift),
      kit,
    );
    const isAsleep = battle.isAsleep(kit);
    const idleSeconds = sight.idleSeconds + chance(plant.id) * PHASE_SECONDS;
    placement.play(isAsleep ? 'sleep' : 'idle', idleSeconds);
    const age = this.#age(sight, placement, plant, kit);
    if (plant.chewing) placement.play('chew', idleSeconds);
    playOnce(sight, placement, 'attack', memory.attackedAt);
    // Those that a level starts with are full-grown.
    if (plant.plantedAt > 0 && !sight.reducedMotion)
      placement.scale.multiplyScalar(
        MathUtils.lerp(look.plants.sproutSize, 1, easeOut(shareOf(age, look.plants.sproutSeconds))),
      );
    if (isAsleep) placement.tint(look.tints.asleep);
    const flash = flashLeft(sight, memory.bittenAt);
    if (flash > 0) placement.tint(look.tints.bitten, flash);

    this.#tops.set(indexOf(plant), placement);
    if (kit.does.carry)
      this.#seats.set(
        indexOf(plant),
        sight.drawing.locate(placement, 'seat', this.#point).y - placement.position.y,
      );
  }

  /** Shows its wounds and how far it has ripened, and gives its age. */
  #age({ battle, look, lagSeconds }: Sight, placement: Placement, plant: Planted, kit: PlantKit): number {
    const age = battle.secondsSince(plant.plantedAt) - lagSeconds;
    placement.play('wear', plant.damage / kit.health);
    ripen(placement, kit.does, battle.isAsleep(kit) ? 0 : age, look.plants.sproutSeconds);
    return age;
  }
}
