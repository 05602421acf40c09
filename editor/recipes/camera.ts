import Panzoom from '@panzoom/panzoom';
import type { PanzoomObject } from '@panzoom/panzoom';
import type { Box, Size } from './layout.ts';

const MARGIN_PX = 14;
const LEAST_SCALE = 0.1;
/** Below this, a card shows only its picture and name, and large. */
const FAR_SCALE = 0.55;
export const READABLE_SCALE = 0.75;

/** Pans and zooms a `world` of no size inside its frame. */
export class Camera {
  readonly #panzoom: PanzoomObject;

  constructor(
    private readonly frame: HTMLElement,
    world: HTMLElement,
  ) {
    this.#panzoom = Panzoom(world, {
      canvas: true,
      cursor: 'grab',
      overflow: 'clip',
      minScale: LEAST_SCALE,
      maxScale: 2,
      step: 0.4,
      excludeClass: 'recipe-node',
      handleStartEvent: () => frame.focus(),
      setTransform(_, { x, y, scale }) {
        world.style.transform = `scale(${scale}) translate(${x}px, ${y}px)`;
        world.classList.toggle('far', scale < FAR_SCALE);
      },
    });
    frame.addEventListener('wheel', this.#panzoom.zoomWithWheel, { passive: false });
  }

  zoomBy(factor: number): void {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const middle = { clientX: left + width / 2, clientY: top + height / 2 };
    this.#panzoom.zoomToPoint(this.#panzoom.getScale() * factor, middle);
  }

  /** What would fit only from afar is shown at `leastScale`, from its top left. */
  fit({ width, height }: Size, leastScale = LEAST_SCALE): void {
    const { clientWidth, clientHeight } = this.frame;
    const fitting = Math.min((clientWidth - 2 * MARGIN_PX) / width, (clientHeight - 2 * MARGIN_PX) / height);
    const scale = fitting >= FAR_SCALE ? Math.min(1, fitting) : Math.max(leastScale, fitting);
    const centred = (room: number, size: number): number =>
      Math.max(MARGIN_PX, (room - size * scale) / 2) / scale;
    this.#panzoom.zoom(scale);
    this.#panzoom.pan(centred(clientWidth, width), centred(clientHeight, height));
  }

  /** Moves as little as it must for a box to be in sight and readable. */
  show(box: Box): void {
    const isFar = this.#panzoom.getScale() < FAR_SCALE;
    if (isFar) this.#panzoom.zoom(READABLE_SCALE);
    const [scale, pan] = [this.#panzoom.getScale(), this.#panzoom.getPan()];
    const within = (now: number, start: number, size: number, room: number): number => {
      const [least, most] = [MARGIN_PX / scale - start, (room - MARGIN_PX) / scale - start - size];
      return isFar ? (least + most) / 2 : Math.max(least, Math.min(most, now));
    };
    this.#panzoom.pan(
      within(pan.x, box.x, box.width, this.frame.clientWidth),
      within(pan.y, box.y, box.height, this.frame.clientHeight),
    );
  }

  /** Keeps something that has moved in the world at its place on the screen. */
  follow(from: Box, to: Box): void {
    this.#panzoom.pan(from.x - to.x, from.y - to.y, { relative: true });
  }
}
