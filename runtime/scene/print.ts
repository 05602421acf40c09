import { Matrix4, Vector3 } from 'three';
import type { ImageNode, Material, TextNode } from '../content/generated/types.ts';
import type { Batch } from './batch.ts';
import { colorValue } from './clips.ts';
import type { Joint } from './joint.ts';
import { setText } from './lettering.ts';
import type { Look } from './look.ts';
import type { Media } from './media.ts';
import type { Placement } from './placement.ts';
import type { Finish } from './print-look.ts';
import { isSeeThrough, takesLight } from './surfaces.ts';

type BatchFor = (look: Look) => Batch;

const PLAIN: Material = { id: '', color: '#ffffff', surface: 'glow', opacity: 1 };

const matrix = new Matrix4();
const size = new Vector3();
const tinted = new Vector3();

/** A text node or an image node: flat, and drawn as quads. */
export class Print {
  readonly #finish: Finish;
  readonly #color: Vector3;
  readonly #outline: Vector3 | undefined;
  readonly #opacity: number;

  constructor(
    readonly joint: Joint,
    readonly node: TextNode | ImageNode,
    readonly media: Media,
    { color, surface, opacity }: Material = PLAIN,
  ) {
    const text = node.type === 'text' ? node : undefined;
    const lighting = takesLight(surface) ? 'lit' : 'unlit';
    this.#finish = text?.onTop ? 'onTop' : lighting;
    this.#color = colorValue(color);
    this.#outline = text?.outline === undefined ? undefined : colorValue(text.outline);
    this.#opacity = isSeeThrough(surface) ? opacity : 1;
  }

  /** Adds its quads, as its joint was last posed. */
  write(placement: Placement, batchFor: BatchFor): void {
    const { node, joint } = this;
    const content = placement.contentOf(node.id);
    const opacity = placement.opacity * this.#opacity;
    const color = placement.tinted(joint.paint ?? this.#color, tinted);
    if (node.type === 'image') {
      this.#writeImage(content ?? node.file, color, opacity, batchFor);
      return;
    }
    const { glyphs } = this.media;
    const batch = batchFor(glyphs.look(this.#finish));
    const set = (ink: Vector3, isOutline: boolean): void =>
      setText(node, content ?? node.text, { glyphs, isOutline }, (quad, cell) =>
        batch.add(matrix.multiplyMatrices(joint.world, quad), ink, opacity, cell),
      );
    // Every outline goes first, so that none covers the letter before it.
    if (this.#outline) set(this.#outline, true);
    set(color, false);
  }

  #writeImage(file: string | undefined, color: Vector3, opacity: number, batchFor: BatchFor): void {
    const image = file === undefined ? undefined : this.media.image(file).value;
    if (!image) return;
    const { world } = this.joint;
    size.setFromMatrixScale(world);
    const spare = size.x / size.y / image.aspect;
    if (!(spare > 0)) return;
    size.set(Math.min(1, 1 / spare), Math.min(1, spare), 1);
    batchFor(image.looks[this.#finish]).add(matrix.copy(world).scale(size), color, opacity);
  }
}
