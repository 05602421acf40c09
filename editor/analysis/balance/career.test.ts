import { describe, expect, it } from 'vitest';
import { shipped } from '../../../bench/shipped.ts';
import { Catalog } from '../../../runtime/content/catalog.ts';
import { Run } from '../../../runtime/sim/run.ts';
import { careerSentence, resourceSentence, summarizeCareers } from './career-summary.ts';
import { playCareer, playCareers } from './career.ts';
import { localPool } from '../local-pool.ts';

const ARMOUR = { easy: 0, hard: 2 };
const catalog = new Catalog('duel', {
  game: { $schema: '../../schemas/game.schema.json', kinds: { level: ['levels'] } },
  levels: { $schema: '../../schemas/levels.schema.json', rows: [{ id: 'easy' }, { id: 'hard' }] },
});

/** Each run lasts a minute and drops 3 gold and 1 moss. A first win pays 1 gold, and an edge for the sword costs 5. */
const duel = {
  id: 'duel',
  schemas: {},
  tickLimit: 5000,
  load: () => ({}),
  bots: { idle: () => ({ act() {} }) },
  rules: {
    start: (_, { level, options }) => ({ ticks: 0, wins: options.edge >= ARMOUR[level] }),
    tick: (_, state) => state.ticks++,
    outcome: (_, { ticks, wins }) => (ticks < 3000 ? undefined : { result: wins ? 'won' : 'lost' }),
  },
  career: {
    read: () => ({ gold: 0, moss: 0, edge: 0, won: [] }),
    nextLevel: (_, { won }) => Object.keys(ARMOUR)[won.length],
    options: (_, { edge }) => ({ edge }),
    takings: () => new Map(Object.entries({ gold: 3, moss: 1 })),
    holdings: ({ gold, moss }) => new Map(Object.entries({ gold, moss })),
    deposit: (profile, takings) => ({
      ...profile,
      gold: profile.gold + takings.get('gold'),
      moss: profile.moss + takings.get('moss'),
    }),
    settle: (_, profile, { level }, { result }) =>
      result === 'won' ? { ...profile, gold: profile.gold + 1, won: [...profile.won, level] } : profile,
    offers: (_, { gold, edge }) => (gold >= 5 && edge < 2 ? [`edge-${edge + 1}`] : []),
    buy: (_, profile) => ({ profile: { ...profile, gold: profile.gold - 5, edge: profile.edge + 1 } }),
  },
};

const plan = { bot: 'idle', buys: true, mostTries: 4 };
const buyer = playCareer(duel, catalog, plan, 'a');
const saver = playCareer(duel, catalog, { ...plan, buys: false }, 'b');

describe('a career', () => {
  it('keeps the loot of lost runs, and retries with what that buys', () => {
    const [easy, hard] = buyer.visits;
    expect(easy).toMatchObject({ level: 'easy', isWon: true, bought: [], spent: new Map() });
    expect(hard).toMatchObject({ level: 'hard', isWon: true, bought: ['edge-1', 'edge-2'], ticks: 9000 });
    expect(hard.tries.map(({ options }) => options.edge)).toEqual([0, 1, 2]);
    expect(Object.fromEntries(hard.earned)).toEqual({ gold: 10, moss: 3 });
    expect(Object.fromEntries(hard.spent)).toEqual({ gold: 10 });
  });

  it('gives up on a level that it keeps losing, and has a new seed for each try', () => {
    expect(saver.visits[1]).toMatchObject({ isWon: false, bought: [] });
    expect(new Set(saver.visits[1].tries.map(({ seed }) => seed)).size).toBe(4);
  });

  it('names a run that never ends', () => {
    expect(() => playCareer({ ...duel, tickLimit: 10 }, catalog, plan, 'a')).toThrow(
      'Level easy never ended on seed a-easy-1.',
    );
  });

  it('is refused by a game that has none', async () => {
    const bench = { game: { ...duel, career: undefined }, catalog, seeds: ['1'] };
    await expect(playCareers(localPool(), bench, plan)).rejects.toThrow('duel carries nothing');
  });
});

describe('the summary of careers', () => {
  it('gives tries, running totals and the place of each purchase', () => {
    const summary = summarizeCareers([buyer, saver]);
    const values = (estimates) => estimates.map(({ value }) => value);
    expect(values([summary.finished, summary.losses, summary.minutes])).toEqual([0.5, 3, 4.5]);
    expect(values(summary.levels.map(({ tries }) => tries))).toEqual([1, 3.5]);
    const [gold] = summary.resources;
    expect([values(gold.earned), values(gold.spent), gold.spentShare]).toEqual([[4, 15], [0, 5], 1 / 3]);
    expect(summary.upgrades[0]).toEqual({ offer: 'edge-1', careers: 1, earliest: 1, median: 1, latest: 1 });
  });

  it('counts a level only for the careers that reached it', () => {
    const stuck = { seed: 'c', visits: [{ ...buyer.visits[0], isWon: false }] };
    const { levels, resources } = summarizeCareers([stuck, buyer]);
    expect(levels[1].tries).toMatchObject({ value: 3, count: 1 });
    expect(resources[0].earned[1]).toMatchObject({ value: 14, count: 1 });
  });

  it('says where runs are lost, and what piles up', () => {
    const summary = summarizeCareers([buyer]);
    expect(careerSentence('idle', summary)).toBe(
      'idle finishes 1 of 1 career. Runs lost in a career: 2, with the most tries on hard.',
    );
    expect(resourceSentence(summary)).toBe('Piling up: moss (0% spent).');
  });
});

it('finds a use for most of every resource in the shipped campaign, in runs that can be played again', async () => {
  const bench = { ...(await shipped('lawn-defense')), seeds: ['1'] };
  const { careers, failures } = await playCareers(localPool(), bench, { ...plan, bot: 'casual' });
  expect(failures).toEqual([]);
  const { finished, resources } = summarizeCareers(careers);
  expect(finished.value).toBe(1);
  expect(resources).toHaveLength(5);
  expect(resources.filter(({ spentShare }) => spentShare < 0.6)).toEqual([]);

  const { tries, ticks } = careers[0].visits.findLast((visit) => visit.tries.length === 1);
  const run = new Run(bench.game, bench.catalog, tries[0]);
  run.step(bench.game.tickLimit, run.createBot('casual'));
  expect(run.tick).toBe(ticks);
  const families = Object.keys(run.outcome().metrics).map((name) => name.split('.')[0]);
  expect(families).toEqual(expect.arrayContaining(['damage', 'picks', 'loot']));
});
