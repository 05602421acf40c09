import { sumOf } from '../../sim/sums.ts';
import { oncePer } from '../memo.ts';
import { curvesOf } from './clip-poses.ts';
import { itemOf } from './glb.ts';
import type { BadGlb, Glb } from './glb.ts';
import { clipNames, reading } from './model-facts.ts';

const MODES = { triangles: 4, strip: 5, fan: 6 };

/** What a designer asks of a model file, beyond what checks do. */
export interface ModelDetails {
  triangles: number;
  textures: number;
  bones: string[];
  clips: { name: string; seconds: number }[];
}

function trianglesOf({ json }: Glb, mesh: number): number {
  return itemOf(json.meshes, mesh, 'mesh').primitives.reduce(
    (sum, { mode = MODES.triangles, indices, attributes }) => {
      const corners = json.accessors?.[indices ?? attributes.POSITION ?? -1]?.count ?? 0;
      if (mode === MODES.triangles) return sum + Math.floor(corners / 3);
      return sum + (mode === MODES.strip || mode === MODES.fan ? Math.max(0, corners - 2) : 0);
    },
    0,
  );
}

function readDetails(glb: Glb): ModelDetails {
  const { nodes = [], skins = [], images = [] } = glb.json;
  return {
    triangles: sumOf(nodes, ({ mesh }) => (mesh === undefined ? 0 : trianglesOf(glb, mesh))),
    textures: images.length,
    bones: [...new Set(skins.flatMap(({ joints }) => joints))].flatMap((joint) => nodes[joint]?.name || []),
    clips: clipNames(glb).map((name, clip) => ({
      name,
      seconds: curvesOf(glb, clip).reduce((latest, { times }) => Math.max(latest, times.at(-1) ?? 0), 0),
    })),
  };
}

export const detailsOf = oncePer((bytes: Uint8Array): ModelDetails | BadGlb => reading(bytes, readDetails));
