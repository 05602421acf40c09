import type { TerrainNode } from '../../../runtime/games/hex-defense/generated/types.ts';
import type { Edit } from '../../project/project.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { pathOf } from './open-map.ts';
import type { TerrainFields } from './painting.ts';

/** Writes only the rows that differ, so that a stroke is a diff of a few lines. */
export function terrainEdits(scene: OpenScene, terrain: TerrainNode, fields: TerrainFields): Edit[] {
  const { file } = scene;
  const node = pathOf(scene, terrain.id);
  const set = (value: unknown, ...path: (string | number)[]): Edit => ({
    file,
    op: 'set',
    path: [...node, ...path],
    value,
    mayWrap: true,
  });
  const rows = (['heights', 'cover'] as const).flatMap((key) =>
    fields[key].length === terrain[key].length
      ? fields[key].flatMap((row, index) => (row === terrain[key][index] ? [] : [set(row, key, index)]))
      : [set(fields[key], key)],
  );
  return fields.radius === terrain.radius ? rows : [set(fields.radius, 'radius'), ...rows];
}
