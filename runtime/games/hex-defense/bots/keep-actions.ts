import type { Command } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import { hexOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { PlacedTower } from '../rules/state.ts';
import { roleOf } from '../rules/tower-stats.ts';

/** Keeping one draft or merging several, and the tower that it gives, which stands on the first one's hex. */
export interface KeepAction {
  group: PlacedTower[];
  type: string;
  level: number;
}

/** Every keep and merge that these drafts allow. */
export function keepActions(content: HexContent, drafts: readonly PlacedTower[]): KeepAction[] {
  const { round, towerLevels } = content.rules;
  return drafts.flatMap((draft) => {
    const { type, level } = draft;
    const twins = drafts.filter((other) => other !== draft && other.type === type && other.level === level);
    const merges = round.merges.filter(
      (rule) =>
        roleOf(content, draft) === 'base' &&
        twins.length >= rule.drafts - 1 &&
        level + rule.levels <= towerLevels.highest,
    );
    return [{ drafts: 1, levels: 0 }, ...merges].map((rule) => ({
      group: [draft, ...twins.slice(0, rule.drafts - 1)],
      type,
      level: level + rule.levels,
    }));
  });
}

export function keepCommand(group: readonly { cell: Cell }[]): Command | undefined {
  const hexes = group.map(({ cell }) => hexOf(cell));
  return hexes.length > 1 ? { type: 'merge', hexes } : hexes[0] && { type: 'keep', hex: hexes[0] };
}
