import type { Path } from '../../runtime/content/pointer.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import type { ComputedColumn } from '../../runtime/sim/game.ts';

export interface Column {
  /** What an expression or a filter calls it. */
  name: string;
  title: string;
  unit?: string;
  help: string;
  schema: Schema;
  isNumeric: boolean;
  /** For a figure that the game works out. */
  computed?: ComputedColumn<unknown>;
  /** For a number that is nested in a field, such as the damage of a behaviour: that field's title. */
  within?: string;
  /** Shown only when the designer asks for it. */
  isSpare?: boolean;
  /** Undefined for a row that has no such value. */
  pathIn(row: unknown): Path | undefined;
}

/** A row by its index in the file, and a column. */
export interface Cell {
  row: number;
  column: Column;
}
