import { Vector3 } from 'three';
import type { Stage } from '../../../stage/stage.ts';
import type { LookDocument } from '../generated/types.ts';
import { framed, insetsAround } from './framing.ts';

/** On a tall screen the buttons would hide the title's stand-off, so the camera fits it into the room that they leave. */
export function frameCast(
  { drawing: { viewpoint }, camera }: Stage,
  look: LookDocument,
  room: DOMRect,
): void {
  if (!viewpoint || room.height === 0) return;
  const cast = look.titleCast.map((point) => new Vector3(...point));
  camera.steer(
    framed(viewpoint.position, viewpoint.target, cast, camera.size, insetsAround(room, camera.size)),
  );
}
