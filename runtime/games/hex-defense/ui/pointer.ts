import type { Point } from '../rules/events.ts';
import type { Controls, Picked } from './controls.ts';

const BUTTON = { left: 0, middle: 1, right: 2 };
/** A press that moves further than this is a drag. */
const CLICK_PIXELS = 6;
const WHEEL_PIXELS_A_STEP = 100;

/** Mouse input on the field: clicks go to the controls, and drags and the wheel move the camera. */
export function attachPointer(controls: Controls, pick: (x: number, y: number) => Picked | undefined): void {
  const { host } = controls;
  const { overlay, stage, signal } = host;
  let press: { button: number; from: Point; last: Point; dragged: boolean } | undefined;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      // The interface lies in the overlay too, and looks after its own events.
      if (event.target === overlay) handle(event);
      else controls.cursor = undefined;
      host.redraw();
    };
    overlay.addEventListener(type, listener, { signal, passive: false });
  };
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const under = ({ x, y }: Point): Picked => pick(x, y) ?? {};

  listen('pointerdown', (event) => {
    const at = pointOf(event);
    press = { button: event.button, from: at, last: at, dragged: false };
    overlay.setPointerCapture(event.pointerId);
    if (event.button === BUTTON.middle) event.preventDefault();
    if (event.button === BUTTON.left && controls.tool === 'line') controls.click(under(at), false, at);
  });
  listen('pointermove', (event) => {
    const at = pointOf(event);
    controls.cursor = under(at).cell;
    if (!press) return;
    press.dragged ||= Math.hypot(at.x - press.from.x, at.y - press.from.y) > CLICK_PIXELS;
    if (!press.dragged) return;
    const [dx, dy] = [at.x - press.last.x, at.y - press.last.y];
    press.last = at;
    if (press.button === BUTTON.middle) stage.camera.orbit(dx, dy);
    else if (!controls.heldLink) stage.camera.pan(dx, dy);
  });
  listen('pointerup', (event) => {
    const at = pointOf(event);
    const picked = under(at);
    const ended = press;
    press = undefined;
    if (ended?.button === BUTTON.left) {
      // In line mode the press has picked a link up: a drag drops it here, and a plain click leaves it in hand.
      const acts = controls.tool === 'line' ? ended.dragged && controls.heldLink : !ended.dragged;
      if (acts) controls.click(picked, event.shiftKey, at);
    } else if (ended?.button === BUTTON.right && !ended.dragged) {
      if (event.shiftKey) controls.group = controls.group.filter((cell) => cell !== picked.cell);
      else controls.cancel();
    }
  });
  listen('pointercancel', () => (press = undefined));
  listen('pointerleave', () => (controls.cursor = undefined));
  listen('contextmenu', (event) => event.preventDefault());
  listen('wheel', (event) => {
    event.preventDefault();
    stage.camera.zoom(-Math.sign(event.deltaY) * Math.min(1, Math.abs(event.deltaY) / WHEEL_PIXELS_A_STEP));
  });
}
