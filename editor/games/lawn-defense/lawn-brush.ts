// What all of a lawn's brushes do alike: find the cells under the pointer, show them, and follow a drag.
import type { LawnCell } from '../../../runtime/games/lawn-defense/view/marks.ts';
import type { Edit } from '../../project/project.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { Brush, Pointing } from '../../scene/scene-tools.ts';
import { isOnLawn, isSameCell, pointedCell, readingOf } from './open-lawn.ts';
import type { OpenLawn } from './open-lawn.ts';
import { INK, sketchCell } from './overlays.ts';

export interface Stroke {
  /** Of its undo step. */
  label: string;
  erases?: boolean;
  /** The cells that it covers with the pointer on one. Left out, that one alone. */
  covers?(cell: LawnCell): LawnCell[];
  changes(open: OpenLawn, cell: LawnCell): boolean;
  /** May refuse a press on a cell that it does not change, to say why. */
  onIdlePress?(open: OpenLawn, cell: LawnCell): void;
  edits(open: OpenLawn, cells: LawnCell[]): Edit[];
}

export interface LawnBrush extends Omit<Brush, 'hover' | 'press'> {
  /** Shift swaps painting and erasing. */
  stroke(shift: boolean): Stroke;
}

/** Near the horizon a drag spans any number of cells, which are not all walked. */
const LONGEST_SWEEP = 200;

function cellsBetween(from: LawnCell, to: LawnCell): LawnCell[] {
  const [lanes, columns] = [to.lane - from.lane, to.column - from.column];
  const steps = Math.min(LONGEST_SWEEP, Math.max(1, Math.abs(lanes), Math.abs(columns)));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    lane: from.lane + Math.round((lanes * step) / steps),
    column: from.column + Math.round((columns * step) / steps),
  }));
}

function covered(open: OpenLawn, stroke: Stroke, cell: LawnCell): LawnCell[] {
  return isOnLawn(open, cell) ? (stroke.covers?.(cell) ?? [cell]) : [];
}

export function asBrush(scene: OpenScene, brush: LawnBrush): Brush {
  return {
    ...brush,

    hover({ ray, shift }, sketch) {
      const [{ open }, stroke] = [readingOf(scene), brush.stroke(shift)];
      const pointed = open && pointedCell(open, ray);
      if (!open || !pointed) return;
      const ink = stroke.erases ? INK.erases : INK.adds;
      for (const cell of covered(open, stroke, pointed))
        sketchCell(sketch, open, cell, stroke.changes(open, cell) ? ink : INK.idle);
    },

    press(pointing, gesture) {
      const stroke = brush.stroke(pointing.shift);
      // A stroke acts on a cell once, so that erasing a plant leaves its pot.
      const visited: LawnCell[] = [];
      let last: LawnCell | undefined;
      const dragTo = ({ ray }: Pointing): void => {
        const { open } = readingOf(scene);
        const pointed = open && pointedCell(open, ray);
        if (!open || !pointed) return;
        const changed: LawnCell[] = [];
        for (const cell of cellsBetween(last ?? pointed, pointed).flatMap((each) =>
          covered(open, stroke, each),
        )) {
          if (visited.some((other) => isSameCell(other, cell))) continue;
          visited.push(cell);
          if (stroke.changes(open, cell)) changed.push(cell);
        }
        if (changed.length > 0) scene.project.edit(stroke.label, stroke.edits(open, changed), gesture);
        else if (!last) stroke.onIdlePress?.(open, pointed);
        last = pointed;
      };
      dragTo(pointing);
      return dragTo;
    },
  };
}
