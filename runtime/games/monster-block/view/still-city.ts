import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { CarNode, DecorNode } from '../generated/types.ts';
import type { Placed } from '../rules/layout.ts';
import { applyBrand } from './branding.ts';
import { drawBuilding } from './building-parts.ts';
import { sceneFor } from './dressed-city.ts';
import type { DressedCity } from './dressed-city.ts';
import { Mount } from './mount.ts';

const mount = new Mount();

/** Where the layout has something. The mount is used again by the next call. */
export function mountOf(placed: Placed<unknown>): Mount {
  mount.stand(placed, placed.yaw).scale.set(...placed.scale);
  return mount;
}

export function drawPlatform(layer: Layer, city: DressedCity): void {
  for (const platform of city.layout.platforms) {
    const { id, yaw, width, depth } = platform;
    layer.place(sceneFor(city, 'platform'), id).at(platform).turn(yaw).size(width, 1, depth);
  }
}

export function drawDecor(layer: Layer, decor: Placed<DecorNode>, on = mountOf(decor)): Placement {
  return on.place(layer, decor.node.scene, decor.id);
}

export function drawCar(layer: Layer, city: DressedCity, car: Placed<CarNode>, on = mountOf(car)): void {
  const branded = city.branded.get(car.id);
  on.place(layer, sceneFor(city, 'car', city.layout.cars.indexOf(car)), car.id).paint(
    'paint',
    car.node.color,
  );
  if (branded && city.sponsor) applyBrand(on.place(layer, branded.scene, car.id), city.sponsor);
}

/** A whole layout as it stands before a round. Each placement has the id of its node. */
export function drawStillCity(layer: Layer, city: DressedCity): void {
  const { decor, buildings, cars } = city.layout;
  drawPlatform(layer, city);
  for (const piece of decor) drawDecor(layer, piece);
  for (const building of buildings) drawBuilding(layer, city, building);
  for (const car of cars) drawCar(layer, city, car);
}
