import type { Cell } from '../rules/grid.ts';

/** What the interface wants shown on the field, over and above the state. */
export interface Marks {
  /** The hex under the pointer or the keyboard's cursor, and whether a click there would be taken. */
  cursor?: { cell: Cell; allowed: boolean };
  /** The route as it would be with a draft on the cursor's hex. */
  route?: ArrayLike<Cell>;
  /** Links that the next click would make. */
  links?: readonly (readonly [Cell, Cell])[];
  range?: { cell: Cell; radius: number };
  /** Free hexes where a new tower would have power. */
  powered?: readonly Cell[];
  /** The selected towers. A merge or a craft would stand on the first. */
  group?: readonly Cell[];
  selectedEnemy?: number;
  /** Towers that the held link could be dropped on. */
  sockets?: readonly Cell[];
  /** Towers and drafts that complete a recipe. */
  craftable?: readonly Cell[];
  /** Free hexes where a tower would cut the route, for the debug view. */
  blocking?: readonly Cell[];
}
