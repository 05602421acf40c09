import type { Stack } from '../../../content/generated/types.ts';
import { rollLoot } from '../../../sim/loot.ts';
import { createStream } from '../../../sim/random.ts';
import type { HexContent } from './content.ts';
import { layoutOf } from './layout.ts';
import type { HexState } from './state.ts';
import { roleOf } from './tower-stats.ts';

export function playerLevel({ rules }: HexContent, experience: number): number {
  return Math.max(1, rules.player.levels.findLastIndex((level) => experience >= level.experience) + 1);
}

export function draftTable(content: HexContent, state: HexState): string {
  return content.rules.player.levels[playerLevel(content, state.experience) - 1]?.loot ?? '';
}

/** The player is told this before placing. */
export function nextDraftIsMiner(content: HexContent, state: HexState): boolean {
  if (state.plan.draftsPlaced > 0) return false;
  const { minerWaves, minerCycle } = content.rules.round;
  const { veinAt } = layoutOf(content, state);
  const isMining = state.plan.towers.some(
    (tower) => veinAt.has(tower.cell) && roleOf(content, tower) === 'miner',
  );
  return (state.wave - 1) % minerCycle < minerWaves || !isMining;
}

/** The stream is named after the wave and the draft, so the same draft always has the same luck. */
function rollOne(content: HexContent, state: HexState, table: string, purpose: string, draft: number): Stack {
  const [stack] = rollLoot(content.loot, table, createStream(state.seed, 'loot', purpose, state.wave, draft));
  if (!stack) throw new Error(`The loot table ${table} gave no tower.`);
  return stack;
}

export function rollDraft(content: HexContent, state: HexState): { type: string; level: number } {
  if (nextDraftIsMiner(content, state)) return { type: content.rules.round.miner, level: 1 };
  const { item: type, level } = rollOne(
    content,
    state,
    draftTable(content, state),
    'draft',
    state.plan.draftsPlaced + 1,
  );
  return { type, level: roleOf(content, { type }) === 'miner' ? 1 : level };
}

export function rollDowngrade(content: HexContent, state: HexState, draft: number): string {
  return rollOne(content, state, content.rules.round.downgradeLoot, 'downgrade', draft).item;
}
