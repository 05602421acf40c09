import { MathUtils, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';
import { chance, eitherWay, TURN } from '../../../scene/motion.ts';
import type { Building } from '../rules/layout.ts';
import { applyBrand } from './branding.ts';
import { sceneFor } from './dressed-city.ts';
import type { DressedCity, Role } from './dressed-city.ts';
import { Mount, UP } from './mount.ts';

/** The building that the scenes of windows, signs and roof details are drawn for. They are scaled from it. */
const MODEL = { storeyHeight: 2, width: 3.5 };
const WALLS = 4;
const VARIANTS = 1000;

/** What has happened to a building. */
export interface Condition {
  /** The share of its health that is gone. */
  wear: number;
  /** Moves a storey from where it stands at rest. The roof is the last level. */
  move?(mount: Mount, level: number): void;
  /** Is given each part, to fade or tint it. */
  finish?(part: Placement, level: number): void;
}

const WHOLE: Condition = { wear: 0 };
const mount = new Mount();
const spot = new Vector3();
const stretch = new Vector3();

/** The same for a building wherever it is in the layout's list. */
export function seedOf({ width, depth, floors }: Building): number {
  return Math.round(width * 1000 + depth * 100_000 + floors);
}

/** Puts one building together from its parts, a level at a time. */
class Assembly {
  readonly #seed: number;
  readonly #storeyHeight: number;
  #level = 0;

  constructor(
    readonly layer: Layer,
    readonly city: DressedCity,
    readonly building: Building,
    readonly condition: Condition,
  ) {
    this.#seed = seedOf(building);
    this.#storeyHeight = building.height / building.floors;
  }

  level(level: number): void {
    const { building, condition } = this;
    this.#level = level;
    const twist = level > 0 ? eitherWay(this.#seed, level) * this.city.look.building.wornTwist : 0;
    mount.stand(building, building.yaw + MathUtils.degToRad(twist * condition.wear));
    mount.position.y += level * this.#storeyHeight;
    condition.move?.(mount, level);
    if (mount.scale.y <= 0) return;
    if (level === building.floors) this.#roof();
    else this.#storey(level);
  }

  #storey(level: number): void {
    const { base } = this.city.sizes;
    this.#slab('storey', 0, this.#storeyHeight).paint('paint', this.building.node.color);
    if (level === 0) this.#slab('base', base, this.#storeyHeight);
    else this.#slab('ledge', base / 2, this.#storeyHeight);
    for (let wall = 0; wall < WALLS; wall++) this.#wall(level, wall);
    if (level === 0) this.#shop();
    if (level === Math.min(1, this.building.floors - 1)) this.#sign();
  }

  /** Wall 0 is the front. */
  #wall(level: number, wall: number): void {
    const { width, depth } = this.building;
    const { windowSpacing, wornWindows } = this.city.look.building;
    const [length, across] = wall % 2 === 0 ? [width, depth] : [depth, width];
    const bays = Math.max(1, Math.round(length / windowSpacing));
    const yaw = (wall / WALLS) * TURN;
    for (let bay = 0; bay < bays; bay++) {
      const luck = chance(this.#seed + bay, level, wall);
      const isShop = level === 0 && wall === 0;
      let role: Role = isShop ? 'shop-window' : 'window';
      if (luck < this.condition.wear * wornWindows) role = 'broken-window';
      if (isShop && bay === Math.floor(bays / 2)) role = 'door';
      spot.set((bay - (bays - 1) / 2) * (length / (bays + 0.3)), 0, across / 2);
      spot.applyAxisAngle(UP, yaw);
      const scene = sceneFor(this.city, role, luck * VARIANTS);
      this.#part(scene, 1, this.#storeyHeight / MODEL.storeyHeight, 1, yaw);
    }
  }

  #shop(): void {
    const { node, width, scale } = this.building;
    if (node.awning)
      this.#onFront(sceneFor(this.city, 'awning', this.#seed), width, this.city.sizes.awning * scale[2]);
  }

  #sign(): void {
    const { city, building } = this;
    const branded = city.branded.get(building.id);
    const size = Math.min(1, building.width / MODEL.width);
    const { sign } = building.node;
    if (city.sponsor && branded?.role === 'shopfront')
      applyBrand(this.#onFront(branded.scene, size, 1), city.sponsor);
    else if (sign !== undefined)
      this.#onFront(sceneFor(city, 'sign', this.#seed), size, 1).write('words', sign);
  }

  #roof(): void {
    const { city, building } = this;
    const branded = city.branded.get(building.id);
    const size = Math.min(building.width, building.depth) / MODEL.width;
    this.#slab('roof', city.sizes.parapet, 1);
    // The sponsor's signs keep to the world's axes, so that the camera can read them on any building.
    if (city.sponsor && branded?.role === 'roof-branding')
      applyBrand(this.#part(branded.scene, size, size, size, -building.yaw), city.sponsor);
    else
      this.#part(sceneFor(city, 'roof-detail', building.node.roof), size, size, size).paint(
        'paint',
        building.node.color,
      );
  }

  /** A scene that fills a unit square, stretched to jut out beyond the walls by a margin. */
  #slab(role: Role, margin: number, height: number): Placement {
    const { width, depth, scale } = this.building;
    spot.setScalar(0);
    const scene = sceneFor(this.city, role, this.#seed);
    return this.#part(scene, width + 2 * margin * scale[0], height, depth + 2 * margin * scale[2]);
  }

  #onFront(scene: string, width: number, depth: number): Placement {
    spot.set(0, 0, this.building.depth / 2);
    return this.#part(scene, width, this.#storeyHeight / MODEL.storeyHeight, depth);
  }

  #part(scene: string, width: number, height: number, depth: number, yaw = 0): Placement {
    const part = mount.place(this.layer, scene, this.building.id, spot, yaw);
    part.scale.multiply(stretch.set(width, height, depth));
    this.condition.finish?.(part, this.#level);
    return part;
  }
}

export function drawBuilding(layer: Layer, city: DressedCity, building: Building, condition = WHOLE): void {
  const assembly = new Assembly(layer, city, building, condition);
  for (let level = 0; level <= building.floors; level++) assembly.level(level);
}

/** What a fallen building leaves. `grown` is the share of its full height that the heap has reached. */
export function drawRubble(layer: Layer, city: DressedCity, building: Building, grown = 1): void {
  const { id, yaw, width, depth, node } = building;
  const seed = seedOf(building);
  const size = Math.min(width, depth) / MODEL.width;
  const ruin = layer
    .place(sceneFor(city, 'ruin', seed), id)
    .size(width, grown, depth)
    .turn(yaw);
  const heap = layer.place(sceneFor(city, 'heap', seed), id).size(size, size * grown, size);
  heap.turn(chance(seed) * TURN);
  for (const part of [ruin, heap]) part.at(building).paint('paint', node.color);
}
