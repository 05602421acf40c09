// The one place where the shipped content is held to what the design requires of it.
import { describe, expect, it } from 'vitest';
import { readContentFolder } from '../../../cli/content-folder.ts';
import { Pipeline } from '../../content/pipeline.ts';
import { expectedLoot } from '../../sim/loot.ts';
import { Run } from '../../sim/run.ts';
import { loadAllGames } from '../registry.ts';
import { boosted, hasAura } from './bots/appraisal.ts';
import { game } from './game.ts';
import { Board } from './rules/board.ts';
import { ORIGIN, stepsBetween } from './rules/grid.ts';
import { layoutOf } from './rules/layout.ts';
import { behaviourOf, damagePerSecond, statsOf } from './rules/tower-stats.ts';
import { groupsOf, listedWaves } from './rules/waves.ts';

const { catalog, problems } = new Pipeline(await loadAllGames())
  .check(await readContentFolder('content'))
  .folders.get(game.id);
const content = game.load(catalog);
const { towers, enemies, recipes, rules } = content;
const seeds = (count) => Array.from({ length: count }, (_, index) => `check-${index}`);

it('has no problems', () => {
  expect(problems).toEqual([]);
});

describe('towers', () => {
  it('have the required damage types and splits', () => {
    const attacks = ['TA', 'TE', 'TO', 'PA', 'PE', 'PO'].map(
      (id) => `${towers.get(id).damageType} ${behaviourOf(towers.get(id), 'shoot').targets}`,
    );
    expect(attacks).toEqual(['physical 1', 'magic 1', 'pure 1', 'physical 2', 'magic 2', 'pure 2']);
    expect(behaviourOf(towers.get('TOWER_MALACHITE'), 'fork').count).toBe(3);
    expect(behaviourOf(towers.get('TOWER_JADE'), 'poison').stacks).toBeGreaterThan(1);
    expect(
      ['SILVER', 'MALACHITE', 'LIGHTHOUSE', 'JADE'].map((id) => towers.get(`TOWER_${id}`).damageType),
    ).toEqual(['physical', 'magic', 'pure', 'magic']);
  });

  it.each([
    ['DE', 'aura'],
    ['NI', 'slow'],
    ['NU', 'poison'],
    ['TOWER_MALACHITE', 'burst'],
    ['TOWER_VOLCANO', 'pulse'],
    ['TOWER_LIGHTHOUSE', 'sweep'],
  ])('give %s its %s', (id, type) => {
    expect(behaviourOf(towers.get(id), type)).toBeDefined();
  });

  it('make Silver from TA, PA and NI', () => {
    expect(recipes.get('TOWER_SILVER').inputs.map(({ item }) => item)).toEqual(['TA', 'PA', 'NI']);
  });

  it('outperform their three inputs when crafted, at every level', () => {
    for (const { inputs, output } of recipes.values()) {
      for (let level = 1; level <= 6; level++) {
        const stats = (type) => statsOf(content, { type, level });
        // An aura is judged by what it adds to one Silver of its level.
        const gun = stats('TOWER_SILVER');
        const boost = (item) => damagePerSecond(boosted(gun, stats(item), level)) - damagePerSecond(gun);
        const rate = ({ item }) =>
          damagePerSecond(stats(item)) + (hasAura(stats(output.item)) ? boost(item) : 0);
        expect(rate(output), output.item).toBeGreaterThan(
          inputs.reduce((sum, input) => sum + rate(input), 0),
        );
      }
    }
  });

  it('have a second tier, from crafted or higher-level towers', () => {
    const isAdvanced = ({ item, level }) => level > 1 || towers.get(item).role === 'crafted';
    expect(
      [...recipes.values()].filter(({ inputs }) => inputs.some(isAdvanced)).length,
    ).toBeGreaterThanOrEqual(5);
  });

  it('go into at least three recipes each, so that no draft is a dead end', () => {
    const inputs = [...recipes.values()].flatMap((recipe) => recipe.inputs);
    for (const { id } of [...towers.values()].filter(({ role }) => role === 'base'))
      expect(inputs.filter(({ item }) => item === id).length, id).toBeGreaterThanOrEqual(3);
  });
});

it('plays by the required round', () => {
  expect(rules.round).toMatchObject({
    drafts: 5,
    keeps: 2,
    merges: [
      { drafts: 2, levels: 1 },
      { drafts: 4, levels: 2 },
    ],
  });
  expect([
    rules.player.health,
    rules.towerLevels.highest,
    rules.armourFactor,
    towers.get('TOWER_MINER').range,
  ]).toEqual([100, 6, 0.06, 3]);
  expect(rules.energy).toMatchObject({ poorOreBelow: 75, poorOreFullAt: 15 });
  expect(new Set(expectedLoot(content.loot, rules.player.levels[0].loot).map(({ level }) => level))).toEqual(
    new Set([1]),
  );
});

