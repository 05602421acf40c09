// Tiers, perks and relics: that they change something and leave it within its schema, and that upgrades can be bought.
import type { Check } from '../../../content/checks/check.ts';
import type { Finding } from '../../../content/problem.ts';
import { validate } from '../../../content/validate.ts';
import { didYouMean, quote } from '../../../content/wording.ts';
import { statNames } from '../../../sim/modifiers.ts';
import { schemas } from '../generated/schemas.js';
import type { Plant, PlantModifier } from '../generated/types.ts';
import { loadContent } from '../rules/content.ts';
import type { LawnContent } from '../rules/content.ts';
import { plantAtTier, playerStats } from '../rules/kits.ts';
import { PlantLedger } from './plant-ledger.ts';

function faultIn(name: string, document: unknown): string | undefined {
  const schema = schemas[name];
  return schema && validate(schema, document)[0]?.message;
}

/** The tiers themselves are as they were written, so they need no second look. */
function faultInPlants({ rules: { $schema, version } }: LawnContent, rows: Plant[]): string | undefined {
  return faultIn('lawn-defense/plants', {
    $schema,
    version,
    rows: rows.map((row) => ({ ...row, tiers: [] })),
  });
}

function idleModifiers(modifiers: PlantModifier[], owner: string, statsOf: (units: string[]) => string[]) {
  return modifiers.flatMap((modifier, index): Finding[] => {
    if (modifier.type === 'grant') return [];
    const { stat, units } = modifier;
    const known = statsOf(units);
    if (known.includes(stat)) return [];
    const message = `Nothing that ${owner} reaches has the stat ${quote(stat)}, so this does nothing.${didYouMean(stat, known)}`;
    return [{ path: ['modifiers', index, 'stat'], severity: 'warning', message }];
  });
}

function outOfRange(owner: string, fault: string | undefined): Finding[] {
  return fault === undefined ? [] : [{ path: ['modifiers'], message: `With ${owner}, ${fault}` }];
}

function reached(plants: Plant[], units: readonly string[]): Plant[] {
  return units.length === 0 ? plants : plants.filter(({ id }) => units.includes(id));
}

export const checkTiers: Check = (catalog, report) => {
  const content = loadContent(catalog);
  for (const { row, document, path } of catalog.placedRows('plant', 'lawn-defense/plants')) {
    for (const [index, { modifiers }] of row.tiers.entries()) {
      const [plant, owner] = [plantAtTier(row, index + 2), `tier ${index + 2} of ${row.id}`];
      const fault = faultInPlants(content, [plant]);
      for (const finding of [
        ...idleModifiers(modifiers, owner, (units) => reached([plant], units).flatMap(statNames)),
        ...outOfRange(owner, fault),
      ])
        report(document, { ...finding, path: [...path, 'tiers', index, ...finding.path] });
      // The tiers above inherit the fault.
      if (fault !== undefined) break;
    }
  }
};

function ledgersOf({ plants }: LawnContent): PlantLedger[] {
  const schema = schemas['lawn-defense/plants']?.schema.properties?.rows?.items ?? {};
  return [...plants.values()].flatMap((plant) =>
    Array.from({ length: plant.tiers.length + 1 }, (_, index) => new PlantLedger(plant, index + 1, schema)),
  );
}

function grantedStats(modifiers: PlantModifier[]): string[] {
  return statNames({
    behaviours: modifiers.flatMap((each) => (each.type === 'grant' ? each.behaviour : [])),
  });
}

export const checkPerks: Check = (catalog, report) => {
  const content = loadContent(catalog);
  const ledgers = ledgersOf(content);
  const atTier = ({ plant, tier }: PlantLedger, perks?: PlantModifier[]): Plant =>
    plantAtTier(plant, tier, perks);
  const areTiersSound =
    faultInPlants(
      content,
      ledgers.map((ledger) => atTier(ledger)),
    ) === undefined;
  const commonStats = new Set([
    ...Object.keys(content.rules.player),
    ...ledgers.flatMap((ledger) => ledger.statNames),
  ]);
  // Each level is tried on top of the highest levels of the perks and relics above it, as a player may own them all.
  const above: PlantModifier[] = [];
  for (const { row, document, path } of [
    ...catalog.placedRows('perk', 'lawn-defense/perks'),
    ...catalog.placedRows('relic', 'lawn-defense/relics'),
  ]) {
    let soundest: PlantModifier[] = [];
    for (const [index, { modifiers }] of row.levels.entries()) {
      const [all, owner] = [[...above, ...modifiers], `level ${index + 1} of ${row.id}`];
      const broken = areTiersSound ? ledgers.find((ledger) => !ledger.bears(modifiers)) : undefined;
      const fault =
        faultIn('lawn-defense/rules', { ...content.rules, player: playerStats(content, all) }) ??
        (broken && faultInPlants(content, [atTier(broken, all)]));
      const statsOf = (units: string[]): string[] =>
        units.length === 0
          ? [...commonStats, ...grantedStats(modifiers)]
          : ledgers
              .filter(({ plant }) => units.includes(plant.id))
              .flatMap((ledger) => statNames(atTier(ledger, all)));
      for (const finding of [...idleModifiers(modifiers, owner, statsOf), ...outOfRange(owner, fault)])
        report(document, { ...finding, path: [...path, 'levels', index, ...finding.path] });
      if (fault === undefined) soundest = modifiers;
    }
    above.push(...soundest);
    for (const ledger of ledgers) ledger.take(soundest);
    for (const name of grantedStats(soundest)) commonStats.add(name);
  }
};

export const checkUpgradeRecipes: Check = (catalog, report) => {
  const plants = catalog.placedRows('plant', 'lawn-defense/plants');
  const perks = catalog.placedRows('perk', 'lawn-defense/perks');
  const recipes = catalog.placedRows('recipe', 'recipes');
  const recipesFor = new Map<string, typeof recipes>(recipes.map(({ row }) => [row.output.item, []]));
  for (const recipe of recipes) recipesFor.get(recipe.row.output.item)?.push(recipe);
  const ladders = [
    ...plants.map((placed) => ({ ...placed, list: 'tiers', first: 2, steps: placed.row.tiers })),
    ...perks.map((placed) => ({ ...placed, list: 'levels', first: 1, steps: placed.row.levels })),
  ];
  for (const { row, document, path, list, first, steps } of ladders) {
    const own = recipesFor.get(row.id) ?? [];
    for (const index of steps.keys()) {
      if (own.some((recipe) => recipe.row.output.level === first + index)) continue;
      report(document, {
        path: [...path, list, index],
        severity: 'warning',
        message: `No player can buy this. Add a recipe whose output is ${row.id} at level ${first + index}.`,
      });
    }
    for (const recipe of own) {
      const { id, output } = recipe.row;
      if (steps[output.level - first]) continue;
      report(recipe.document, {
        path: [...recipe.path, 'output'],
        severity: 'warning',
        message: `${id} sells level ${output.level} of ${row.id}, which is not among its ${list}. Add it there, or change the level.`,
      });
    }
  }
};
