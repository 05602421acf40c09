// Holds the shipped content to what the design requires of it. `shipped-tiers.test.ts` does so for tiers and perks.
import { describe, expect, it } from 'vitest';
import { expectedLoot } from '../../sim/loot.ts';
import { game } from './game.ts';
import { counters } from './rules/balls.ts';
import { plantsReached } from './rules/cards.ts';
import { wavesOf } from './rules/content.ts';
import { plantKit, zombieKit } from './rules/kits.ts';
import { isWaterLane, lawnOf } from './rules/lawn.ts';
import { zombiesComing } from './rules/waves.ts';
import { catalog, content, files, pipeline, problems } from './shipped.fixture.ts';
import { staged } from './small-lawn.fixture.ts';

const { plants, zombies, rules, recipes } = content;
const BIOMES = ['day', 'night', 'pool', 'fog', 'roof'];
const LEVELS = BIOMES.flatMap((_, biome) => [1, 2, 3, 4, 5].map((step) => `${biome + 1}-${step}`));
const lawn = (level) => lawnOf(content, { level, seed: 'check' });
const does = (id) => zombieKit(zombies.get(id)).does;
const drops = (table) =>
  Object.fromEntries(expectedLoot(content.loot, table).map(({ item, count }) => [item, count]));
const english = (id) => catalog.rows('string', 'strings').get(id).text;

it('has no problems', () => {
  expect(problems).toEqual([]);
});

describe('the campaign', () => {
  it('has five levels in each of five biomes, of five lanes, or six around two of water', () => {
    expect([...content.levels.keys()].slice(0, 25)).toEqual(LEVELS);
    for (const [index, level] of LEVELS.entries()) {
      const own = lawn(level);
      const water = own.ground.filter((_, lane) => isWaterLane(own, lane)).length;
      expect([own.biome.id, own.ground.length, water]).toEqual([
        BIOMES[Math.floor(index / 5)],
        water ? 6 : 5,
        water && 2,
      ]);
    }
  });

  it.each([
    ['1', ({ biome }) => biome.sunFalls && !biome.night],
    ['2', ({ biome, graves }) => !biome.sunFalls && biome.night && graves.length > 0],
    ['3', ({ ground }) => ground.flat().includes('water')],
    ['4', ({ fogColumns }) => fogColumns > 0],
    ['5', ({ slopeColumns, ground }) => slopeColumns === 5 && ground.flat().every((cell) => cell === 'roof')],
  ])('gives biome %s its rule', (biome, holds) => {
    const levels = LEVELS.slice(0, -1).filter((level) => level.startsWith(biome));
    expect(levels.filter((level) => !holds(lawn(level)))).toEqual([]);
  });

  it('teaches first, picks six cards, and hands out plants in every biome until it has given all', () => {
    expect([wavesOf(content, '1-1').tutorial, rules.player.cardSlots]).toEqual([true, 6]);
    const counts = ['1-1', '1-5', '2-5', '3-5', '4-5', '5-5'].map(
      (level) => plantsReached(content, level).length,
    );
    expect([new Set(counts).size, counts.at(-1)]).toEqual([6, plants.size]);
  });

  it('announces every zombie somewhere, but for the yeti, which is secret and rare', () => {
    const announced = new Set(
      [...content.levels.keys()].flatMap((level) => zombiesComing(staged(catalog, { level }).battle())),
    );
    expect([...zombies.keys()].filter((id) => !announced.has(id))).toEqual(['yeti']);
    const secrets = LEVELS.flatMap((level) => wavesOf(content, level).secret ?? []);
    expect(new Set(secrets.map(({ zombie, chance }) => zombie === 'yeti' && chance < 0.5))).toEqual(
      new Set([true]),
    );
  });
});

describe('plants', () => {
  it('have the required names for their tiers', () => {
    const names = (id) => plants.get(id).tiers.map(({ name }) => english(name));
    expect(
      [...['peashooter', 'sunflower', 'wall-nut', 'potato-mine'].flatMap(names), names('repeater')[1]].join(
        ', ',
      ),
    ).toBe(
      'Rapid Shooter, Plasma Shooter, Large Sunflower, Blessed Light, Stone Monolith, Spiked Bastion, Quick Fuse, Atomic Spudow, Fire Repeater',
    );
  });

  it('sleep by day if they are mushrooms', () => {
    for (const { id, nocturnal } of plants.values())
      expect([id, nocturnal]).toEqual([id, id.endsWith('shroom')]);
  });

  it('take crystals for every third tier', () => {
    const third = [...recipes.values()].filter(({ output }) => plants.has(output.item) && output.level === 3);
    expect(third.filter(({ inputs }) => inputs.some(({ item }) => item === 'crystal'))).toHaveLength(
      plants.size,
    );
  });
});

describe('zombies', () => {
  it('have their tricks', () => {
    const tricks = (id) =>
      zombies
        .get(id)
        .behaviours.map(({ type, kind }) => kind ?? type)
        .join();
    const ids = ['basic', 'cone', 'bucket', 'football', 'pole-vaulter', 'newspaper', 'yeti', 'bungee'];
    expect(ids.map(tricks)).toEqual([
      '',
      'helmet',
      'helmet',
      'helmet',
      'vault',
      'shield,rage',
      'flee',
      'raid',
    ]);
    for (const id of ['flag', 'football'])
      expect(zombies.get(id).secondsPerCell).toBeLessThan(zombies.get('basic').secondsPerCell);
    expect(zombies.get('duck-ring').lanes).toBe('water');
  });

  it('drop humus, scrap and diamonds at the required rates', () => {
    const rates = (item, ids) => ids.map((id) => drops(zombies.get(id).loot)[item]);
    expect(rates('humus', ['basic', 'pole-vaulter', 'newspaper'])).toEqual([0.25, 0.25, 0.25]);
    expect(rates('scrap', ['cone', 'bucket', 'football'])).toEqual([0.4, 0.4, 0.4]);
    expect(rates('diamond', ['yeti'])).toEqual([4]);
    for (const rate of rates('crystal', ['yeti', 'zomboss'])) expect(rate).toBeGreaterThan(0);
  });
});