it('gives resistant enemies a weakness, and the boss speed and both armours', () => {
  expect(enemies.get('ENEMY_MAGIC_RESIST').physicalArmour).toBeLessThan(0);
  expect(enemies.get('ENEMY_PHYSICAL_RESIST').magicArmour).toBeLessThan(0);
  for (const stat of ['physicalArmour', 'magicArmour', 'speed']) {
    expect(enemies.get('ENEMY_BOSS')[stat]).toBeGreaterThan(enemies.get('ENEMY_TOUGH')[stat]);
  }
});

it('lists 30 waves with a boss on every tenth', () => {
  const waves = listedWaves(content, 'island');
  expect(waves).toHaveLength(30);
  expect(
    waves.flatMap(({ groups }, index) =>
      groups.some(({ enemy }) => enemies.get(enemy).boss) ? [index + 1] : [],
    ),
  ).toEqual([10, 20, 30]);
});

it('ends on a wave that can take all of a player’s health, and goes on harder', () => {
  const total = (wave, each) =>
    groupsOf(content, 'island', wave).reduce(
      (sum, group) => sum + group.count * each(enemies.get(group.enemy), group),
      0,
    );
  const health = (wave) => total(wave, (enemy, group) => enemy.health * group.health);
  expect(total(30, ({ leakDamage }) => leakDamage)).toBeGreaterThan(rules.player.health);
  expect(health(31)).toBeGreaterThan(health(30));
});

it('generates islands with opposite portals, six checkpoints, three veins and a route across the middle', () => {
  const shapes = new Set();
  for (const seed of seeds(200)) {
    const layout = layoutOf(content, { level: 'island', seed });
    const { waypoints, veins, heights } = layout;
    const { cells } = new Board(content, layout, []).route;
    shapes.add(waypoints.join());
    expect(waypoints).toHaveLength(8);
    expect(stepsBetween(waypoints[0], waypoints[7])).toBeGreaterThan(18);
    expect(cells.filter((cell) => stepsBetween(cell, ORIGIN) <= 7).length).toBeGreaterThan(15);
    expect(new Set(heights.values()).size).toBeGreaterThan(1);
    const [central, middle, outer] = veins.map((vein) => stepsBetween(vein.cells[0], ORIGIN));
    expect([veins.length, central < middle, middle < outer]).toEqual([3, true, true]);
    expect(Math.abs(veins.reduce((sum, { ore }) => sum + ore, 0) - 255)).toBeLessThanOrEqual(15);
  }
  expect(shapes.size).toBe(200);
});

describe('bots', () => {
  const play = (bot, seed, level = 'island') => {
    const run = new Run(game, catalog, { seed, level });
    let ranDry = false;
    run.onEvent = () => (ranDry ||= run.state.ore.includes(0));
    run.step(game.tickLimit, run.createBot(bot));
    return { wave: run.outcome().metrics.wave, ranDry };
  };

  it('idle falls by wave 6', () => {
    expect(Math.max(...seeds(40).map((seed) => play('idle', seed).wave))).toBeLessThanOrEqual(6);
  });

  it('casual’s median is wave 10 to 20, and it often runs a vein dry', () => {
    const runs = seeds(21).map((seed) => play('casual', seed));
    const median = runs.map(({ wave }) => wave).toSorted((a, b) => a - b)[10];
    expect(median).toBeGreaterThanOrEqual(10);
    expect(median).toBeLessThanOrEqual(20);
    expect(runs.filter(({ ranDry }) => ranDry).length).toBeGreaterThan(7);
  });

  it.each(['caldera', 'keep'])(
    '%s has six checkpoints and three veins, and sets idle and casual apart',
    (level) => {
      const { waypoints, veins } = layoutOf(content, { level, seed: '1' });
      expect([waypoints.length, veins.length]).toEqual([8, 3]);
      expect(Math.abs(veins.reduce((sum, { ore }) => sum + ore, 0) - 255)).toBeLessThanOrEqual(15);
      for (const seed of seeds(2)) {
        expect(play('idle', seed, level).wave).toBeLessThanOrEqual(6);
        expect(play('casual', seed, level).wave).toBeGreaterThanOrEqual(10);
      }
    },
  );
});
