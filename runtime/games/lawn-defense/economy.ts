import { rowOf } from '../../content/catalog.ts';
import type { Stack } from '../../content/generated/types.ts';
import type { Economy, ItemSource, Stretch } from '../../sim/economy.ts';
import { expectedLoot } from '../../sim/loot.ts';
import { addTo, sumOf } from '../../sim/sums.ts';
import { campaignOf } from './career/campaign.ts';
import { wavesOf } from './rules/content.ts';
import type { LawnContent } from './rules/content.ts';
import { banked } from './rules/drops.ts';
import { forecastWave } from './wave-forecast.ts';

type Pick = ItemSource['picks'][number];

const LEFT_OUT =
  'Every drop is collected. Mowers, perks, and zombies that rise or are summoned are left out.';

/** Each loot table, by how many zombies bring it to a level on average. */
function killsIn(content: LawnContent, level: string): Pick {
  const waves = wavesOf(content, level);
  const kills = new Map<string | undefined, number>();
  const add = (zombie: string, count: number): void => {
    const { loot } = rowOf(content.zombies, zombie);
    if (count > 0) addTo(kills, loot, count);
  };
  for (const [index, { groups }] of waves.rows.entries()) {
    const { leader, drawn } = forecastWave(content, waves, index);
    if (leader) add(leader, 1);
    for (const { zombie, count } of groups) add(zombie, count);
    for (const [zombie, count] of drawn) add(zombie, count);
  }
  if (waves.secret) add(waves.secret.zombie, waves.secret.chance);
  return [...kills].map(([table, weight]) => ({ table, weight }));
}

function stretchesOf(content: LawnContent): Stretch[] {
  const { essenceLoot, essenceEvery } = content.rules.sun;
  const suns = { noun: 'sun', picks: [[{ table: essenceLoot, weight: 1 }, { weight: essenceEvery - 1 }]] };
  const levels = campaignOf(content).map(({ id }) => ({ id, kills: killsIn(content, id) }));
  const kills = levels.flatMap((level) => level.kills);
  const prizes = levels.map(({ id }) => ({ table: wavesOf(content, id).firstWinLoot, weight: 1 }));
  const killsWithoutPrize = Math.max(0, sumOf(kills, ({ weight }) => weight) - prizes.length);
  return [
    {
      title: 'The campaign',
      sources: [{ noun: 'kill', picks: [kills, [...prizes, { weight: killsWithoutPrize }]] }, suns],
      assumes: `The zombies and first-win prizes of all levels come in random order. ${LEFT_OUT}`,
    },
    ...levels.map((level) => ({
      title: `Replaying ${level.id}`,
      sources: [{ noun: 'kill', picks: [level.kills] }, suns],
      assumes: `This level’s zombies come in random order. ${LEFT_OUT}`,
    })),
  ];
}

export function economy(content: LawnContent): Economy {
  const { plants, perks, resources, loot, rules } = content;
  const bank = (drop: Stack): Stack =>
    resources.has(drop.item) ? { ...banked(content, drop.item, drop.count), level: 1 } : drop;
  return {
    stretches: stretchesOf(content),
    given: [
      ...[...plants.keys()].map((item) => ({ item, level: 1, count: 1 })),
      ...expectedLoot(loot, rules.mowers.loot).map(bank),
    ],
    chosenBy: 'output',
    bank,
    needs({ inputs, output }, level) {
      const [first, steps] = plants.has(output.item)
        ? [2, plants.get(output.item)?.tiers]
        : [1, perks.get(output.item)?.levels];
      const isSold = level === output.level && steps?.[level - first] !== undefined;
      if (!isSold || !inputs.every(({ item }) => resources.has(item))) return undefined;
      // Steps are bought in order.
      return level > first ? [...inputs, { item: output.item, level: level - 1, count: 1 }] : inputs;
    },
    isEnd: (item) => !resources.has(item),
  };
}
