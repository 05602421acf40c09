import type { Severity } from '../../../content/problem.ts';
import { oneOf } from '../../../content/wording.ts';
import { bodyFrom, bodyOf } from './body.ts';
import type { Body } from './body.ts';
import { pushOnto, pushOutOf } from './collision.ts';
import type { MonsterContent } from './content.ts';
import { cornersOf, directionOf, distanceToBox } from './geometry.ts';
import type { Box, Point } from './geometry.ts';
import type { Layout } from './layout.ts';
import { ClearanceGrid } from './reach.ts';

/** Of buildings, and of cars. Every tick looks at each of them. */
const MOST_OF_A_KIND = 1000;
const ORIGIN: Point = { x: 0, z: 0 };
const UNTURNED: Point = { x: 0, z: 1 };

export interface LayoutFault {
  /** The id of the resolved node at fault, if there is one. */
  node?: string;
  /** Tells faults apart, so that a generator is reported once for each kind and not for each building. */
  kind: string;
  message: string;
  severity?: Severity;
}

function shapeOf(box: Box): Body {
  return bodyFrom(cornersOf({ ...box, ...ORIGIN, front: UNTURNED }));
}

function* countFaults({ buildings, cars }: Layout): Generator<LayoutFault> {
  if (buildings.length === 0) yield { kind: 'empty', message: 'A layout needs at least one building.' };
  for (const [kind, placed] of Object.entries({ buildings, cars })) {
    const node = placed[MOST_OF_A_KIND]?.id;
    if (node) yield { node, kind, message: `This layout is past its limit of ${MOST_OF_A_KIND} ${kind}.` };
  }
}

function* placingFaults({ platform, buildings, cars }: Layout): Generator<LayoutFault> {
  for (const { id, collider } of buildings) {
    const shape = shapeOf(collider);
    // Either of two may be the one that was moved, so both are told.
    const other = buildings.find(
      (one) => one.id !== id && pushOutOf(one.collider, shape, collider, collider.front),
    );
    if (other) yield { node: id, kind: 'overlap', message: `${id} overlaps ${other.id}. Move them apart.` };
    if (pushOnto(platform.bounds, shape, collider, collider.front))
      yield {
        node: id,
        kind: 'edge',
        message: `${id} is not wholly on the platform. Move it in, or enlarge the platform.`,
      };
  }
  for (const car of cars) {
    const garage = buildings.find(({ collider }) => distanceToBox(collider, car) === 0);
    const fault = { node: car.id, kind: 'car', severity: 'warning' } as const;
    if (distanceToBox(platform.bounds, car) > 0)
      yield { ...fault, message: `${car.id} is off the platform. Park it on a road.` };
    else if (garage) yield { ...fault, message: `${car.id} is inside ${garage.id}. Park it on a road.` };
  }
}

function* tiltFaults({ platform, buildings, cars, spawn }: Layout): Generator<LayoutFault> {
  for (const { id, node } of [platform, spawn, ...buildings, ...cars]) {
    if (node.rotation[0] === 0 && node.rotation[2] === 0) continue;
    yield {
      node: id,
      kind: 'tilt',
      severity: 'warning',
      message: `${id} is tilted, and only its turn about Y counts. Set its X and Z rotation to 0.`,
    };
  }
}

function* spawnFaults(
  { platform, buildings, spawn }: Layout,
  bodies: Map<string, Body>,
): Generator<LayoutFault> {
  const facing = directionOf(spawn.yaw);
  for (const [character, body] of bodies) {
    const blocker = pushOnto(platform.bounds, body, spawn, facing)
      ? 'over the platform’s edge'
      : buildings
          .map(({ id, collider }) => pushOutOf(collider, body, spawn, facing) && `inside ${id}`)
          .find(Boolean);
    if (!blocker) continue;
    yield {
      node: spawn.id,
      kind: 'spawn',
      message: `The spawn ${spawn.id} is blocked: ${character} would start ${blocker}. Move it to open ground.`,
    };
    return;
  }
}

function* reachFaults(layout: Layout, bodies: Map<string, Body>, clawReach: number): Generator<LayoutFault> {
  const all = [...bodies.values()];
  const clumsiest = {
    width: Math.max(...all.map(({ width }) => width)),
    front: Math.min(...all.map(({ front }) => front)),
  };
  const grid = new ClearanceGrid(layout, clumsiest.width / 2);
  // In a sound layout, one search settles it for everyone.
  if (grid.outOfReach(clumsiest, clawReach).length === 0) return;
  const missed = [...bodies].map(([character, body]) => ({
    character,
    buildings: grid.outOfReach(body, clawReach),
  }));
  for (const building of layout.buildings) {
    const characters = missed
      .filter(({ buildings }) => buildings.includes(building))
      .map(({ character }) => character);
    if (characters.length === 0) continue;
    const message = `${building.id} cannot be reached by ${oneOf(characters)}. Widen a way to it from the spawn.`;
    yield { node: building.id, kind: 'reach', message };
  }
}

/** All that keeps some character from playing a layout. */
export function layoutFaults(content: MonsterContent, layout: Layout): LayoutFault[] {
  const counts = [...countFaults(layout)];
  if (counts.length > 0) return counts;
  const bodies = new Map([...content.characters.keys()].map((id) => [id, bodyOf(content, id)]));
  const spawn = [...spawnFaults(layout, bodies)];
  // From a blocked spawn nothing can be reached, and saying so of every building would bury the cause.
  const reach = spawn.length > 0 ? [] : reachFaults(layout, bodies, content.rules.claw.reach);
  return [...placingFaults(layout), ...tiltFaults(layout), ...spawn, ...reach];
}
