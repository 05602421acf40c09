import { clamp } from '../../sim/portable-math.ts';

/** In CSS pixels from the element's top left. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** How a gesture began. A finger or a pen counts as the left button. */
export interface Press {
  at: ScreenPoint;
  button: 'left' | 'middle' | 'right';
  isTouch: boolean;
  shift: boolean;
}

/** What two fingers did since the last time. */
export interface Pinch {
  /** Between the fingers. */
  at: ScreenPoint;
  moved: ScreenPoint;
  /** Above 1 as they part. */
  factor: number;
  /** Clockwise. */
  radians: number;
}

export interface GestureHandlers {
  /** A mouse moved with no button down, or, with undefined, left. */
  hover?(at: ScreenPoint | undefined): void;
  tap?(press: Press): void;
  dragStart?(press: Press): void;
  drag?(press: Press, at: ScreenPoint, moved: ScreenPoint): void;
  /** With undefined, the drag was broken off: by a second finger, or by the browser. */
  dragEnd?(press: Press, at: ScreenPoint | undefined): void;
  pinch?(pinch: Pinch): void;
  /** Positive steps are away from the player. A notch is one step, and a touchpad gives fractions. */
  wheel?(steps: number, at: ScreenPoint): void;
}

/** A press that moves further than this is a drag. A finger wobbles more than a mouse. */
const TAP_PIXELS = { mouse: 6, touch: 12 };
/** Every pinch twists a little, so turning starts only past this. */
const TWIST_RADIANS = 0.2;
const WHEEL_PIXELS_A_STEP = 100;
const BUTTONS = ['left', 'middle', 'right'] as const;

const offset = (from: ScreenPoint, to: ScreenPoint): ScreenPoint => ({ x: to.x - from.x, y: to.y - from.y });
const lengthOf = ({ x, y }: ScreenPoint): number => Math.hypot(x, y);

/** Turns what pointers do into taps, drags and pinches. It uses no timer, so a slow frame changes nothing. */
export class GestureRecognizer {
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, ScreenPoint>();
  /** Only while one pointer has been down alone. */
  #press: Press | undefined;
  #isDragging = false;
  #twist = 0;

  constructor(readonly handlers: GestureHandlers) {}

  down(id: number, press: Press): void {
    this.#breakOff();
    this.#pointers.set(id, press.at);
    this.#twist = 0;
    if (this.#pointers.size === 1) this.#press = press;
  }

  move(id: number, at: ScreenPoint): void {
    const last = this.#pointers.get(id);
    const press = this.#press;
    if (!last) return;
    if (press && !this.#isDragging) {
      if (lengthOf(offset(press.at, at)) <= TAP_PIXELS[press.isTouch ? 'touch' : 'mouse']) return;
      this.#isDragging = true;
      this.handlers.dragStart?.(press);
    }
    this.#pointers.set(id, at);
    if (press) this.handlers.drag?.(press, at, offset(last, at));
    const other = [...this.#pointers].find(([otherId]) => otherId !== id)?.[1];
    if (other && this.#pointers.size === 2) this.#pinch(other, last, at);
  }

  up(id: number, at: ScreenPoint): void {
    const press = this.#press;
    if (!this.#pointers.delete(id) || !press) return;
    if (this.#isDragging) this.handlers.dragEnd?.(press, at);
    else this.handlers.tap?.(press);
    this.#press = undefined;
    this.#isDragging = false;
  }

  cancel(id: number): void {
    if (this.#pointers.delete(id)) this.#breakOff();
  }

  #breakOff(): void {
    if (this.#press && this.#isDragging) this.handlers.dragEnd?.(this.#press, undefined);
    this.#press = undefined;
    this.#isDragging = false;
  }

  #pinch(still: ScreenPoint, from: ScreenPoint, to: ScreenPoint): void {
    const [before, after] = [offset(still, from), offset(still, to)];
    if (lengthOf(before) === 0 || lengthOf(after) === 0) return;
    const radians = Math.atan2(
      before.x * after.y - before.y * after.x,
      before.x * after.x + before.y * after.y,
    );
    if (Math.abs(this.#twist) < TWIST_RADIANS) this.#twist += radians;
    this.handlers.pinch?.({
      at: { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 },
      moved: { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 },
      factor: lengthOf(after) / lengthOf(before),
      radians: Math.abs(this.#twist) < TWIST_RADIANS ? 0 : radians,
    });
  }
}

const pointOf = (event: MouseEvent): ScreenPoint => ({ x: event.offsetX, y: event.offsetY });

/** Keeps the browser from scrolling or zooming by touches that start on an element. */
export function claimTouches(element: HTMLElement, signal: AbortSignal): void {
  element.style.touchAction = 'none';
  // Otherwise Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on stopping it.
  element.addEventListener(
    'touchmove',
    (event) => event.target === element && event.cancelable && event.preventDefault(),
    { signal, passive: false },
  );
}

/** Listens to mouse, touch and pen on an element itself. Controls inside it keep their own events. */
export function attachGestures(element: HTMLElement, handlers: GestureHandlers, signal: AbortSignal): void {
  const recognizer = new GestureRecognizer(handlers);
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    element.addEventListener(type, (event) => event.target === element && handle(event), {
      signal,
      passive: false,
    });

  claimTouches(element, signal);
  listen('pointerdown', (event) => {
    const button = BUTTONS[event.button];
    if (!button) return;
    // The middle button would start to scroll.
    if (button === 'middle') event.preventDefault();
    element.setPointerCapture(event.pointerId);
    const isTouch = event.pointerType !== 'mouse';
    recognizer.down(event.pointerId, { at: pointOf(event), button, isTouch, shift: event.shiftKey });
  });
  listen('pointermove', (event) => {
    if (event.pointerType === 'mouse' && event.buttons === 0) handlers.hover?.(pointOf(event));
    else recognizer.move(event.pointerId, pointOf(event));
  });
  listen('pointerup', (event) => recognizer.up(event.pointerId, pointOf(event)));
  listen('pointercancel', (event) => recognizer.cancel(event.pointerId));
  listen('lostpointercapture', (event) => recognizer.cancel(event.pointerId));
  listen('pointerout', (event) => event.pointerType === 'mouse' && handlers.hover?.(undefined));
  listen('contextmenu', (event) => event.preventDefault());
  // Otherwise a click follows each tap, and lands on any button that the tap has just put under the finger.
  listen('touchend', (event) => event.cancelable && event.preventDefault());
  listen('wheel', (event) => {
    event.preventDefault();
    handlers.wheel?.(-clamp(event.deltaY / WHEEL_PIXELS_A_STEP, -1, 1), pointOf(event));
  });
}
