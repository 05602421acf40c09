import { Vector3 } from 'three';
import type { Vector3Like } from 'three';
import type { Layer } from '../../../scene/layer.ts';

/** The height of whatever a line lies on at a point. */
export type Relief = (x: number, z: number) => number;

const SAMPLES_PER_HEX = 12;
/** Keeps a line that runs along an edge on one side of it. */
const NUDGE = 1e-4;
const start = new Vector3();
const end = new Vector3();

function stretch(layer: Layer, scene: string, light: string | undefined, to: Vector3): void {
  const placement = layer.place(scene).span(start, to);
  if (light !== undefined) placement.paint('light', light);
  start.copy(to);
}

/** Lays a scene of length 1 along a straight line over steps: once for each level run and each riser. */
export function drape(
  layer: Layer,
  scene: string,
  relief: Relief,
  from: Vector3Like,
  to: Vector3Like,
  light?: string,
): void {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const samples = Math.max(1, Math.round(Math.sqrt(dx * dx + dz * dz) * SAMPLES_PER_HEX));
  for (let sample = 0; sample < samples; sample++) {
    const middle = (sample + 0.5) / samples;
    const height = relief(from.x + dx * middle + NUDGE, from.z + dz * middle + 2 * NUDGE);
    if (sample === 0) start.set(from.x, height, from.z);
    if (height === start.y) continue;
    stretch(
      layer,
      scene,
      light,
      end.set(from.x + (dx * sample) / samples, start.y, from.z + (dz * sample) / samples),
    );
    // A riser leans a little along the line, or it would have no direction to be turned by.
    stretch(layer, scene, light, end.set(start.x + dx * NUDGE, height, start.z + dz * NUDGE));
  }
  stretch(layer, scene, light, end.set(to.x, start.y, to.z));
}
