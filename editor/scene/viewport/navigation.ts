// Moving the camera, by mouse as in Godot, and by trackpad and keys.
import type { Vector2 } from 'three';
import type { OrbitCamera } from './orbit-camera.ts';

const ZOOM_PER_PIXEL = { wheel: 0.0015, pinch: 0.01, drag: 0.005 };
/** A notch of a wheel is far more than any one event of a pinch. */
const MOST_PINCH_PIXELS = 25;
const PIXELS_PER_LINE = 33;
const KEY_PIXELS = 37.4;
const KEY_ZOOM = 1.25;
export const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function isNavigating({ button, altKey }: PointerEvent): boolean {
  return button !== 0 || altKey;
}

/** Orbits until the button is let go. Shift pans and Ctrl zooms. */
export function dragCamera(
  camera: OrbitCamera,
  press: PointerEvent,
  surface: HTMLElement,
  onMove: () => void,
): void {
  const following = new AbortController();
  const { signal } = following;
  let last = press;
  const move = (event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    if (event.shiftKey) camera.pan(dx, dy);
    else if (event.ctrlKey || event.metaKey) camera.zoom(Math.exp(-dy * ZOOM_PER_PIXEL.drag));
    else camera.orbit(dx, dy);
    onMove();
  };
  surface.setPointerCapture(press.pointerId);
  surface.addEventListener('pointermove', move, { signal });
  for (const end of ['pointerup', 'pointercancel'])
    window.addEventListener(end, () => following.abort(), { signal });
}

/** A browser reports a pinch as the wheel with Ctrl. */
export function wheelCamera(camera: OrbitCamera, event: WheelEvent, point: Vector2): void {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
  const pinch = Math.sign(dy) * Math.min(Math.abs(dy), MOST_PINCH_PIXELS);
  if (event.shiftKey) camera.pan(dx, dy);
  else if (event.altKey) camera.orbit(dx, dy);
  else camera.zoom(Math.exp(event.ctrlKey ? pinch * ZOOM_PER_PIXEL.pinch : dy * ZOOM_PER_PIXEL.wheel), point);
}

/** False for a key that is not the camera's. */
export function keyCamera(
  camera: OrbitCamera,
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  const arrow = ARROWS[key];
  if (arrow) camera[shiftKey ? 'pan' : 'orbit'](arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS);
  else if (key === '+' || key === '=') camera.zoom(KEY_ZOOM);
  else if (key === '-') camera.zoom(1 / KEY_ZOOM);
  else return false;
  return true;
}
