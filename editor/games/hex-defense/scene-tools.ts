import type { CreateSceneTools } from '../../scene/scene-tools.ts';
import { drawMap } from './draw-map.ts';
import { heightBrush, landBrush, rockBrush, wallBrush } from './ground-brushes.ts';
import { handleOf } from './handles.ts';
import { asBrush } from './map-brush.ts';
import { figuresOf } from './map-measures.ts';
import { oreBrush, stopBrush } from './node-brushes.ts';
import { mapOf } from './open-map.ts';
import { overlaysOf } from './overlays.ts';

export const sceneTools: CreateSceneTools = (scene) => {
  const brushes = [landBrush, heightBrush, rockBrush, wallBrush, oreBrush, stopBrush].map((create) =>
    asBrush(scene, create(scene)),
  );
  const overlays = overlaysOf(scene);
  return {
    draw(layer, catalog) {
      const map = mapOf(scene, catalog);
      if (map) drawMap(layer, map);
    },
    handleOf: (node) => handleOf(scene, node),
    overlays: () => (mapOf(scene) ? overlays : []),
    brushes: () => (mapOf(scene) ? brushes : []),
    figures() {
      const map = mapOf(scene);
      return map ? figuresOf(map) : [];
    },
  };
};
