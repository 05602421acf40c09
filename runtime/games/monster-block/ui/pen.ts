export type Ink = 'ground' | 'raised' | 'text' | 'faint' | 'accent' | 'on-accent';

type Box = [x: number, y: number, width: number, height: number];

interface Lettering {
  size: number;
  ink: Ink;
  face?: 'display' | 'plain';
  align?: CanvasTextAlign;
  /** Longer text is set smaller. */
  width?: number;
}

/** Draws on a 2D canvas in the page's own colours and type. */
export class Pen {
  readonly #style = getComputedStyle(document.documentElement);

  constructor(readonly context: CanvasRenderingContext2D) {}

  plate(ink: Ink, box: Box, radius = 0): void {
    const { context } = this;
    context.fillStyle = this.#style.getPropertyValue(`--${ink}`);
    context.beginPath();
    context.roundRect(...box, radius);
    context.fill();
  }

  outline(ink: Ink, box: Box, radius: number, lineWidth: number): void {
    const { context } = this;
    Object.assign(context, { lineWidth, strokeStyle: this.#style.getPropertyValue(`--${ink}`) });
    context.beginPath();
    context.roundRect(...box, radius);
    context.stroke();
  }

  /** `y` is the middle of the line. */
  write(
    text: string,
    x: number,
    y: number,
    { size, ink, face = 'display', align = 'left', width }: Lettering,
  ): void {
    const { context } = this;
    const fontOf = (pixels: number): string =>
      face === 'display'
        ? `900 ${pixels}px ${this.#style.getPropertyValue('--display')}`
        : `600 ${pixels}px ${this.#style.fontFamily}`;
    context.font = fontOf(size);
    if (width) context.font = fontOf(size * Math.min(1, width / context.measureText(text).width));
    Object.assign(context, {
      textAlign: align,
      textBaseline: 'middle',
      fillStyle: this.#style.getPropertyValue(`--${ink}`),
    });
    context.fillText(text, x, y);
  }
}
