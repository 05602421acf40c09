import type { Check } from '../../../content/checks/check.ts';
import type { Path } from '../../../content/pointer.ts';
import { loadContent } from '../rules/content.ts';

export const checkRules: Check = (catalog, report) => {
  const { rules } = loadContent(catalog);
  for (const part of ['sun', 'waves'] as const) {
    const { leastSeconds, mostSeconds } = rules[part];
    if (leastSeconds <= mostSeconds) continue;
    report(catalog.nameOf('rules'), {
      path: [part, 'leastSeconds'],
      message: `${part}.leastSeconds is above ${part}.mostSeconds. Make it ${mostSeconds} or less.`,
    });
  }
};

export const checkZombies: Check = (catalog, report) => {
  for (const { row, document, path } of catalog.placedRows('zombie', 'lawn-defense/zombies')) {
    const types = new Set(row.behaviours.map(({ type }) => type));
    // Armour goes with any trick but a boss's, which has its guard instead.
    if (!types.has('boss')) types.delete('armour');
    if (types.size < 2) continue;
    report(document, {
      path: [...path, 'behaviours'],
      message: `${row.id} cannot combine ${[...types].join(' and ')}. Keep one of them.`,
    });
  }
};

/** Plants and perks are items too, for the sake of recipes, but only a resource can lie on the lawn or in the store. */
export const checkResources: Check = (catalog, report) => {
  const { plants, perks, resources } = loadContent(catalog);
  const mustBeResource = (document: string, path: Path, item: string | undefined, how: string): void => {
    if (item !== undefined && (plants.has(item) || perks.has(item)))
      report(document, { path, message: `${how} ${item}, which is not a resource. Name a resource.` });
  };
  const mustBeKept = (document: string, path: Path, item: string, how: string): void => {
    mustBeResource(document, path, item, how);
    const kept = resources.get(item)?.worth?.item;
    if (kept !== undefined)
      report(document, { path, message: `${how} ${item}, which is kept as ${kept}. Name ${kept} instead.` });
  };
  for (const { row, document, path } of catalog.placedRows('loot', 'loot'))
    for (const [index, { item }] of row.entries.entries())
      mustBeResource(document, [...path, 'entries', index, 'item'], item, `${row.id} drops`);
  for (const { row, document, path } of catalog.placedRows('resource', 'lawn-defense/resources'))
    if (row.worth) mustBeKept(document, [...path, 'worth', 'item'], row.worth.item, `${row.id} is worth`);
  for (const { row, document, path } of catalog.placedRows('recipe', 'recipes'))
    for (const [index, { item }] of row.inputs.entries())
      mustBeKept(document, [...path, 'inputs', index, 'item'], item, `${row.id} takes`);
};
