import type { HexContent } from './content.ts';
import type { Cell } from './grid.ts';
import type { HexState, PlacedTower, Plan } from './state.ts';

export function newTower(cell: Cell, type: string, level = 1, draft = 0): PlacedTower {
  return { cell, type, level, draft, off: false, cooldownSeconds: 0, sweepAngle: 0 };
}

export function newWall(content: HexContent, cell: Cell): PlacedTower {
  return newTower(cell, content.rules.round.wall);
}

export function draftsOf({ plan }: HexState): PlacedTower[] {
  return plan.towers.filter((tower) => tower.draft > 0);
}

/** Changes the plan as one step, which can be undone until the wave starts. */
export function revise(state: HexState, changes: Partial<Plan>): void {
  if (state.phase !== 'wave') state.undo.push({ phase: state.phase, plan: state.plan });
  state.plan = { ...state.plan, ...changes };
}

/** The same tower, changed. Its pinned links stay. */
export function altered({ towers }: Plan, changed: PlacedTower): Pick<Plan, 'towers'> {
  return { towers: towers.map((tower) => (tower.cell === changed.cell ? changed : tower)) };
}

/** Whatever stood on these hexes is gone, and its pinned links with it. */
export function replaced(
  { towers, pins }: Plan,
  cells: readonly Cell[],
  added: readonly PlacedTower[],
): Pick<Plan, 'towers' | 'pins'> {
  return {
    towers: [...towers.filter(({ cell }) => !cells.includes(cell)), ...added],
    pins: pins.filter(({ anchor, to }) => !cells.includes(anchor) && !cells.includes(to)),
  };
}

/** Several towers become one, which stands on the first one's hex. The others become walls. */
export function combined(
  content: HexContent,
  plan: Plan,
  cells: readonly Cell[],
  type: string,
  level: number,
): Pick<Plan, 'towers' | 'pins'> {
  return replaced(
    plan,
    cells,
    cells.map((cell, index) => (index === 0 ? newTower(cell, type, level) : newWall(content, cell))),
  );
}
