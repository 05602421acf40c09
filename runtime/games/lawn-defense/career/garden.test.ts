import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game } from '../game.ts';
import { checkSmall, smallCatalog } from '../small-lawn.fixture.ts';
import { career } from './career.ts';
import { doChore } from './garden-chores.ts';
import { gardenAt, gardenOf, wantsTending } from './garden.ts';

const [HOUR, YEAR] = [3600, 365 * 86_400];
const START = 56 * YEAR;
const coins = (count) => ({ item: 'coins', count });
const wish = (tool, afterSeconds, drops = 0) => ({ tool, afterSeconds, drops });
const tool = (id, more = {}) => ({
  id,
  name: 'name',
  wish: 'name',
  scene: 'model',
  effect: 'model',
  ...more,
});

/** Two pots, 30 s apart for the snail. A grown plant drops 5 coins every 10 minutes: 60 in the two hours that count. */
function withGarden(change?) {
  return (documents) => {
    documents.game.kinds.garden = ['garden'];
    documents.garden = {
      $schema: documents.rules.$schema.replace('rules', 'garden'),
      version: 1,
      pots: [0, 2].map((x) => ({ position: [x, 0, 0], glaze: '#ffffff' })),
      seedling: { price: coins(100), plants: ['pea', 'frost'] },
      tools: [tool('water'), tool('feed', { price: coins(7) })],
      stages: [[wish('water', 0), wish('feed', 10)], [wish('water', 20, 2)], [wish('water', HOUR, 1)]].map(
        (wishes) => ({ name: 'name', size: 1, wishes }),
      ),
      coins: { item: 'coins', worth: 5, everySeconds: 600, awayHours: 2, scene: 'model', offset: [1, 0, 1] },
      snail: {
        secondsPerPot: 30,
        scene: 'model',
        chocolate: { price: coins(10), seconds: 60, speed: 3, scene: 'model' },
      },
      look: {
        ...Object.fromEntries(['pot', 'trowel', 'sown', 'grown', 'collected'].map((key) => [key, 'model'])),
        soilHeight: 1,
        headroom: 2,
        wide: [0, 9, 9],
        tall: [9, 9, 0],
      },
    };
    change?.(documents.garden);
  };
}

const content = game.load(smallCatalog(withGarden()));
const garden = gardenOf(content);

/** Times are in seconds from the start. Every change passes through the profile's schema, as a save does. */
function gardener(purse = 1000) {
  const it = {
    profile: career.read({ materials: { coins: purse } }),
    work(seconds, type, more = {}) {
      const result = doChore(garden, it.profile, { type, pot: 0, ...more }, (START + seconds) * 1000);
      if ('reason' in result) return result.reason;
      it.profile = career.read(result);
      return undefined;
    },
    /** Gives what the visit adds to the purse and the ground. */
    visit(seconds) {
      const before = it.wealth();
      it.profile = career.read(gardenAt(garden, it.profile, (START + seconds) * 1000));
      return it.wealth() - before;
    },
    plant: () => it.profile.garden.plants[0],
    purse: () => it.profile.materials.coins,
    wealth: () =>
      it.purse() + 5 * (it.profile.garden?.plants ?? []).reduce((sum, { drops }) => sum + drops, 0),
  };
  return it;
}

/** The plant is grown at 0, with two drops beside it, as the snail comes to the other pot. */
function withGrownPlant() {
  const me = gardener();
  me.work(-30, 'sow');
  me.work(-30, 'care', { tool: 'water' });
  me.work(-20, 'care', { tool: 'feed' });
  me.work(0, 'care', { tool: 'water' });
  return me;
}

describe('tending', () => {
  it('sells one seedling a pot, each of another kind, to those who can pay', () => {
    const me = gardener(250);
    expect([0, 0, 1].map((pot) => me.work(0, 'sow', { pot }))).toEqual([
      undefined,
      'garden.pot-taken',
      undefined,
    ]);
    expect(new Set(me.profile.garden.plants.map(({ plant }) => plant))).toEqual(new Set(['pea', 'frost']));
    me.work(0, 'dig');
    expect([me.work(0, 'sow'), me.work(0, 'dig')]).toEqual(['refusal.needs-materials', 'garden.pot-empty']);
    expect(me.purse()).toBe(50);
  });

  it('takes only the tool that is wished for, once, and when the wish has come', () => {
    const me = gardener();
    const care = (seconds, id) => me.work(seconds, 'care', { tool: id });
    const calls = (seconds) => wantsTending(content, me.profile, (START + seconds) * 1000);
    me.work(0, 'sow');
    expect([care(0, 'feed'), care(0, 'water'), care(0, 'water'), care(9, 'feed')]).toEqual([
      'garden.other-wish',
      undefined,
      'garden.content',
      'garden.content',
    ]);
    expect([calls(9), calls(10)]).toEqual([false, true]);
    expect([care(10, 'feed'), me.plant().stage, me.purse()]).toEqual([undefined, 1, 893]);
  });

  it('counts a plant as grown once, however many wishes follow', () => {
    const me = withGrownPlant();
    expect(me.work(HOUR, 'care', { tool: 'water' })).toBeUndefined();
    expect([me.plant().stage, me.profile.stats['garden.grown']]).toEqual([2, 1]);
  });

  it('pays coins that are picked up, or dug up, once', () => {
    const [picker, digger] = [withGrownPlant(), withGrownPlant()];
    picker.work(1, 'collect');
    picker.work(1, 'collect');
    picker.visit(100);
    digger.work(1, 'dig');
    expect([picker.purse(), digger.purse()]).toEqual([903, 903]);
  });

  it('keeps a plant whose pot, kind or stage the content no longer has', () => {
    const me = withGrownPlant();
    const stray = { ...me.plant(), pot: 5 };
    me.profile.garden.plants = [{ ...me.plant(), plant: 'gone', stage: 9 }, stray];
    expect(me.visit(600)).toBe(5);
    expect(me.profile.garden.plants).toEqual([expect.objectContaining({ plant: 'gone' }), stray]);
  });
});

