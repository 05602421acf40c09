import type { Refusal } from '../../../sim/game.ts';
import { boardOf } from './board.ts';
import type { HexContent } from './content.ts';
import { rollDowngrade } from './drafts.ts';
import type { HexEmit } from './events.ts';
import type { Cell } from './grid.ts';
import { altered, combined, draftsOf, revise } from './plan.ts';
import { refuse } from './refusals.ts';
import type { HexState, PlacedTower, Plan } from './state.ts';
import { roleOf } from './tower-stats.ts';
import { startWave } from './waves.ts';

/** What a keep action makes of its drafts, the first of which is `draft`. */
type KeepAction = (draft: PlacedTower, group: PlacedTower[]) => Partial<Plan> | Refusal;

export function keepsLeft(content: HexContent, state: HexState): number {
  return Math.max(0, content.rules.round.keeps - state.plan.keepsUsed);
}

function takeKeepAction(
  content: HexContent,
  state: HexState,
  cells: Cell[],
  emit: HexEmit,
  action: KeepAction,
): Refusal | undefined {
  if (state.phase !== 'select') return refuse('not-now');
  const { towerAt } = boardOf(content, state);
  const group = [...new Set(cells)]
    .flatMap((cell) => towerAt.get(cell) ?? [])
    .filter((tower) => tower.draft > 0);
  const [draft] = group;
  if (!draft || group.length !== cells.length) return refuse('not-a-draft');
  const result = action(draft, group);
  if ('reason' in result) return result;
  const { type, level } = result.towers?.find(({ cell }) => cell === draft.cell) ?? draft;
  revise(state, { ...result, keepsUsed: state.plan.keepsUsed + 1, picks: [...state.plan.picks, type] });
  emit({ type: 'kept', cell: draft.cell, consumed: cells.slice(1), levels: level - draft.level });
  if (keepsLeft(content, state) === 0 || draftsOf(state).length === 0) startWave(content, state, emit);
  return undefined;
}

export function keep(content: HexContent, state: HexState, cell: Cell, emit: HexEmit): Refusal | undefined {
  return takeKeepAction(content, state, [cell], emit, (draft) => altered(state.plan, { ...draft, draft: 0 }));
}

export function merge(
  content: HexContent,
  state: HexState,
  cells: Cell[],
  emit: HexEmit,
): Refusal | undefined {
  return takeKeepAction(content, state, cells, emit, ({ type, level }, group) => {
    const { round, towerLevels } = content.rules;
    const rule = round.merges.find(({ drafts }) => drafts === group.length);
    if (group.some((tower) => roleOf(content, tower) !== 'base')) return refuse('no-levels');
    if (group.some((tower) => tower.type !== type || tower.level !== level)) return refuse('not-identical');
    if (!rule) return refuse('merge-size', { sizes: round.merges.map(({ drafts }) => drafts).join(' / ') });
    if (level + rule.levels > towerLevels.highest)
      return refuse('highest-level', { level: towerLevels.highest });
    return combined(content, state.plan, cells, type, level + rule.levels);
  });
}

export function downgrade(
  content: HexContent,
  state: HexState,
  cell: Cell,
  emit: HexEmit,
): Refusal | undefined {
  return takeKeepAction(content, state, [cell], emit, (tower) => {
    if (roleOf(content, tower) !== 'base') return refuse('no-levels');
    if (tower.level < 2) return refuse('lowest-level');
    return combined(content, state.plan, [cell], rollDowngrade(content, state, tower.draft), tower.level - 1);
  });
}
