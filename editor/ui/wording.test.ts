import { expect, it } from 'vitest';
import { tellingFolder } from './wording.ts';

it.each([
  ['hex/recipes.json', ['hex/recipes.json', 'lawn/loot.json'], ''],
  ['hex/strings/en.json', ['lawn/strings/en.json'], 'hex'],
  ['lawn/waves/1-1.json', ['lawn/scenes/1-1.json'], 'lawn/waves'],
])('tells %s from %j by “%s”', (file, others, folder) => {
  expect(tellingFolder(file, others)).toBe(folder);
});
