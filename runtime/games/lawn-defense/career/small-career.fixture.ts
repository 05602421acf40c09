// A campaign of three short levels on the small game. Mowers alone win the first two, and nothing wins the third.
import { game } from '../game.ts';
import { rowIn, smallCatalog, upgrade } from '../small-lawn.fixture.ts';

const recipe = (item, level, coins) => ({
  id: `${item}-${level}`,
  inputs: [{ item: 'coins', count: coins }],
  output: { item, level },
});

/** A first win pays 200 coins, and each walker drops one essence. */
export const catalog = smallCatalog((documents) => {
  const { levels, plants, zombies, waves, recipes, rules } = documents;
  const level = (id, more) => ({ ...levels.rows[0], id, ...more });
  levels.rows = [
    level('one'),
    level('two'),
    level('zomboss', { mode: 'zomboss' }),
    level('three', { waves: 'siege' }),
  ];
  waves.firstWinLoot = 'prize';
  waves.rows = [{ id: '1', groups: [{ zombie: 'walker', count: 3, spacingSeconds: 3 }] }];
  documents.siege = {
    ...waves,
    rows: [{ id: '1', groups: [{ zombie: 'walker', count: 2, lane: 0, spacingSeconds: 12 }] }],
  };
  rules.waves.firstSeconds = 1;
  rules.player.magnetRadius = 100;
  Object.assign(rowIn(zombies, 'walker'), { loot: 'essence', secondsPerCell: 0.5 });
  const tier = (damage) => ({ name: 'name', ...upgrade({ type: 'set', stat: 'damage', value: damage }) });
  rowIn(plants, 'pea').tiers.push(tier(60));
  Object.assign(rowIn(plants, 'frost'), { firstLevel: 'two', tiers: [tier(20)] });
  recipes.rows = [
    recipe('pea', 2, 150),
    recipe('pea', 3, 250),
    recipe('frost', 2, 10),
    recipe('roots', 1, 300),
  ];
});

export const content = game.load(catalog);
