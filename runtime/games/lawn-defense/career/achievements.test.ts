import { describe, expect, it } from 'vitest';
import { game } from '../game.ts';
import { checkSmall, smallCatalog } from '../small-lawn.fixture.ts';
import { achievementsDue, achievementsOf, award, awardDue, figureOf, withRun } from './achievements.ts';
import { isHidden, plantFigures, zombieFigures } from './almanac.ts';
import { career } from './career.ts';
import { countDeed } from './stats.ts';

const table = (schema, rows) => ({
  $schema: `../../schemas/lawn-defense/${schema}.schema.json`,
  version: 1,
  rows,
});

const withGoal = (goal) => (documents) => {
  const [level] = documents.levels.rows;
  documents.levels.rows.push({ ...level, id: 'lane', mode: 'adventure' });
  Object.assign(documents.game.kinds, { achievement: ['feats'], entry: ['almanac'], subject: ['zombies'] });
  documents.feats = table('achievements', [
    { id: 'feat', name: 'name', about: 'name', picture: 'model', goal, reward: { item: 'gold', count: 2 } },
  ]);
  documents.almanac = table('almanac', [{ id: 'shy', subject: 'shy', story: 'name', secret: true }]);
};

function aiming(goal) {
  const content = game.load(smallCatalog(withGoal(goal)));
  const end = (profile, metrics, { level = 'yard', result = 'lost', ...more } = {}) =>
    career.settle(
      content,
      profile,
      { level, seed: 'test', options: {} },
      { result, score: 0, metrics, ...more },
    );
  return { content, end, figure: (profile) => figureOf(content, profile, achievementsOf(content)[0]) };
}

const newcomer = career.read({});

describe('an achievement', () => {
  it('adds a metric up over runs, and pays once when it reaches the count', () => {
    const { end } = aiming({ type: 'total', metric: 'kills', count: 10 });
    const almost = end(newcomer, { kills: 9 });
    expect(almost.achievements).toBeUndefined();
    const earned = end(almost, { kills: 1 }, { level: 'lane' });
    expect(earned).toMatchObject({ achievements: ['feat'], materials: { coins: 100 } });
    expect(end(earned, { kills: 50 })).toMatchObject({ achievements: ['feat'], materials: { coins: 100 } });
  });

  it.each(['total', 'run'])('of type %s counts only the modes that it names', (type) => {
    const { end, figure } = aiming({ type, metric: 'kills', modes: ['adventure'], count: 10 });
    expect(figure(end(end(newcomer, { kills: 7 }), { kills: 2 }, { level: 'lane' }))).toBe(2);
  });

  it('keeps the best single run, if it was won and clean', () => {
    const { end, figure } = aiming({
      type: 'run',
      metric: 'planted',
      count: 9,
      won: true,
      without: ['plantsLost'],
    });
    let profile = end(newcomer, { planted: 5 }, { result: 'won' });
    profile = end(profile, { planted: 4 }, { result: 'won' });
    profile = end(profile, { planted: 20 });
    profile = end(profile, { planted: 20, plantsLost: 1 }, { result: 'won' });
    expect(figure(profile)).toBe(5);
  });

  it('takes nothing from a run that had help', () => {
    const { end, figure } = aiming({ type: 'total', metric: 'kills' });
    expect(figure(end(newcomer, { kills: 5 }, { unranked: true }))).toBe(0);
  });

  it.each([
    [{ type: 'levels', levels: ['yard', 'lane'] }, { cleared: ['lane', 'gone'] }, 1],
    [{ type: 'tiers', tier: 2 }, { upgrades: { pea: 2, roots: 2, gone: 3 } }, 1],
    [{ type: 'profile', pointer: '/materials/coins' }, { materials: { coins: 7 } }, 7],
    [{ type: 'profile', pointer: '/met' }, { met: ['walker', 'shy'] }, 2],
    [{ type: 'profile', pointer: '/met' }, {}, 0],
    [{ type: 'total', metric: 'grown' }, countDeed(countDeed(newcomer, 'grown'), 'grown', 2), 3],
    [{ type: 'total', metric: 'constructor' }, { stats: {} }, 0],
  ])('reads %j from the profile', (goal, progress, expected) => {
    expect(aiming(goal).figure(career.read(progress))).toBe(expected);
  });

  it('that was paid in mid-battle is not paid again, by the outcome or by another tab', () => {
    const { content, end, figure } = aiming({ type: 'total', metric: 'kills', count: 3 });
    const due = achievementsDue(content, withRun(content, newcomer, 'yard', { kills: 3 }));
    const paid = award(content, award(content, newcomer, due), due);
    const settled = end(paid, { kills: 4 });
    expect([paid.materials, settled.materials, figure(settled)]).toEqual([{ coins: 100 }, { coins: 100 }, 4]);
  });

  it('stays in the profile when content no longer has it', () => {
    const { content } = aiming({ type: 'levels', levels: ['yard'] });
    const old = career.read({ cleared: ['yard'], achievements: ['gone'] });
    expect(awardDue(content, old).achievements).toEqual(['gone', 'feat']);
  });

  it.each([
    [{ type: 'total', metric: 'kills', modes: ['adventur'] }, 'the mode adventur, which no level has'],
    [{ type: 'run', metric: 'killed.waker' }, 'waker, which is not a zombie'],
    [{ type: 'run', metric: 'kills', without: ['picks.pee'] }, 'pee, which is not a plant'],
    [{ type: 'profile', pointer: '/coins' }, '/coins, which no profile has'],
  ])('with the goal %j is reported', (goal, words) => {
    expect(JSON.stringify(checkSmall(withGoal(goal)))).toContain(words);
  });
});

describe('the Almanac', () => {
  const { content, end } = aiming({ type: 'total', metric: 'kills' });
  const byName = (figures) => Object.fromEntries(figures.map(({ name, value }) => [name, value]));

  it('hides a secret zombie until a run has brought it', () => {
    const [before, after] = [end(newcomer, { 'met.walker': 3 }), end(newcomer, { 'met.shy': 1 })];
    const hidden = [
      isHidden(content, before, 'shy'),
      isHidden(content, after, 'shy'),
      isHidden(content, after, 'walker'),
    ];
    expect(hidden).toEqual([true, false, false]);
  });

  it('reads figures from content, at a tier', () => {
    expect(byName(plantFigures(content.plants.get('pea'), 2)).damage).toBe(30);
    expect(byName(zombieFigures(content.zombies.get('reader')))).toMatchObject({ armour: 50, rage: 2 });
    expect(byName(zombieFigures(content.zombies.get('boss')))).not.toHaveProperty('pace');
  });
});
