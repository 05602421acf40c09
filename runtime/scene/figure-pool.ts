import type { Object3D } from 'three';
import type { Figure } from './figure.ts';
import { Layered } from './layered.ts';
import type { ModelFile } from './model-file.ts';

/** The copies of one file that are on the stage. A skinned mesh cannot be instanced, so each placement takes one. */
export class FigurePool extends Layered {
  readonly #figures: Figure[] = [];

  constructor(
    readonly parent: Object3D,
    readonly file: ModelFile,
    readonly isGhost: boolean,
  ) {
    super();
  }

  /** The caller must pose it: it shows from the next commit. */
  add(): Figure {
    return (this.#figures[this.count++] ??= this.file.createFigure(this.isGhost));
  }

  commit(): void {
    for (const [index, { root }] of this.#figures.entries()) {
      if (index >= this.count) root.removeFromParent();
      else if (!root.parent) this.parent.add(root);
    }
  }

  dispose(): void {
    for (const figure of this.#figures.splice(0)) figure.dispose();
  }
}
