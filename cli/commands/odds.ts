import { InvalidArgumentError } from 'commander';
import { deadEntries } from '../../editor/analysis/loot/odds-faults.ts';
import { amountText, chanceText } from '../../editor/analysis/loot/odds-wording.ts';
import { levelOdds, lootOdds, rollsNeeded } from '../../editor/analysis/loot/odds.ts';
import type { Odds } from '../../editor/analysis/loot/odds.ts';
import { didYouMean, oneOf, quote } from '../../runtime/content/wording.ts';
import { scaleChances } from '../../runtime/sim/loot.ts';
import { answer, defineCommand, openGame } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';

interface Options extends CommonOptions {
  chances: number;
}

const COLUMN_WIDTH = 11;

function readFactor(text: string): number {
  const factor = Number(text);
  if (text.trim() !== '' && Number.isFinite(factor) && factor >= 0) return factor;
  throw new InvalidArgumentError('Give a number from 0 up, such as 1.3.');
}

function demand(name: string, known: string[], fault: string): void {
  if (known.includes(name)) return;
  const hint = didYouMean(name, known) || (known.length > 0 ? ` Use ${oneOf(known)}.` : '');
  throw new Failure(EXIT.badCall, `${fault} ${quote(name)}.${hint}`);
}

function cells(name: string, { chance, expected }: Odds): string[] {
  const needed = [0.5, 0.9].map((goal) => amountText(rollsNeeded(chance, goal)));
  return [name, chanceText(chance), amountText(expected), ...needed];
}

function aligned(rows: string[][]): string[] {
  const width = rows.reduce((widest, [name = '']) => Math.max(widest, name.length), 0);
  return rows.map(
    ([name = '', ...figures]) =>
      name.padEnd(width) + figures.map((text) => text.padStart(COLUMN_WIDTH)).join(''),
  );
}

export const odds = defineCommand(
  'odds',
  'Work out the exact odds of one loot table.',
  'odds hex-defense/loot_tables DRAFT_LEVEL_3',
)
  .argument('<table>', 'a document of loot tables, as `list` names it')
  .argument('<id>', 'one of its rows')
  .option('--chances <factor>', 'multiply every chance, as a perk does', readFactor, 1)
  .action(async (table: string, id: string, options: Options) => {
    const [game = '', ...steps] = table.replace(/\.json$/, '').split('/');
    const { catalog } = await openGame(game, options);
    const name = steps.join('/');
    const documents = catalog.namesOf('loot').map((each) => `${game}/${each}`);
    demand(`${game}/${name}`, documents, 'There are no loot tables in');
    const ids = catalog.document(name, 'loot').rows.map((row) => row.id);
    demand(id, ids, `${table} has no row`);

    const tables = scaleChances(catalog.rows('loot', 'loot'), options.chances);
    const [items, levels, never] = [lootOdds(tables, id), levelOdds(tables, id), deadEntries(tables, id)];
    answer(options, { items, levels, never }, [
      ...aligned([
        [id, 'chance', 'expected', '50% after', '90% after'],
        ...items.map((each) => cells(each.item, each)),
        ...(levels.some(({ level }) => level > 1) ? levels : []).map((each) =>
          cells(`level ${each.level}`, each),
        ),
      ]),
      ...never.map(
        (dead) => `${dead.entry.item ?? dead.entry.table} in ${dead.table} never drops: ${dead.reason}.`,
      ),
    ]);
  });
