// One plant or zombie, alive on the stump of the Almanac's backdrop.
import { Box3, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import type { HeldClips } from '../../../stage/picture.ts';
import type { Stage } from '../../../stage/stage.ts';
import { framed, insetsAround } from './framing.ts';

export interface Exhibit {
  scene: string;
  held: HeldClips;
  /** The clip that runs. */
  clip: string;
}

const EYE = new Vector3(0, 2.3, 6.5);
const TARGET = new Vector3(0, 0.6, 0);
/** The corners of what the camera holds. Anything larger than a zombie is scaled down to fit it. */
const VIEW = [new Vector3(-0.95, -0.3, 0.7), new Vector3(0.95, 1.75, 0)];
const [TALLEST, WIDEST, MOST_ENLARGED] = [1.6, 1.7, 1.5];
const [TURN_RADIANS, SWAY_RADIANS, SWAY_RATE] = [0.45, 0.4, 0.6];
const box = new Box3();

/** `room` is the part of the page that is left for it. With no exhibit, the stump stands empty. */
export function drawShowcase(
  { drawing, camera }: Stage,
  live: Layer,
  room: DOMRect,
  exhibit: Exhibit | undefined,
  seconds: number,
): void {
  camera.steer(framed(EYE, TARGET, VIEW, camera.size, insetsAround(room, camera.size)));
  if (!exhibit) return;
  const placement = live.place(exhibit.scene);
  for (const [clip, time] of Object.entries(exhibit.held)) placement.play(clip, time);
  // Measured at rest, so that its size does not pulse as it moves.
  const { min, max } = drawing.measure(placement, box);
  placement
    .size(Math.min(MOST_ENLARGED, TALLEST / max.y, WIDEST / Math.max(max.x - min.x, max.z - min.z)))
    .turn(TURN_RADIANS + SWAY_RADIANS * Math.sin(seconds * SWAY_RATE))
    .play(exhibit.clip, seconds);
}