describe('the snail', () => {
  const secondsToCollect = (me) =>
    Array.from({ length: 40 }).findIndex((_, seconds) => (me.visit(seconds + 0.1), me.plant().drops === 0));

  it('collects as he passes, three times as soon on chocolate', () => {
    const [plain, fed] = [withGrownPlant(), withGrownPlant()];
    fed.work(0, 'chocolate');
    expect([secondsToCollect(plain), secondsToCollect(fed)]).toEqual([30, 10]);
    expect([plain.purse(), fed.purse()]).toEqual([903, 893]);
  });

  it('takes no more chocolate until the last has worn off', () => {
    const me = gardener();
    expect([0, 59, 60].map((at) => me.work(at, 'chocolate'))).toEqual([
      undefined,
      'garden.snail-full',
      undefined,
    ]);
  });

  it('leaves a coin that fell after he came by', () => {
    const me = withGrownPlant();
    me.visit(610);
    expect([me.purse(), me.plant().drops]).toEqual([903, 1]);
  });
});

describe('time away', () => {
  it.each([
    ['pays once', [HOUR, HOUR], [30, 0]],
    ['pays up to the cap, and the rest is not owed', [50 * HOUR, 51 * HOUR], [60, 30]],
    ['takes nothing for a clock set back, and goes on from there', [-YEAR, HOUR - YEAR], [0, 30]],
    ['pays nothing when a clock that was set back is set right', [-YEAR, 0, HOUR], [0, 0, 30]],
    ['pays nothing for hours that are lived again', [HOUR, 0, HOUR, 2 * HOUR], [30, 0, 0, 30]],
    ['is not frozen by a visit to the future', [9 * YEAR, 0, 2 * HOUR, 3 * HOUR], [60, 0, 0, 30]],
    ['is not farmed by toggling', [YEAR, 0, YEAR, 0, YEAR, -YEAR, YEAR], [60, 0, 0, 0, 0, 0, 0]],
  ])('%s', (_, visits, pays) => {
    const me = withGrownPlant();
    expect(visits.map((seconds) => me.visit(seconds))).toEqual(pays);
  });

  it('brings no paying wish with a leap that is repeated', () => {
    const me = withGrownPlant();
    const leap = () => (me.visit(0), me.work(YEAR, 'care', { tool: 'water' }));
    expect([leap(), leap()]).toEqual([undefined, 'garden.content']);
  });

  it('never pays less than nothing, more than the cap, or more than the calendar holds', () => {
    const visits = fc.array(fc.integer({ min: 0, max: 10 * HOUR }), { maxLength: 20 });
    const holds = (times) => {
      const me = withGrownPlant();
      const pays = times.map((seconds) => me.visit(seconds));
      expect(pays.filter((pay) => pay < 0 || pay > 60)).toEqual([]);
      expect(pays.reduce((sum, pay) => sum + pay, 0)).toBeLessThanOrEqual(
        (Math.max(0, ...times) / HOUR) * 30,
      );
    };
    fc.assert(fc.property(visits, holds), { seed: 3, numRuns: 100 });
  });
});

it.each([
  [({ stages }) => (stages[0].wishes[0].tool = 'hose'), '"hose", which is not a tool'],
  [({ stages }) => (stages[2].wishes[0].afterSeconds = 0), 'coins without end'],
  [({ seedling }) => (seedling.price.count = 9), 'Make it cost 10 or more'],
])('refuses a garden that cannot be tended, or that gives coins for nothing: %#', (change, words) => {
  const messages = checkSmall(withGarden(change)).problems.map(({ message }) => message);
  expect(messages).toEqual([expect.stringContaining(words)]);
});
