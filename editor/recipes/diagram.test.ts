import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLAIN_ECONOMY, RecipeBook } from '../analysis/recipes/recipe-book.ts';
import { recipe } from '../analysis/recipes/recipe.fixture.ts';
import { diagramOf } from './diagram.ts';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it('never lets two nodes overlap, whichever card is open and whatever loops there are', () => {
  const item = fc.nat(24).map((number) => `item${number}`);
  const any = fc.tuple(fc.array(item, { minLength: 1, maxLength: 3 }), item);
  const check = (written, choice) => {
    const recipes = written.map(([inputs, output]) => recipe(inputs.join(' '), output));
    const { cards, rawItems } = diagramOf(new RecipeBook(recipes, PLAIN_ECONOMY), recipes, recipes[choice]);
    const boxes = [...cards.values(), ...rawItems.values()];
    expect(cards.size).toBe(recipes.length);
    expect(
      boxes.filter((a) => !Number.isFinite(a.x + a.y) || boxes.some((b) => a !== b && overlap(a, b))),
    ).toEqual([]);
  };
  fc.assert(fc.property(fc.array(any, { maxLength: 24, size: 'max' }), fc.nat(8), check), {
    seed: 1,
    numRuns: 30,
  });
});

it('sets inputs left of what they make', () => {
  const recipes = [recipe('bar', 'axe'), recipe('ore', 'bar')];
  const { cards, rawItems } = diagramOf(new RecipeBook(recipes, PLAIN_ECONOMY), recipes);
  const [ore, bar, axe] = [rawItems.get('ore'), cards.get(recipes[1]), cards.get(recipes[0])];
  expect([ore.x + ore.width < bar.x, bar.x + bar.width < axe.x]).toEqual([true, true]);
});
