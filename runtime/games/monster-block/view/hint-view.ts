import { Vector3 } from 'three';
import { landingPoint } from '../rules/cars.ts';
import { distance } from '../rules/geometry.ts';
import type { Point } from '../rules/geometry.ts';
import type { Building } from '../rules/layout.ts';
import { isStanding } from '../rules/state.ts';
import type { BuildingView } from './building-view.ts';
import type { MonsterView } from './monster-view.ts';
import { asSign } from './mount.ts';
import type { Moment } from './sight.ts';

const anchor = new Vector3();
const right = new Vector3();

export function nearestStanding({ layout, state }: Moment, from: Point): Building | undefined {
  let nearest: Building | undefined;
  for (const [index, building] of layout.buildings.entries()) {
    if (isStanding(state, index) && (!nearest || distance(from, building) < distance(from, nearest)))
      nearest = building;
  }
  return nearest;
}

/** One pip for each point of health, on a plate over the building. */
function drawHealth(moment: Moment, building: Building, health: number, ageOfHit: number): void {
  const { live, eye, look } = moment;
  const { plate, pip, pipSpacing, healthLift, healthHeight } = look.hints;
  anchor.copy(building).y += Math.min(building.height + healthLift, healthHeight);
  right.setFromMatrixColumn(eye.matrixWorld, 0);
  asSign(
    live
      .place(plate)
      .at(anchor)
      .play('width', building.health * pipSpacing),
    eye,
  );
  for (let index = 0; index < building.health; index++) {
    const placement = live.place(pip).at(anchor);
    placement.position.addScaledVector(right, (index - (building.health - 1) / 2) * pipSpacing);
    if (index >= health) placement.play('lost', index === health ? ageOfHit : Infinity);
    asSign(placement, eye);
  }
}

function drawTarget(moment: Moment, index: number, buildings: BuildingView): void {
  const { live, look, layout, state, seconds } = moment;
  const building = layout.buildings[index];
  if (!building) return;
  const { collider, y, yaw } = building;
  const isReady = state.markedInReach || state.heldCar !== undefined;
  live
    .place(look.hints.target)
    .at(anchor.set(collider.x, y, collider.z))
    .turn(yaw)
    .size(2 * collider.halfWidth, 1, 2 * collider.halfDepth)
    .play(isReady ? 'ready' : 'far', seconds);
  drawHealth(moment, building, state.buildings[index]?.health ?? 0, buildings.ageOfHit(moment, building));
}

/** What a press would do: the marked building, the car in reach, where a throw would land, and the way on. */
export function drawHints(moment: Moment, monster: MonsterView, buildings: BuildingView): void {
  const { live, look, layout, content, state, seconds } = moment;
  const { hints } = look;
  if (state.marked !== undefined) drawTarget(moment, state.marked, buildings);
  const car = state.carInReach === undefined ? undefined : layout.cars[state.carInReach];
  if (car) live.place(hints.car).at(car).play('idle', seconds);
  if (state.heldCar !== undefined) {
    const { x, z } = landingPoint(content, state);
    const radius = content.rules.car.blastRadius;
    live
      .place(hints.aim)
      .at(anchor.set(x, monster.position.y, z))
      .size(radius, 1, radius)
      .play('idle', seconds);
  }
  const next = state.marked === undefined ? nearestStanding(moment, monster.position) : undefined;
  if (next && distance(next, monster.position) > hints.pointerFrom) {
    live.place(hints.pointer).at(monster.position).face(next).play('idle', seconds);
  }
}
