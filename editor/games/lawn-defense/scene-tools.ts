import { totalsOf } from '../../../runtime/games/lawn-defense/map-picture.ts';
import type { CreateSceneTools } from '../../scene/scene-tools.ts';
import { graveBrush, groundBrush, plantBrush } from './brushes.ts';
import { drawLawn } from './draw-lawn.ts';
import { asBrush } from './lawn-brush.ts';
import { readingOf } from './open-lawn.ts';
import type { OpenLawn } from './open-lawn.ts';
import { overlaysOf } from './overlays.ts';
import { handleOf } from './piece-edits.ts';

function figuresOf({ lawn }: OpenLawn): [string, string][] {
  const { lanes, waterLanes, graves, plants } = totalsOf(lawn);
  const figures = {
    Biome: lawn.biome.id,
    Lanes: lanes,
    'Water lanes': waterLanes,
    Graves: graves,
    Plants: plants,
  };
  return Object.entries(figures).map(([label, value]) => [label, String(value)]);
}

export const sceneTools: CreateSceneTools = (scene) => {
  const brushes = [groundBrush, graveBrush, plantBrush].map((create) => asBrush(scene, create(scene)));
  const ofLawn = <Item>(read: (open: OpenLawn) => Item[]): Item[] => {
    const { open } = readingOf(scene);
    return open ? read(open) : [];
  };
  return {
    draw(layer, catalog) {
      const { open, fault } = readingOf(scene, catalog);
      // The viewport then keeps its last good picture, and says why.
      if (fault !== undefined) throw new Error(fault);
      if (open) drawLawn(layer, open);
    },
    handleOf: (node) => handleOf(scene, node),
    overlays: () => ofLawn(overlaysOf),
    brushes: () => ofLawn(() => brushes),
    figures: () => ofLawn(figuresOf),
  };
};
