import type { Catalog } from '../../../content/catalog.ts';
import type { Assets } from '../../../content/checks/check.ts';
import { clipPoses } from '../../../content/glb/clip-poses.ts';
import { BadGlb } from '../../../content/glb/glb.ts';
import type { Glb } from '../../../content/glb/glb.ts';
import { clipNames, factsOf, reading } from '../../../content/glb/model-facts.ts';
import { placementOf } from '../../../content/glb/placement.ts';
import { Rig } from '../../../content/glb/rig.ts';
import type { VisitVertex } from '../../../content/glb/rig.ts';
import { ContentFault } from '../../../content/problem.ts';
import { SceneResolver } from '../../../content/resolve-scene.ts';
import type { BakedTable } from '../../../sim/game.ts';
import type { Footprint } from '../generated/types.ts';
import { modelOf, sourceOf } from './character-model.ts';
import type { CharacterModel } from './character-model.ts';

const SIDES = 16;
const SIDE_ANGLE = (2 * Math.PI) / SIDES;
/** In heights. It covers the rounding, and what moves between two sampled poses. */
const MARGIN = 0.003;
const DECIMALS = 4;

/** Closes sixteen evenly turned walls in on every pose, and gives the corners at which they meet. */
function outlineOf(glb: Glb, { node, chain, clips }: CharacterModel): Footprint['outline'] {
  const walls = Array.from({ length: SIDES }, (_, side) => ({
    x: Math.sin(side * SIDE_ANGLE),
    z: Math.cos(side * SIDE_ANGLE),
    distance: -Infinity,
  }));
  const pushWalls: VisitVertex = (x, _, z) => {
    for (const wall of walls) {
      const distance = x * wall.x + z * wall.z + MARGIN;
      if (distance > wall.distance) wall.distance = distance;
    }
  };
  const rig = new Rig(glb);
  const placement = placementOf(chain, node.height, rig.bounds);
  rig.visit(new Map(), placement, pushWalls);
  for (const [clip, name] of clipNames(glb).entries()) {
    if (clips.includes(name)) for (const pose of clipPoses(glb, clip)) rig.visit(pose, placement, pushWalls);
  }
  const rounded = (value: number): number => Number((value / Math.sin(SIDE_ANGLE)).toFixed(DECIMALS)) + 0;
  return walls.map((wall, side) => {
    const next = walls[(side + 1) % SIDES] ?? wall;
    return [
      rounded(next.distance * wall.z - wall.distance * next.z),
      rounded(wall.distance * next.x - next.distance * wall.x),
    ];
  });
}

function bakeOne(model: CharacterModel, bytes: Uint8Array | undefined): Omit<Footprint, 'id'> | BadGlb {
  if (!bytes) return new BadGlb('is missing.');
  const facts = factsOf(bytes);
  if (facts instanceof BadGlb) return facts;
  return reading(bytes, (glb) => ({ source: sourceOf(model, facts), outline: outlineOf(glb, model) }));
}

export function bakeFootprints(catalog: Catalog, assets: Assets): BakedTable {
  const scenes = new SceneResolver(catalog);
  const rows = catalog.placedRows('character', 'monster-block/characters').map(({ row, document, path }) => {
    const model = modelOf(scenes, row);
    if (!model) return { id: row.id };
    const baked = bakeOne(model, assets.get(model.node.file));
    if (baked instanceof BadGlb)
      throw new ContentFault(document, path, `${row.id}: ${model.node.file} ${baked.message}`);
    return { id: row.id, ...baked };
  });
  return { document: catalog.nameOf('footprint'), rows };
}
