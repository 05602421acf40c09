import type { Character } from '../../../runtime/games/monster-block/generated/types.ts';
import { bodyOf } from '../../../runtime/games/monster-block/rules/body.ts';
import type { Body } from '../../../runtime/games/monster-block/rules/body.ts';
import { along, cornersOf, directionOf } from '../../../runtime/games/monster-block/rules/geometry.ts';
import { startsOf } from '../../../runtime/games/monster-block/rules/layout.ts';
import type { Place } from '../../../runtime/games/monster-block/rules/placement.ts';
import type { Overlay, Sketch } from '../../scene/scene-tools.ts';
import { above, INK, sketchBody, sketchCage, sketchLoop } from './outlines.ts';
import type { Survey } from './survey.ts';

const FAULT_RADIUS = 1.5;

function bodiesOf({ content }: Survey): Body[] {
  return [...content.characters.keys()].map((id) => bodyOf(content, id));
}

function sketchFaults(sketch: Sketch, { faults, pieces }: Survey): void {
  const isAtFault = ({ id }: { id: string }): boolean => faults.some(({ node }) => node === id);
  for (const building of pieces.buildings.filter(isAtFault)) sketchCage(sketch, building, INK.fault);
  for (const piece of [...pieces.cars, ...pieces.spawns].filter(isAtFault))
    sketch.circle(above(piece, piece.y), FAULT_RADIUS, INK.fault);
}

function sketchColliders(sketch: Sketch, { pieces }: Survey): void {
  for (const { bounds, y } of pieces.platforms) sketchLoop(sketch, cornersOf(bounds), y, INK.collider);
  for (const { collider, y } of pieces.buildings) sketchLoop(sketch, cornersOf(collider), y, INK.collider);
}

/** Where the middle of its body can get to from the start, while every building stands. */
function walkOverlay(survey: Survey, { id, name }: Character): Overlay {
  const who = survey.content.catalog.rows('string', 'strings').get(name)?.text ?? id;
  return {
    id: `walk-${id}`,
    label: `Where ${who} can walk`,
    draw(sketch) {
      const ground = survey.layout?.platform.y ?? 0;
      const areas = survey.walkable(id).map((box) => cornersOf(box).map((corner) => above(corner, ground)));
      sketch.wash(areas, INK.walk);
    },
  };
}

export function layoutOverlays(survey: Survey): Overlay[] {
  const { content, pieces } = survey;
  const { claw, stomp, car } = content.rules;
  const atStart = (id: string, label: string, draw: (sketch: Sketch, start: Place) => void): Overlay => ({
    id,
    label,
    draw: (sketch) => startsOf(pieces).forEach((start) => draw(sketch, start)),
  });
  return [
    { id: 'faults', label: 'Faults', shownAtFirst: true, draw: (sketch) => sketchFaults(sketch, survey) },
    { id: 'colliders', label: 'Colliders', draw: (sketch) => sketchColliders(sketch, survey) },
    ...[...content.characters.values()].map((character) => walkOverlay(survey, character)),
    atStart('footprints', 'Footprints and turning circles', (sketch, start) => {
      for (const { id, color } of content.characters.values())
        sketchBody(sketch, bodyOf(content, id), start, color);
    }),
    atStart('claw', 'Claw reach', (sketch, start) => {
      for (const { front } of bodiesOf(survey))
        sketch.circle(above(along(start, directionOf(start.yaw), front), start.y), claw.reach, INK.claw);
    }),
    atStart('stomp', 'Stomp radius', (sketch, start) =>
      sketch.circle(above(start, start.y), stomp.radius, INK.stomp),
    ),
    {
      id: 'grab',
      label: 'Where a car can be grabbed',
      draw: (sketch) =>
        pieces.cars.forEach((parked) => sketch.circle(above(parked, parked.y), car.reach, parked.node.color)),
    },
  ];
}

/** A character's scene is 1 high, as its footprint is. Other scenes get no overlay. */
export function characterOverlays({ content, name }: Survey): Overlay[] {
  const character = [...content.characters.values()].find(({ scene }) => scene === name);
  if (!character) return [];
  const { outline, radius } = bodyOf(content, character.id);
  const points = [...outline, ...outline.slice(0, 1)].map(({ x, z }) => ({
    x: x / character.height,
    y: 0,
    z: z / character.height,
  }));
  const draw = (sketch: Sketch): void => {
    sketch.line(points, INK.claw);
    sketch.circle({ x: 0, y: 0, z: 0 }, radius / character.height, INK.collider);
  };
  return [{ id: 'footprint', label: 'Footprint and turning circle', shownAtFirst: true, draw }];
}
