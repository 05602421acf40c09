// The shop, the Tree of Wisdom and the cheats.
import { describe, expect, it } from 'vitest';
import { document, table } from '../../../content/small-content.fixture.ts';
import { game } from '../game.ts';
import { smallCatalog, staged, upgrade } from '../small-lawn.fixture.ts';
import { career } from './career.ts';
import { activeCheats, cheatCalled, cheatsOf, isKnown, toggleCheat, wordBegun } from './cheats.ts';
import { feedTree, tipsTold } from './tree.ts';
import { offersAt } from './upgrades.ts';

const catalog = smallCatalog((documents) => {
  const { game: index, perks, recipes } = documents;
  const { kinds } = index;
  Object.assign(kinds, { good: ['goods'], cheat: ['cheats'], tree: ['tree'] });
  for (const kind of ['perk', 'item']) kinds[kind] = [...kinds[kind], 'goods'];
  const levels = [upgrade({ type: 'add', stat: 'cardSlots', value: 1 })];
  documents.goods = table('lawn-defense/perks', [{ ...perks.rows[0], id: 'slot', levels }]);
  recipes.rows.push({ id: 'slot-1', inputs: [{ item: 'coins', count: 100 }], output: { item: 'slot' } });
  documents.cheats = table(
    'lawn-defense/cheats',
    ['dance', 'daisies', 'pinata'].map((id) => ({ id, word: id, name: 'name', picture: 'model' })),
  );
  documents.tree = document('lawn-defense/tree', {
    scene: 'model',
    visitor: 'walker',
    price: [{ item: 'coins', count: 10 }],
    firstMetres: 1,
    metresPerFeeding: 1,
    rows: [
      { id: 'first', text: 'name' },
      { id: 'second', text: 'name', cheat: 'dance' },
    ],
  });
});
const content = game.load(catalog);
const withCoins = (coins: number, more = {}) => career.read({ materials: { coins }, ...more });

describe('the shop', () => {
  it('has its goods among a career’s offers, and none in the workshop', () => {
    const rich = withCoins(100);
    expect(career.offers(content, rich)).toContain('slot-1');
    expect(offersAt('shop', content, rich)).toEqual(['slot-1']);
    expect(offersAt('workshop', content, rich)).toEqual(['pea-2', 'roots-1']);
    expect(offersAt('shop', content, withCoins(99))).toEqual([]);
  });

  it('sells a seventh seed slot, once', () => {
    const { profile } = career.buy(content, withCoins(250), 'slot-1');
    const cards = ['pea', 'flower', 'nut', 'frost', 'jaws', 'mine', 'bomb'];
    const choose = (who) =>
      staged(catalog, { options: career.options(content, who, 'yard') }).send('choose', { cards });
    expect([choose(withCoins(0)), choose(profile)]).toEqual(['too-many-cards', undefined]);
    expect(profile.materials.coins).toBe(150);
    expect(career.buy(content, profile, 'slot-1')).toEqual({ reason: 'refusal.not-for-sale' });
  });
});

describe('the tree', () => {
  it('tells a tip for each feeding, reveals its cheat, and takes nothing once it has told all', () => {
    const once = feedTree(content, withCoins(35));
    const twice = feedTree(content, once);
    expect(tipsTold(content, once).map(({ id }) => id)).toEqual(['first']);
    expect([once, twice].map((profile) => isKnown(content, profile, 'dance'))).toEqual([false, true]);
    expect(twice).toMatchObject({ materials: { coins: 15 }, stats: { 'tree.fed': 2 } });
    expect(feedTree(content, twice)).toEqual({ reason: 'refusal.tree-grown' });
  });

  it('gives nothing on credit', () => {
    expect(feedTree(content, withCoins(9))).toEqual({ reason: 'refusal.needs-materials' });
  });
});

describe('a cheat', () => {
  it('goes on and off, stays known, counts once, and never reaches the rules', () => {
    const plain = withCoins(0, { cheats: { gone: true } });
    const on = career.read(toggleCheat(plain, 'pinata'));
    const off = toggleCheat(on, 'pinata');
    expect([on, off].map((profile) => activeCheats(content, profile).map(({ id }) => id))).toEqual([
      ['pinata'],
      [],
    ]);
    expect(off).toMatchObject({ cheats: { gone: true }, stats: { 'cheats.tried': 1 } });
    expect(isKnown(content, off, 'pinata')).toBe(true);
    expect(career.options(content, on, 'yard')).toEqual(career.options(content, plain, 'yard'));
  });

  it.each(['pinata', ' Piñata ', 'PINATA.', '“pinata”', 'ｐｉｎａｔａ'])('is whispered as %j', (text) => {
    expect(cheatCalled(content, text)?.id).toBe('pinata');
  });

  it('is not whispered by a part of its word', () => {
    expect(cheatCalled(content, 'pin')).toBeUndefined();
  });

  it('is picked out of other keys, even after a false start', () => {
    const begun = (keys: string) =>
      keys.split('').reduce((typed, key) => wordBegun(cheatsOf(content), typed + key), '');
    expect(['wwdadance', 'pidai', 'danq'].map(begun)).toEqual(['dance', 'dai', '']);
  });
});
