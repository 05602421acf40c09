import { describe, expect, it } from 'vitest';
import { Unreadable } from '../../../content/migrate.ts';
import { amendIn } from '../../../sim/career.ts';
import { Run } from '../../../sim/run.ts';
import { RunAccount } from '../../../sim/run-account.ts';
import { emptySave } from '../../../sim/save.ts';
import { game } from '../game.ts';
import { isOpen, plantsOwned } from './campaign.ts';
import { career } from './career.ts';
import { catalog, content } from './small-career.fixture.ts';
import { tierChanges } from './tier-changes.ts';

const profileOf = (progress = {}) => career.read(progress);
/** Statistics have tests of their own. */
const end = (profile, level, result = 'won') => ({
  ...career.settle(content, profile, { level, seed: 'test', options: {} }, { result, score: 0, metrics: {} }),
  stats: undefined,
});
const rich = (coins, more = {}) => profileOf({ materials: { coins }, ...more });

describe('the campaign', () => {
  it('opens a level with each win, and passes over other modes', () => {
    const [one, two] = [end(profileOf(), 'one'), end(end(profileOf(), 'one'), 'two')];
    const next = [profileOf(), one, two, end(two, 'three')].map((each) => career.nextLevel(content, each));
    expect(next).toEqual(['one', 'two', 'three', undefined]);
    expect(['two', 'three', 'zomboss'].map((level) => isOpen(content, one, level))).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('pays a level’s prize for the first win alone, with gold kept as coins', () => {
    const won = end(profileOf(), 'one');
    expect(won).toEqual({ cleared: ['one'], materials: { coins: 200 }, upgrades: {} });
    expect(end(won, 'one')).toEqual(won);
  });

  it('gives nothing for a defeat, or for a win in a level that is still locked', () => {
    expect(end(profileOf(), 'one', 'lost')).toEqual(profileOf());
    expect(end(profileOf(), 'two')).toEqual(profileOf());
  });

  it('hands out a plant when its level opens, and lets it into earlier levels', () => {
    const won = end(profileOf(), 'one');
    expect(plantsOwned(content, profileOf())).not.toContain('frost');
    expect(plantsOwned(content, won)).toContain('frost');
    expect(career.options(content, won, 'one').unlocked).toEqual(['frost']);
  });
});

describe('the workshop', () => {
  it('takes the price, and the next run has the tier', () => {
    const before = rich(160);
    const { profile } = career.buy(content, before, 'pea-2');
    expect(profile).toMatchObject({ materials: { coins: 10 }, upgrades: { pea: 2 } });
    expect(before).toEqual(rich(160));
    const options = career.options(content, profile, 'one');
    expect(new Run(game, catalog, { seed: 'test', options }).state.upgrades).toEqual({ pea: 2 });
  });

  it('offers only next steps that can be paid for', () => {
    const offers = [149, 150, 300].map((coins) => career.offers(content, rich(coins)));
    expect(offers).toEqual([[], ['pea-2'], ['pea-2', 'roots-1']]);
    expect(career.offers(content, rich(999, { upgrades: { pea: 3, roots: 1 } }))).toEqual([]);
  });

  it.each([
    ['with a coin too few', rich(149), 'pea-2', 'needs-materials'],
    ['a tier twice', rich(999, { upgrades: { pea: 2 } }), 'pea-2', 'not-for-sale'],
    ['a tier out of turn', rich(999), 'pea-3', 'not-for-sale'],
    ['for a plant that is still locked', rich(999), 'frost-2', 'not-for-sale'],
    ['an unknown recipe', rich(999), 'constructor', 'not-for-sale'],
  ])('refuses to sell %s', (_, profile, offer, reason) => {
    expect(career.buy(content, profile, offer)).toEqual({ reason: `refusal.${reason}` });
  });

  it('says what a tier changes from the one before', () => {
    expect(tierChanges(content.plants.get('pea'), 3)).toEqual([{ stat: 'damage', before: 30, after: 60 }]);
  });
});

describe('a saved profile', () => {
  it('keeps what content no longer has through a win and a purchase', () => {
    const old = { cleared: ['gone'], materials: { amber: 3 }, upgrades: { fern: 2, roots: 9 }, pond: [1] };
    const { profile } = career.buy(content, end(profileOf(old), 'one'), 'pea-2');
    expect(profile).toEqual({
      cleared: ['gone', 'one'],
      materials: { amber: 3, coins: 50 },
      upgrades: { fern: 2, roots: 9, pea: 2 },
      pond: [1],
    });
    const options = career.options(content, profile, 'two');
    expect(new Run(game, catalog, { level: 'two', seed: 'test', options }).state.phase).toBe('battle');
  });

  it.each([{ materials: { coins: -1 } }, { cleared: 'all' }, { upgrades: { pea: '3' } }])(
    'cannot be read as %j',
    (progress) => expect(() => profileOf(progress)).toThrow(Unreadable),
  );

  it('is played through by code that knows only the contract', async () => {
    let save = emptySave(game.id);
    const profile = () => career.read(save.progress);
    const results = [];
    for (let round = 0; round < 4; round++) {
      const level = career.nextLevel(content, profile());
      const run = new Run(game, catalog, {
        level,
        seed: 'test',
        options: career.options(content, profile(), level),
      });
      run.step(game.tickLimit, run.createBot('idle'));
      await new RunAccount(career, run, async (edit) => Boolean((save = edit(save)))).pay();
      for (const offer of career.offers(content, profile()))
        ({ save } = amendIn(career, save, (held) => career.buy(content, held, offer)));
      results.push(`${level} ${run.outcome().result}`);
    }
    expect(results).toEqual(['one won', 'two won', 'three lost', 'three lost']);
    expect(profile().upgrades).toEqual({ pea: 2, frost: 2 });
    // Three walkers in each win, and the one that the mower took in each defeat.
    expect(profile().materials.essence).toBe(8);
  });
});
