import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { attachGestures } from '../../../stage/input/gestures.ts';
import type { GestureHandlers, ScreenPoint } from '../../../stage/input/gestures.ts';
import type { Controls, Tool } from './controls.ts';

/** A quick swipe reports few points, so the magnet is tried this often along the way between them. */
const SWEEP_PIXELS = 16;
/** A tap this near to a drop, in cells, means the drop and not the ground under it. */
const ON_A_DROP = 0.4;

function sweep(controls: Controls, from: ScreenPoint, to: ScreenPoint): void {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SWEEP_PIXELS));
  for (let step = 0; step <= steps; step++) {
    const along = (axis: 'x' | 'y'): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    controls.collect(controls.sight.pickDrop(along('x'), along('y')));
  }
}

function isOnDrop({ sight, battle }: Controls, at: ScreenPoint): boolean {
  const point = sight.pickDrop(at.x, at.y);
  return !!point && battle.state.drops.some(({ x, y }) => Math.hypot(x - point.x, y - point.y) < ON_A_DROP);
}

function moveTo(controls: Controls, at: ScreenPoint | undefined): void {
  if (at) sweep(controls, controls.pointer ?? at, at);
  controls.pointAt(at);
}

/** Mouse and touch on the field. */
export function attachPointer(controls: Controls): void {
  const handlers: GestureHandlers = {
    hover: (at) => moveTo(controls, at),
    tap({ at, button, isTouch }) {
      if (button !== 'left') return controls.putDown();
      const meansDrop = isTouch && isOnDrop(controls, at);
      moveTo(controls, at);
      if (!meansDrop) controls.use();
      if (isTouch) controls.pointAt(undefined);
    },
    dragStart: ({ at }) => moveTo(controls, at),
    drag: (_press, at) => moveTo(controls, at),
    dragEnd({ button, isTouch }, at) {
      if (at && button === 'left') controls.use();
      if (isTouch) controls.pointAt(undefined);
    },
  };
  attachGestures(controls.host.overlay, handlers, controls.host.signal);
}

function attachTool(controls: Controls, tool: Tool, button: HTMLElement): void {
  const onCanvas = ({ x, y }: ScreenPoint): ScreenPoint => {
    const { left, top } = button.getBoundingClientRect();
    return { x: left + x, y: top + y };
  };
  const handlers: GestureHandlers = {
    tap: (press) => (press.button === 'left' ? controls.toggle(tool) : controls.putDown()),
    dragStart: () => controls.take(tool),
    drag: (_press, at) => moveTo(controls, onCanvas(at)),
    dragEnd(_press, at) {
      // A press that slips without leaving the button is still a press.
      const hasLeft = !at || at.x < 0 || at.y < 0 || at.x > button.offsetWidth || at.y > button.offsetHeight;
      if (at && hasLeft) controls.use();
      if (hasLeft) controls.putDown();
      controls.pointAt(undefined);
    },
  };
  const { signal } = controls.host;
  attachGestures(button, handlers, signal);
  // A click that no pointer made comes from a key or a screen reader.
  button.addEventListener('click', ({ detail }) => detail === 0 && controls.toggle(tool), { signal });
}

/** A directive for a tool's own button, which can then be pressed, or dragged onto the lawn. */
export function handleOf(controls: Controls, tool: Tool): unknown {
  return guard([], () =>
    ref((button) => button instanceof HTMLElement && attachTool(controls, tool, button)),
  );
}
