import type { Catalog } from '../../content/catalog.ts';
import { reporting } from '../../content/checks/check.ts';
import type { Check } from '../../content/checks/check.ts';
import { LastAnswer } from '../../content/last-answer.ts';
import type { LootEntry } from '../../content/generated/types.ts';
import type { Report } from '../../content/link.ts';
import type { Path } from '../../content/pointer.ts';
import { didYouMean, quote, withArticle } from '../../content/wording.ts';
import { statNames } from '../../sim/modifiers.ts';
import type { RulesDocument, Tower } from './generated/types.ts';
import { isAttack } from './rules/firing.ts';
import { judgeMap } from './rules/layout.ts';
import { isAttacker } from './rules/tower-stats.ts';

const RECIPE_SIZE = 3;

function towersOf(catalog: Catalog): ReadonlyMap<string, Tower> {
  return catalog.rows('tower', 'hex-defense/towers');
}

function rulesOf(catalog: Catalog): { name: string; rules: RulesDocument } {
  const name = catalog.nameOf('rules');
  return { name, rules: catalog.document(name, 'hex-defense/rules') };
}

function statChecker(catalog: Catalog, report: Report): (document: string, path: Path, stat: string) => void {
  const known = new Set([...towersOf(catalog).values()].flatMap(statNames));
  return (document, path, stat) => {
    if (known.has(stat)) return;
    report(document, {
      path,
      severity: 'warning',
      message: `No tower has the stat ${quote(stat)}, so this does nothing.${didYouMean(stat, known)}`,
    });
  };
}

const checkTowers: Check = (catalog, report) => {
  const checkStat = statChecker(catalog, report);
  for (const { row, document, path } of catalog.placedRows('tower', 'hex-defense/towers')) {
    const attacks = row.behaviours.filter(isAttack).length;
    const at = [...path, 'behaviours'];
    if (attacks > 1)
      report(document, {
        path: at,
        message: `${row.id} has ${attacks} ways to attack. Keep one of shoot, pulse and sweep.`,
      });
    if (!isAttacker(row) && row.behaviours.length > 0) {
      report(document, {
        path: at,
        message: `${row.id} is a ${row.role}, which uses no behaviours. Remove them or change its role.`,
      });
    }
    if (
      isAttacker(row) &&
      (attacks === 0 || row.shotsPerSecond === 0) &&
      !row.behaviours.some(({ type }) => type === 'aura')
    ) {
      report(document, {
        path,
        severity: 'warning',
        message: `${row.id} never fires. Give it a rate, and a shoot, pulse or sweep behaviour.`,
      });
    }
    for (const [index, behaviour] of row.behaviours.entries()) {
      if (behaviour.type === 'aura') checkStat(document, [...at, index, 'stat'], behaviour.stat);
    }
  }
};

const checkRules: Check = (catalog, report) => {
  const { name, rules } = rulesOf(catalog);
  for (const [index, { experience }] of rules.player.levels.entries()) {
    if (experience >= (rules.player.levels[index - 1]?.experience ?? 0)) continue;
    report(name, {
      path: ['player', 'levels', index],
      message: `Player level ${index + 1} needs less experience than the one before. Raise it.`,
    });
  }
  for (const role of ['miner', 'wall'] as const) {
    const tower = towersOf(catalog).get(rules.round[role]);
    if (tower && tower.role !== role)
      report(name, {
        path: ['round', role],
        message: `${tower.id} is not a ${role}. Name a tower with that role.`,
      });
  }
  const checkStat = statChecker(catalog, report);
  for (const [index, modifier] of rules.towerLevels.eachLevel.entries()) {
    if (modifier.type !== 'grant')
      checkStat(name, ['towerLevels', 'eachLevel', index, 'stat'], modifier.stat);
  }
};

