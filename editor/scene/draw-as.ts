import type { Layer } from '../../runtime/scene/layer.ts';

/** Makes all that `draw` places answer to a node when it is picked. */
export function drawAs(layer: Layer, node: string | undefined, draw: () => unknown): void {
  const first = layer.placements.length;
  draw();
  for (let index = first; index < layer.placements.length; index++) layer.placements.at(index).id = node;
}
