import { describe, expect, it } from 'vitest';
import { PLAIN_ECONOMY, RecipeBook } from './recipe-book.ts';
import { findingsIn } from './recipe-findings.ts';
import { recipe, stacks } from './recipe.fixture.ts';

const bookOf = (recipes, supply = 'ore wood', economy = {}) =>
  new RecipeBook(recipes, { ...PLAIN_ECONOMY, ...economy }, stacks(supply));
const found = (book, items = []) =>
  findingsIn(book, items).map((each) => `${each.kind} ${each.recipe?.id ?? each.item}`);

describe('a raw cost', () => {
  it('goes through every recipe on the way, in whole batches that share what is left over', () => {
    const cart = recipe('wheel*2 nail', 'cart');
    const book = bookOf([cart, recipe('wood*3 nail', 'wheel'), recipe('ore*5', 'nail*4')]);
    expect(book.rawCost(cart)).toEqual(stacks('wood*6 ore*5'));
  });

  it('stops at what drops, and takes the way with the fewest steps to the rest', () => {
    const axe = recipe('wood bar', 'axe');
    const others = [
      recipe('ore*9', 'wood'),
      recipe('dust', 'bar'),
      recipe('ore*7', 'dust'),
      recipe('ore*2', 'bar'),
    ];
    expect(bookOf([axe, ...others]).rawCost(axe)).toEqual(stacks('wood ore*2'));
  });

  it('stops at what no recipe makes when the supply is not known', () => {
    const axe = recipe('bar', 'axe');
    const book = new RecipeBook([axe, recipe('moonrock*2', 'bar')], PLAIN_ECONOMY);
    expect([book.rawCost(axe), found(book)]).toEqual([stacks('moonrock*2'), []]);
  });
});

it('gives the lineage of an item without its cousins', () => {
  const recipes = [
    recipe('ore', 'bar'),
    recipe('bar', 'blade'),
    recipe('blade', 'sword'),
    recipe('bar*2', 'pot'),
  ];
  expect([...bookOf(recipes).lineage('blade')].map(({ id }) => id).toSorted()).toEqual([
    'bar',
    'blade',
    'sword',
  ]);
});

describe('findings', () => {
  it('call unreachable what needs an item or a level that nothing gives, and all that follows from it', () => {
    const book = bookOf([
      recipe('gem', 'ring'),
      recipe('ring', 'crown'),
      recipe('ore@2', 'bar'),
      recipe('wood', 'bow'),
    ]);
    expect(found(book)).toEqual(['unreachable ring', 'unreachable crown', 'unreachable bar']);
    expect(findingsIn(book, [])[2].message).toBe('No player can get ore at level 2.');
  });

  it('call circular only the recipes in a loop, which is unreachable too unless something leads in', () => {
    const loop = [recipe('egg', 'hen'), recipe('hen', 'egg'), recipe('hen wood', 'roast')];
    expect(found(bookOf(loop, 'egg wood'))).toEqual(['circular hen', 'circular egg']);
    expect(found(bookOf(loop))).toContain('unreachable roast');
  });

  it('do not take an upgrade for a loop', () => {
    expect(found(bookOf([recipe('ore', 'bar'), recipe('bar*2', 'bar@2')]))).toEqual([]);
  });

  it('tell a recipe that is never made from one that loses at higher levels', () => {
    const [plain, fine] = [recipe('ore wood', 'axe'), recipe('wood ore@2', 'pick')];
    const messages = (recipes) => findingsIn(bookOf(recipes, 'ore@2 wood'), []).map(({ message }) => message);
    expect(messages([plain, fine])).toEqual([expect.stringMatching(/^axe comes first.*never made/)]);
    expect(messages([fine, plain])).toEqual([expect.stringMatching(/^pick takes the same items/)]);
    expect(found(bookOf([plain, fine, recipe('pick', 'mine')], 'ore@2 wood'))).toContain('unreachable mine');
  });

  it('compare outputs where the player names the output', () => {
    const recipes = [recipe('ore', 'axe'), recipe('ore', 'pick'), recipe('wood', 'axe')];
    expect(found(bookOf(recipes, 'ore wood', { chosenBy: 'output' }))).toEqual(['ambiguous axe']);
  });

  it('list items that lead nowhere or come from nowhere', () => {
    const book = bookOf([recipe('ore', 'axe'), recipe('ore*2', 'slag')], 'ore wood', {
      isEnd: (item) => ['axe', 'bow'].includes(item),
    });
    expect(found(book, ['ore', 'wood', 'axe', 'slag', 'bow'])).toEqual([
      'unused wood',
      'unused slag',
      'unused bow',
    ]);
  });
});
