import type { ScreenPoint } from '../../../stage/input/gestures.ts';
import type { Insets } from '../view/framing.ts';
import type { LawnHost } from './host.ts';

interface Layout {
  insets: Insets;
  sunCounter: ScreenPoint | undefined;
}

/**
 * The style sheets lay the screen out, and leave the field an element of the class `field-room`.
 * Measuring forces a layout, so it is done only when that element is replaced or resized.
 */
export class FieldRoom {
  readonly #observer: ResizeObserver;
  #element: Element | undefined;
  #layout: Layout | undefined;

  constructor(private readonly host: LawnHost) {
    this.#observer = new ResizeObserver(() => {
      this.#layout = undefined;
      host.redraw();
    });
    host.signal.addEventListener('abort', () => this.#observer.disconnect());
  }

  get layout(): Layout {
    const { overlay } = this.host;
    // A dialog over the HUD may bring a room of its own.
    const element = [...(overlay.parentElement?.querySelectorAll('.field-room') ?? [])].at(-1) ?? overlay;
    if (element !== this.#element) {
      this.#observer.disconnect();
      this.#observer.observe(element);
      this.#element = element;
      this.#layout = undefined;
    }
    return (this.#layout ??= measure(overlay, element));
  }
}

function measure(overlay: Element, element: Element): Layout {
  const [whole, room] = [overlay.getBoundingClientRect(), element.getBoundingClientRect()];
  const sun = overlay.querySelector('.sun .picture')?.getBoundingClientRect();
  return {
    insets: {
      top: room.top,
      left: room.left,
      right: whole.right - room.right,
      bottom: whole.bottom - room.bottom,
    },
    sunCounter: sun && { x: sun.x + sun.width / 2, y: sun.y + sun.height / 2 },
  };
}
