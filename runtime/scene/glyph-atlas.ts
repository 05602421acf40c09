import { CanvasTexture, Vector4 } from 'three';
import type { Font, Glyph, Glyphs } from './lettering.ts';
import type { Look, ShaderPatch } from './look.ts';
import { PRINT_ANISOTROPY, printLooks } from './print-look.ts';
import type { Finish } from './print-look.ts';

const FONT_PIXELS = 96;
/** Both faces have capitals of about this height. */
const CAPITAL_PIXELS = FONT_PIXELS * 0.7;
const OUTLINE_PIXELS = 9;
/** Empty pixels around a glyph, so that its neighbours stay out of its smaller mipmaps. */
const MARGIN = 8;
const SIZE = { width: 2048, firstHeight: 256, mostHeight: 4096 };

/** The page's style sheet declares these faces. */
const FONTS: Record<Font, string> = {
  display: `900 ${FONT_PIXELS}px "Archivo Black", "Inter Black", system-ui, sans-serif`,
  plain: `600 ${FONT_PIXELS}px Inter, system-ui, sans-serif`,
};

/** `detail` is a glyph's cell in pixels, which still holds when the atlas grows. */
const CELL: ShaderPatch = {
  vertex: {
    common: 'attribute vec4 detail;',
    uv_vertex:
      'vAlphaMapUv = (alphaMapTransform * vec3(detail.xy + vec2(uv.x, 1.0 - uv.y) * detail.zw, 1.0)).xy;',
  },
};

/** White on black: the canvas, its texture, and where the next glyph goes. */
class Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly texture: CanvasTexture;
  readonly looks: Record<Finish, Look>;
  readonly #next = { x: 0, y: 0, rowHeight: 0 };

  constructor() {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIZE.width });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('This browser cannot draw text on a canvas.');
    this.context = context;
    this.texture = Object.assign(new CanvasTexture(canvas), { flipY: false, anisotropy: PRINT_ANISOTROPY });
    this.looks = printLooks('text', { alphaMap: this.texture }, CELL);
    this.wipe(SIZE.firstHeight);
  }

  /** Room for a glyph, or undefined once the sheet is full. */
  reserve(width: number, height: number): Vector4 | undefined {
    const next = this.#next;
    if (next.x + width > SIZE.width) Object.assign(next, { x: 0, y: next.y + next.rowHeight, rowHeight: 0 });
    if (next.y + height > SIZE.mostHeight) return undefined;
    while (next.y + height > this.context.canvas.height) this.#grow();
    next.rowHeight = Math.max(next.rowHeight, height);
    next.x += width;
    this.texture.needsUpdate = true;
    return new Vector4(next.x - width, next.y, width, height);
  }

  wipe(height: number): void {
    Object.assign(this.#next, { x: 0, y: 0, rowHeight: 0 });
    this.#resize(height);
  }

  #grow(): void {
    const { width, height } = this.context.canvas;
    const drawn = this.context.getImageData(0, 0, width, height);
    this.#resize(height * 2);
    this.context.putImageData(drawn, 0, 0);
  }

  #resize(height: number): void {
    this.context.canvas.height = height;
    this.context.fillRect(0, 0, SIZE.width, height);
    // A texture's size is fixed once it is on the GPU.
    this.texture.dispose();
    this.texture.repeat.set(1 / SIZE.width, 1 / height);
  }
}

/** Every glyph that any text has used, on one texture. It is uploaded only when a new one is drawn. */
export class GlyphAtlas implements Glyphs {
  readonly #glyphs = {
    display: { fill: new Map<string, Glyph>(), outline: new Map<string, Glyph>() },
    plain: { fill: new Map<string, Glyph>(), outline: new Map<string, Glyph>() },
  };
  /** A font that fails to load must not be asked for without end. */
  readonly #asked = new Set<string>();
  #madeSheet: Sheet | undefined;

  /** `expect` hears of each font on its way. All text must be set again when that has come. */
  constructor(readonly expect: (arrival: Promise<void>) => void) {}

  get #sheet(): Sheet {
    return (this.#madeSheet ??= new Sheet());
  }

  glyph(font: Font, character: string, isOutline: boolean): Glyph {
    const known = this.#glyphs[font][isOutline ? 'outline' : 'fill'];
    let glyph = known.get(character);
    if (!glyph) {
      this.#askForFont(FONTS[font], character);
      known.set(character, (glyph = this.#draw(FONTS[font], character, isOutline)));
    }
    return glyph;
  }

  look(finish: Finish): Look {
    return this.#sheet.looks[finish];
  }

  dispose(): void {
    this.#madeSheet?.texture.dispose();
  }

  #askForFont(font: string, character: string): void {
    if (this.#asked.has(font + character) || document.fonts.check(font, character)) return;
    this.#asked.add(font + character);
    const forget = (): void => {
      for (const kinds of Object.values(this.#glyphs))
        for (const known of Object.values(kinds)) known.clear();
      this.#sheet.wipe(SIZE.firstHeight);
    };
    this.expect(document.fonts.load(font, character).then(forget, forget));
  }

  #draw(font: string, character: string, isOutline: boolean): Glyph {
    const { context } = this.#sheet;
    context.font = font;
    const ink = context.measureText(character);
    const margin = MARGIN + (isOutline ? OUTLINE_PIXELS : 0);
    const left = Math.ceil(ink.actualBoundingBoxLeft) + margin;
    const top = Math.ceil(ink.actualBoundingBoxAscent) + margin;
    const width = left + Math.ceil(ink.actualBoundingBoxRight) + margin;
    const height = top + Math.ceil(ink.actualBoundingBoxDescent) + margin;
    const cell = character.trim() === '' ? undefined : this.#sheet.reserve(width, height);
    if (cell) {
      // Growing the sheet resets all of these.
      Object.assign(context, { font, fillStyle: 'white', strokeStyle: 'white', lineJoin: 'round' });
      context.lineWidth = OUTLINE_PIXELS * 2;
      context.fillText(character, cell.x + left, cell.y + top);
      if (isOutline) context.strokeText(character, cell.x + left, cell.y + top);
    }
    return {
      advance: ink.width / CAPITAL_PIXELS,
      x: (width / 2 - left) / CAPITAL_PIXELS,
      y: (top - height / 2) / CAPITAL_PIXELS,
      width: width / CAPITAL_PIXELS,
      height: height / CAPITAL_PIXELS,
      cell,
    };
  }
}
