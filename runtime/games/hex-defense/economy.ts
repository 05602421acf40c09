import type { Economy } from '../../sim/economy.ts';
import { expectedLoot } from '../../sim/loot.ts';
import type { HexContent } from './rules/content.ts';

export function economy({ rules, towers, loot }: HexContent): Economy {
  const { drafts, keeps, merges, miner, wall, downgradeLoot } = rules.round;
  const { highest } = rules.towerLevels;
  const isBase = (item: string): boolean => towers.get(item)?.role === 'base';
  const gain = Math.max(0, ...merges.map(({ levels }) => levels));
  const bases = rules.player.levels
    .flatMap((level) => expectedLoot(loot, level.loot))
    .filter(({ item }) => isBase(item));
  const bestDraft = Math.max(0, ...bases.map(({ level }) => level));
  return {
    stretches: rules.player.levels.map((level, index) => ({
      title: `Player level ${index + 1}`,
      sources: [{ noun: 'draft', picks: [[{ table: level.loot, weight: 1 }]] }],
      assumes: `Every draft that fits is kept, though a round keeps ${keeps} of ${drafts}. Miners’ drafts, merges and downgrades are left out.`,
    })),
    given: [
      ...[miner, wall].map((item) => ({ item, level: 1, count: 1 })),
      ...bases.map((stack) => ({ ...stack, level: Math.min(highest, stack.level + gain) })),
      ...expectedLoot(loot, downgradeLoot).map((stack) => ({ ...stack, level: bestDraft - 1 })),
    ],
    chosenBy: 'inputs',
    bank: (drop) => drop,
    // The result takes its lowest input's level, so a higher one asks that of every input.
    needs: ({ inputs, output }, level) =>
      level <= output.level
        ? inputs
        : inputs.map((input) => ({ ...input, level: Math.max(input.level, level) })),
    isEnd: (item) => !isBase(item),
  };
}