it('gives essence for every tenth sun, coins for a mower, and crystals for the end of a biome', () => {
  expect([rules.sun.essenceEvery, drops(rules.sun.essenceLoot)]).toEqual([10, { essence: 1 }]);
  const kept = Object.keys(drops(rules.mowers.loot)).map((item) => content.resources.get(item).worth.item);
  expect(new Set(kept)).toEqual(new Set(['coins']));
  const withCrystals = LEVELS.filter((level) => drops(wavesOf(content, level).firstWinLoot).crystal > 0);
  expect(withCrystals).toEqual(['1-5', '2-5', '3-5', '4-5', '5-5']);
});

describe('Dr. Zomboss', () => {
  const { phases, blastShare } = does('zomboss').boss;
  const attacks = phases.flatMap((phase) => phase.attacks);

  it('has 6000 health, which bombs alone cannot take, and waits on flat ground in the last level', () => {
    expect([zombies.get('zomboss').health, blastShare < 1, lawn('5-5').slopeColumns]).toEqual([
      6000,
      true,
      0,
    ]);
    expect(zombiesComing(staged(catalog, { level: '5-5' }).battle())).toContain('zomboss');
  });

  it('ends Boss Rush, after the heavies and the elites, which pays 500 coins and 2 diamonds', () => {
    const battle = staged(catalog, { level: 'boss-rush' }).battle();
    expect(battle.waves.rows.map(({ groups }) => groups.map(({ zombie }) => zombie))).toEqual([
      ['bucket', 'football'],
      ['elite-newspaper', 'elite-vaulter'],
      ['zomboss'],
    ]);
    const { gold, ...rest } = drops(battle.zombie('zomboss').loot);
    expect([gold * content.resources.get('gold').worth.count, rest]).toEqual([500, { diamond: 2 }]);
  });

  it('crushes, drops bungees and rolls both balls, and throws a van in the third phase', () => {
    const kinds = attacks.flatMap((attack) => attack.zombies ?? attack.element ?? attack.type);
    expect(kinds).toEqual(expect.arrayContaining(['crush', 'bungee', 'ice', 'fire']));
    expect(phases.map((phase) => phase.attacks.some(({ type }) => type === 'throw'))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it.each([
    ['ice', 'jalapeno'],
    ['fire', 'snow-pea'],
  ])('pays for the one counter to his %s, the %s', (element, counter) => {
    const able = [...plants.values()].filter((plant) => counters(plantKit(plant, 3), element));
    expect(able.map(({ id }) => id)).toEqual([counter]);
    for (const attack of attacks.filter((each) => each.element === element))
      expect(attack.sun).toBeGreaterThanOrEqual(able[0].cost);
  });
});

it('takes a new plant, zombie and level in content alone, and plays them', () => {
  const changed = new Map(files);
  const read = (name) => JSON.parse(files.get(`${game.id}/${name}.json`));
  const write = (name, value) => changed.set(`${game.id}/${name}.json`, JSON.stringify(value));
  const add = (name, row) =>
    write(name, { ...read(name), rows: [...read(name).rows, { ...read(name).rows[0], ...row }] });
  const lob = { type: 'lob', damage: 100, intervalSeconds: 2, shot: 'scenes/shots/melon' };
  add('plants', {
    id: 'ice-melon',
    cost: 10,
    tiers: [],
    behaviours: [lob, { type: 'chill' }, { type: 'crit', chance: 1 }],
  });
  add('zombies', {
    id: 'hurdler',
    health: 300,
    behaviours: [{ type: 'armour', health: 500 }, { type: 'vault' }],
  });
  add('levels', { id: 'alley', scene: 'scenes/lawns/alley', waves: 'waves/alley' });
  const { $schema, version } = read('waves/1-1');
  write('waves/alley', {
    $schema,
    version,
    requiredCards: ['ice-melon'],
    rows: [{ id: '1', groups: [{ zombie: 'hurdler' }] }],
  });
  write('scenes/lawns/alley', {
    ...read('scenes/lawns/1-1'),
    nodes: [
      { id: 'lawn', type: 'lawn', biome: 'day', lanes: ['.........'] },
      { id: 'hurdle', type: 'plant', plant: 'wall-nut', lane: 0, column: 8 },
    ],
  });
  const report = pipeline.check(changed).folders.get(game.id);
  expect(report.problems).toEqual([]);

  const { play, seconds, run, heard } = staged(report.catalog, { level: 'alley' });
  expect(play('ice-melon', 0, 0)).toBeUndefined();
  seconds(700);
  expect(run.outcome()).toMatchObject({
    result: 'won',
    metrics: { 'killed.hurdler': 1, 'damage.ice-melon': 800, mowersLeft: 1 },
  });
  expect(['vaulted', 'armour-fell', 'hit'].map((type) => heard(type).length)).toEqual([1, 1, 4]);
});

it('has a garden of 8 pots, seedlings at 100 coins, four stages, three tools and a snail that chocolate triples', () => {
  const { pots, seedling, stages, tools, snail } = catalog.document('garden', 'lawn-defense/garden');
  expect([pots.length, stages.length, tools.length, snail.chocolate.speed]).toEqual([8, 4, 3, 3]);
  expect(seedling.price).toEqual({ item: 'coins', count: 100 });
});
