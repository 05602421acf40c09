// What the shipped loot and recipes promise a player.
import { expect, it } from 'vitest';
import { expectedLoot } from '../../../sim/loot.ts';
import { wavesOf } from '../rules/content.ts';
import { content } from '../shipped.fixture.ts';
import { campaignOf } from './campaign.ts';
import { career } from './career.ts';
import { tierChanges } from './tier-changes.ts';

const win = (profile, level, seed = 'test') =>
  career.settle(content, profile, { level, seed, options: {} }, { result: 'won', score: 0, metrics: {} });

it('pays for a tier with the first win, even if no zombie dropped a thing', () => {
  for (let seed = 0; seed < 50; seed++)
    expect(career.offers(content, win(career.read({}), '1-1', String(seed)))).toContain('peashooter-2');
});

it('gives crystals for each biome’s last level, and for no other', () => {
  let profile = career.read({});
  const paying = campaignOf(content).filter(({ id }) => {
    const before = profile.materials.crystal;
    profile = win(profile, id);
    return profile.materials.crystal !== before;
  });
  expect(paying.map(({ id }) => id)).toEqual(['1-5', '2-5', '3-5', '4-5', '5-5']);
});

it('sells every tier of every plant and every level of every perk', () => {
  const materials = Object.fromEntries([...content.resources.keys()].map((id) => [id, 1_000_000]));
  let profile = career.read({ materials, cleared: [...content.levels.keys()] });
  for (let step = 0; step < 3; step++)
    for (const offer of career.offers(content, profile)) ({ profile } = career.buy(content, profile, offer));
  const items = [...content.plants.keys(), ...content.perks.keys()];
  expect(profile.upgrades).toEqual(
    Object.fromEntries(items.map((id) => [id, content.goods.get(id)?.levels.length ?? 3])),
  );
});

it('has a figure to show for what each tier changes', () => {
  const silent = [...content.plants.values()].flatMap((plant) =>
    [2, 3].filter((tier) => tierChanges(plant, tier).length === 0).map((tier) => `${plant.id} ${tier}`),
  );
  expect(silent).toEqual([]);
});

it('asks more coins for each step than for the one before', () => {
  const coins = (id) => content.recipes.get(id)?.inputs.find(({ item }) => item === 'coins').count ?? 0;
  const bargains = [...content.recipes.values()].filter(
    ({ id, output }) => coins(id) <= coins(`${output.item}-${output.level - 1}`),
  );
  expect(bargains).toEqual([]);
});

// A restart keeps the seed, and with it the drops: one early diamond could be fetched again every half minute.
it('gives no diamond or crystal for a zombie that a wave may draw', () => {
  const pools = [...content.levels.keys()].flatMap((level) => wavesOf(content, level).pool);
  const tables = new Set(pools.flatMap(({ zombie }) => content.zombies.get(zombie).loot ?? []));
  const drops = [...tables].flatMap((table) => expectedLoot(content.loot, table).map(({ item }) => item));
  expect(new Set(drops)).toEqual(new Set(['silver', 'gold', 'humus', 'scrap']));
});
