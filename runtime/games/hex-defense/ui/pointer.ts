import { attachGestures } from '../../../stage/input/gestures.ts';
import type { GestureHandlers, Pinch, Press, ScreenPoint } from '../../../stage/input/gestures.ts';
import { NEIGHBOURS } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Controls, Picked } from './controls.ts';

/** A finger cannot tell hexes apart that are nearer than `least`, so a preview zooms in until they are `wanted` apart. */
const HEX_PIXELS = { least: 22, wanted: 32 };

/** Mouse and touch on the field: taps go to the controls, and other gestures move the camera or a link. */
class FieldGestures implements GestureHandlers {
  constructor(
    readonly controls: Controls,
    readonly pick: (at: ScreenPoint) => Picked,
  ) {}

  hover(at: ScreenPoint | undefined): void {
    const { controls } = this;
    const cell = at && this.pick(at).cell;
    if (cell !== controls.cursor) controls.host.redraw();
    controls.cursor = cell;
    controls.usesTouch = false;
  }

  tap({ at, button, isTouch, shift }: Press): void {
    const { controls } = this;
    const picked = this.pick(at);
    const { cell } = picked;
    controls.usesTouch = isTouch;
    if (button === 'right') {
      if (shift) controls.group = controls.group.filter((other) => other !== cell);
      else controls.cancel();
    } else if (isTouch && controls.wouldPlaceOn(cell) && cell !== controls.cursor) {
      this.#preview(cell, at);
    } else if (button === 'left') {
      controls.click(picked, shift, at);
      if (isTouch) controls.cursor = controls.heldLink && cell;
    }
    controls.host.redraw();
  }

  dragStart({ at, button }: Press): void {
    const { controls } = this;
    if (button === 'left' && controls.tool === 'line' && !controls.heldLink)
      controls.click(this.pick(at), false, at);
  }

  drag({ button }: Press, at: ScreenPoint, moved: ScreenPoint): void {
    const { controls } = this;
    const { camera } = controls.host.stage;
    if (button === 'middle') camera.orbit(moved.x, moved.y);
    else if (button === 'left' && controls.heldLink) controls.cursor = this.pick(at).cell;
    else camera.pan(moved.x, moved.y);
    controls.host.redraw();
  }

  dragEnd({ button, isTouch }: Press, at: ScreenPoint | undefined): void {
    const { controls } = this;
    if (button !== 'left' || !controls.heldLink) return;
    controls.click(at ? this.pick(at) : {}, false, at);
    if (isTouch) controls.cursor = undefined;
    controls.host.redraw();
  }

  pinch({ at, moved, factor, radians }: Pinch): void {
    const { host } = this.controls;
    host.stage.camera.pan(moved.x, moved.y);
    host.stage.camera.magnify(factor, at, radians);
    host.redraw();
  }

  wheel(steps: number): void {
    this.controls.host.stage.camera.zoom(steps);
    this.controls.host.redraw();
  }

  /** A finger cannot hover, so its first tap on a hex shows what a second would build. */
  #preview(cell: Cell, at: ScreenPoint): void {
    const { controls } = this;
    const { camera } = controls.host.stage;
    controls.cursor = cell;
    controls.group = [];
    const middle = controls.screenPointOf({ cell }) ?? at;
    const gaps = NEIGHBOURS.filter((step) => controls.board.layout.heights.has(cell + step)).map((step) => {
      const { x, y } = controls.screenPointOf({ cell: cell + step }) ?? middle;
      return Math.hypot(x - middle.x, y - middle.y);
    });
    const apart = Math.max(0, ...gaps);
    if (apart === 0 || apart >= HEX_PIXELS.least) return;
    camera.magnify(HEX_PIXELS.wanted / apart, middle);
    // The hex comes to lie right under the finger, ready for the second tap.
    const now = controls.screenPointOf({ cell }) ?? at;
    camera.pan(at.x - now.x, at.y - now.y);
  }
}

export function attachPointer(controls: Controls, pick: (at: ScreenPoint) => Picked): void {
  attachGestures(controls.host.overlay, new FieldGestures(controls, pick), controls.host.signal);
}
