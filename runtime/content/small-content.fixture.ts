// What each game's small content for tests is made with.
import { expect } from 'vitest';
import { checkValues } from './check-folder.ts';

export const document = (schema, body) => ({
  $schema: `../../schemas/${schema}.schema.json`,
  version: 1,
  ...body,
});
export const table = (schema, rows) => document(schema, { rows });

/** A game's index with these kinds of its own, and its strings, each of which is its id. */
export function indexDocuments(game, kinds) {
  const common = {
    level: ['levels'],
    rules: ['rules'],
    loot: ['loot'],
    recipe: ['recipes'],
    string: ['strings'],
  };
  return {
    game: document('game', { title: 'name', tagline: 'name', kinds: { ...common, ...kinds } }),
    strings: document('strings', {
      language: 'en',
      rows: ['name', ...game.strings].map((id) => ({ id, text: id })),
    }),
  };
}

/** Both take a function that changes fresh documents in place. */
export function smallContent(game, smallDocuments) {
  function checkSmall(change = (_documents) => {}) {
    const documents = smallDocuments();
    change(documents);
    return checkValues(game.id, game, documents, []);
  }
  function smallCatalog(change?) {
    const { catalog, problems } = checkSmall(change);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    return catalog;
  }
  return { checkSmall, smallCatalog };
}