/** A draft is one tower, so every table that a draft or a downgrade can reach must always give exactly one. */
const checkDraftTables: Check = (catalog, report) => {
  const { rules } = rulesOf(catalog);
  const tables = new Map(catalog.placedRows('loot', 'loot').map((table) => [table.row.id, table]));
  const towers = towersOf(catalog);
  const entryFault = (entry: LootEntry, roles: Tower['role'][]): string | undefined => {
    const role = towers.get(entry.item ?? '')?.role;
    if (entry.item === undefined && entry.table === undefined) return 'each entry needs an item or a table';
    if (entry.chance !== 1 || entry.count !== 1 || (entry.countMax ?? 1) !== 1)
      return 'chance and count must be 1; tune the weight instead';
    if ((entry.level ?? 1) > rules.towerLevels.highest)
      return `no level can be above ${rules.towerLevels.highest}`;
    return role && !roles.includes(role)
      ? `${entry.item} cannot be in it: it is ${withArticle(role)} tower`
      : undefined;
  };
  const check = (roots: string[], gives: string, roles: Tower['role'][]): void => {
    const reached = new Set(roots);
    for (const id of reached) {
      const table = tables.get(id);
      if (!table) continue;
      const { row, document, path } = table;
      if (row.pick !== 'one' || row.rolls !== 1 || (row.rollsMax ?? 1) !== 1 || row.entries.length === 0) {
        report(document, {
          path,
          message: `${id} gives ${gives}, so it must pick one of its entries, once.`,
        });
      }
      for (const [index, entry] of row.entries.entries()) {
        if (entry.table !== undefined) reached.add(entry.table);
        const fault = entryFault(entry, roles);
        if (fault)
          report(document, {
            path: [...path, 'entries', index],
            message: `${id} gives ${gives}, so ${fault}.`,
          });
      }
    }
  };
  check(
    rules.player.levels.map(({ loot }) => loot),
    'drafts',
    ['base', 'crafted', 'miner'],
  );
  check([rules.round.downgradeLoot], 'downgrades', ['base']);
};

const checkCrafts: Check = (catalog, report) => {
  const towers = towersOf(catalog);
  const firstWith = new Map<string, string>();
  for (const { row, document, path } of catalog.placedRows('recipe', 'recipes')) {
    const items = new Set(row.inputs.map(({ item }) => item));
    if (
      row.inputs.length !== RECIPE_SIZE ||
      items.size !== RECIPE_SIZE ||
      [...row.inputs, row.output].some(({ count }) => count !== 1)
    ) {
      report(document, {
        path: [...path, 'inputs'],
        message: `${row.id} must turn ${RECIPE_SIZE} different towers, one of each, into one tower.`,
      });
    }
    for (const { item } of [...row.inputs, row.output]) {
      if (towers.get(item)?.role === 'wall')
        report(document, { path, message: `${row.id} cannot use ${item}: walls are no part of crafting.` });
    }
    const key = row.inputs
      .map(({ item, level }) => `${item} ${level}`)
      .toSorted()
      .join();
    const twin = firstWith.get(key);
    if (twin === undefined) firstWith.set(key, row.id);
    else
      report(document, {
        path,
        severity: 'warning',
        message: `${row.id} has the same inputs as ${twin}, so it can never be crafted.`,
      });
  }
};

const checkLevels: Check = (catalog, report) => {
  for (const { row, document, path } of catalog.placedRows('level', 'levels')) {
    if (!catalog.all('hex-defense/waves').some(([name]) => name === row.waves)) {
      // A table of waves that has faults of its own is missing here, and is reported where it is.
      const isOtherDocument = row.waves === undefined || catalog.find(row.waves);
      if (isOtherDocument)
        report(document, { path: [...path, 'waves'], message: `${row.id} needs a table of waves.` });
    }
  }
};

const lastJudged = new LastAnswer();

/** A map that no level plays yet stops no game, so its faults are warnings. One that is instanced is only a part. */
const checkMaps: Check = (catalog, report) => {
  const played = new Set([...catalog.rows('level', 'levels').values()].map(({ scene }) => scene));
  const scenes = catalog.all('hex-defense/scene');
  const isPart = (name: string): boolean =>
    scenes.some(([, { nodes }]) => nodes.some((node) => node.type === 'instance' && node.scene === name));
  const unplayed = scenes
    .filter(([name, { nodes }]) => nodes.some(({ type }) => type === 'terrain') && !isPart(name))
    .map(([name]) => name);
  lastJudged.get(
    scenes[0]?.[1] ?? catalog,
    [...played, ...scenes.flat(), ...catalog.all('scene').flat()],
    report,
    (found) => {
      for (const name of new Set([...played, ...unplayed])) {
        reporting(found, () => {
          for (const { path, message } of judgeMap(catalog, name, '').faults)
            found(name, { path, message, severity: played.has(name) ? 'error' : 'warning' });
        });
      }
    },
  );
};

export const checks = [checkTowers, checkRules, checkDraftTables, checkCrafts, checkLevels, checkMaps];
