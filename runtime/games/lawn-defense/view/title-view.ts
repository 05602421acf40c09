import { Vector3 } from 'three';
import type { Stage } from '../../../stage/stage.ts';
import { framed, insetsAround } from './framing.ts';

/** The corners of the stand-off on the title's lawn. */
const CAST = [new Vector3(3.2, 0, 4.6), new Vector3(7.5, 0, 4.6), new Vector3(5.4, 2, 4.6)];

/** On a tall screen the buttons would hide it, so the camera fits it into the room that they leave. */
export function frameCast({ drawing: { viewpoint }, camera }: Stage, room: DOMRect): void {
  if (!viewpoint || room.height === 0) return;
  camera.steer(
    framed(viewpoint.position, viewpoint.target, CAST, camera.size, insetsAround(room, camera.size)),
  );
}
