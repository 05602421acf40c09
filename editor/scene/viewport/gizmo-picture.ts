import { Vector2 } from 'three';
import type { Gizmo, Grip } from './gizmo.ts';
import type { Pen } from './pen.ts';

const HOT = '#ffe066';
const HUB = '#ffffff';
/** An arm's end, in pixels along it and across it. */
const TIPS = {
  move: [new Vector2(7, 0), new Vector2(-7, 5), new Vector2(-7, -5)],
  scale: [new Vector2(4, 4), new Vector2(-4, 4), new Vector2(-4, -4), new Vector2(4, -4)],
};
const BACK_TO_FRONT: readonly Grip['shape'][] = ['ring', 'square', 'arm', 'hub'];

function drawGrip(pen: Pen, { type, shape, outline }: Grip, color: string): void {
  const [start, end] = outline;
  if (!start) return;
  if (shape === 'hub') pen.ring(start, 7, color, 2.5);
  else if (shape === 'square') pen.shape(outline, color, 1.25, `${color}80`);
  else pen.shape(outline, color, 3);
  if (shape !== 'arm' || type === 'rotate' || !end) return;
  const angle = end.clone().sub(start).angle();
  pen.shape(
    TIPS[type].map((corner) => corner.clone().add(end).rotateAround(end, angle)),
    color,
    1,
    color,
  );
}

/** `hot` is the grip under the pointer. While it is held, the others give way to guides. */
export function drawGizmo(pen: Pen, gizmo: Gizmo, hot: Grip | undefined, isHeld: boolean): void {
  const { origin } = gizmo.frame;
  if (hot && isHeld && hot.shape === 'arm') {
    const reach = gizmo.directionOf(hot.axis).multiplyScalar(pen.camera.distance * 2);
    pen.lines([[origin.clone().sub(reach), origin.clone().add(reach)]], hot.axis.color, 1);
  }
  for (const grip of BACK_TO_FRONT.flatMap((shape) => gizmo.grips.filter((each) => each.shape === shape))) {
    const isHot = grip.shape === hot?.shape && grip.axis === hot.axis;
    const color = grip.shape === 'hub' ? HUB : grip.axis.color;
    if (isHot || !isHeld) drawGrip(pen, grip, isHot ? HOT : color);
  }
}
