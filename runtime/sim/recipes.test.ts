import { expect, it } from 'vitest';
import { matchRecipe, payFor } from './recipes.ts';

const stack = (item, level = 1, count = 1) => ({ item, level, count });
const recipe = (...inputs) => ({ id: 'recipe', inputs, output: stack('result') });

it('pays a count from several stacks, earlier ones first', () => {
  const held = [stack('coin', 1, 30), stack('humus', 1, 9), stack('coin', 1, 30)];
  expect(payFor(recipe(stack('coin', 1, 50)), held)).toEqual([
    { from: held[0], count: 30 },
    { from: held[2], count: 20 },
  ]);
  expect(payFor(recipe(stack('coin', 1, 61)), held)).toBeUndefined();
});

it('leaves the high-level stack for the input that needs it', () => {
  expect(payFor(recipe(stack('gem', 1), stack('gem', 3)), [stack('gem', 3), stack('gem', 1)])).toHaveLength(
    2,
  );
  expect(
    payFor(recipe(stack('gem', 2), stack('gem', 3)), [stack('gem', 3), stack('gem', 1)]),
  ).toBeUndefined();
});

it('matches only a recipe that uses up all that is offered', () => {
  const pair = recipe(stack('a'), stack('b'));
  expect(matchRecipe([pair], [stack('b', 4), stack('a')])).toBe(pair);
  expect(matchRecipe([pair], [stack('a'), stack('b'), stack('c')])).toBeUndefined();
});
