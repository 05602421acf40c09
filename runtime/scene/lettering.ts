import { Matrix4 } from 'three';
import type { Vector4 } from 'three';
import type { TextNode } from '../content/generated/types.ts';
import type { Look } from './look.ts';
import type { Finish } from './print-look.ts';

export type Font = TextNode['font'];

/** One character. Lengths are in heights of a capital, from the pen on the baseline. */
export interface Glyph {
  advance: number;
  /** The middle and the size of its quad. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Where the quad's picture is in the atlas. Undefined for a blank. */
  cell: Vector4 | undefined;
}

export interface Glyphs {
  /** With `isOutline`, the fatter shape that goes behind the character. */
  glyph(font: Font, character: string, isOutline: boolean): Glyph;
  look(finish: Finish): Look;
  /** Frees its share of the GPU. It can still be drawn again. */
  dispose(): void;
}

/** From one baseline to the next, in heights of a capital. */
const LINE_PITCH = 1.6;
const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 };

const quad = new Matrix4();

/** Sets a text in the node's own space, and gives each glyph's quad and cell. The matrix is used again. */
export function setText(
  { font, align, height, maxWidth = Infinity }: TextNode,
  text: string,
  { glyphs, isOutline }: { glyphs: Glyphs; isOutline: boolean },
  put: (quad: Matrix4, cell: Vector4) => void,
): void {
  const lines = text.split('\n');
  const widths = lines.map((line) => {
    let width = 0;
    for (const character of line) width += glyphs.glyph(font, character, false).advance;
    return width;
  });
  const scale = Math.min(height, maxWidth / Math.max(...widths));
  for (const [index, line] of lines.entries()) {
    const baseline = ((lines.length - 1) / 2 - index) * LINE_PITCH - 0.5;
    let pen = -(widths[index] ?? 0) * SHARE_BEFORE[align];
    for (const character of line) {
      const glyph = glyphs.glyph(font, character, isOutline);
      quad.makeScale(glyph.width * scale, glyph.height * scale, scale);
      if (glyph.cell)
        put(quad.setPosition((pen + glyph.x) * scale, (baseline + glyph.y) * scale, 0), glyph.cell);
      pen += glyph.advance;
    }
  }
}
