import type { Refusal } from '../../../sim/game.ts';
import { boardOf } from './board.ts';
import type { Board } from './board.ts';
import type { HexContent } from './content.ts';
import { rollDraft } from './drafts.ts';
import type { HexEmit } from './events.ts';
import type { Cell } from './grid.ts';
import { draftsOf, newTower, replaced, revise } from './plan.ts';
import { refuse } from './refusals.ts';
import type { HexState } from './state.ts';
import { roleOf } from './tower-stats.ts';
import { startWave } from './waves.ts';

/** Why no tower can stand on this hex, if there is a reason. */
export function siteRefusal(board: Board, cell: Cell): Refusal | undefined {
  const { heights, rocks, waypoints } = board.layout;
  const tower = board.towerAt.get(cell);
  if (tower) return roleOf(board.content, tower) === 'wall' ? undefined : refuse('occupied');
  if (!heights.has(cell)) return refuse('sea');
  if (rocks.has(cell)) return refuse('rock');
  if (cell === waypoints[0] || cell === waypoints.at(-1)) return refuse('portal');
  if (waypoints.includes(cell)) return refuse('checkpoint');
  return board.blocking.has(cell) ? refuse('cuts-route') : undefined;
}

export function legalSites(board: Board): Cell[] {
  return [...board.layout.heights.keys()].filter((cell) => !siteRefusal(board, cell));
}

export function draftsLeft(content: HexContent, state: HexState): number {
  return Math.max(0, content.rules.round.drafts - state.plan.draftsPlaced);
}

export function placeDraft(
  content: HexContent,
  state: HexState,
  cell: Cell,
  emit: HexEmit,
): Refusal | undefined {
  if (state.phase !== 'build') return refuse('not-now');
  if (draftsLeft(content, state) === 0) return refuse('no-drafts-left');
  const refusal = siteRefusal(boardOf(content, state), cell);
  if (refusal) return refusal;
  const { type, level } = rollDraft(content, state);
  const draftsPlaced = state.plan.draftsPlaced + 1;
  revise(state, {
    ...replaced(state.plan, [cell], [newTower(cell, type, level, draftsPlaced)]),
    draftsPlaced,
  });
  emit({ type: 'placed', cell });
  return undefined;
}

export function removeWall(content: HexContent, state: HexState, cell: Cell): Refusal | undefined {
  if (state.phase !== 'build') return refuse('not-now');
  const tower = boardOf(content, state).towerAt.get(cell);
  if (!tower || roleOf(content, tower) !== 'wall') return refuse('not-a-wall');
  revise(state, replaced(state.plan, [cell], []));
  return undefined;
}

export function endBuild(content: HexContent, state: HexState, emit: HexEmit): Refusal | undefined {
  if (state.phase !== 'build') return refuse('not-now');
  const count = draftsLeft(content, state);
  if (count > 0 && legalSites(boardOf(content, state)).length > 0) return refuse('drafts-left', { count });
  revise(state, {});
  state.phase = 'select';
  if (draftsOf(state).length === 0) startWave(content, state, emit);
  return undefined;
}

export function undo(state: HexState): Refusal | undefined {
  const step = state.undo.pop();
  if (!step) return refuse('nothing-to-undo');
  state.phase = step.phase;
  state.plan = step.plan;
  return undefined;
}

export function debugPlace(
  content: HexContent,
  state: HexState,
  cell: Cell,
  preset: number,
  emit: HexEmit,
): Refusal | undefined {
  // Enemies know only how far along the route they are, so it must not change under them.
  if (state.phase !== 'build' && state.phase !== 'select') return refuse('not-now');
  const stack = content.rules.debugTowers[preset];
  const refusal = siteRefusal(boardOf(content, state), cell);
  if (!stack || refusal) return refusal ?? refuse('no-preset');
  revise(state, replaced(state.plan, [cell], [newTower(cell, stack.item, stack.level)]));
  state.usedDebug = true;
  emit({ type: 'placed', cell });
  return undefined;
}
