import type { PlacedRow } from '../catalog.ts';
import type { LootTable } from '../generated/types.ts';
import { LIMITS } from '../limits.ts';
import type { Report } from '../link.ts';
import type { Check } from './check.ts';

type PlacedTable = PlacedRow<LootTable>;

function checkEntries({ row, document, path }: PlacedTable, report: Report): void {
  if ((row.rollsMax ?? row.rolls) < row.rolls) {
    report(document, {
      path: [...path, 'rollsMax'],
      message: `${row.id}: rollsMax cannot be less than rolls.`,
    });
  }
  if (row.pick === 'one' && row.entries.length > 0 && row.entries.every((entry) => entry.weight === 0)) {
    report(document, {
      path: [...path, 'entries'],
      message: `${row.id} can pick nothing. Give an entry a weight above 0.`,
    });
  }
  for (const [index, entry] of row.entries.entries()) {
    const at = [...path, 'entries', index];
    if (entry.item !== undefined && entry.table !== undefined) {
      report(document, {
        path: at,
        message: `${row.id}: an entry drops an item or rolls a table, not both. Remove one.`,
      });
    }
    if ((entry.countMax ?? entry.count) < entry.count) {
      report(document, {
        path: [...at, 'countMax'],
        message: `${row.id}: countMax cannot be less than count.`,
      });
    }
  }
}

/** Finds loops, and tables whose nested rolls multiply up to more work than a tick can do. */
function checkNesting(tables: PlacedTable[], report: Report): void {
  const byId = new Map(tables.map((table) => [table.row.id, table]));
  const known = new Map<string, { tries: number; depth: number }>();
  const measure = (
    { row, document, path }: PlacedTable,
    outer: string[],
  ): { tries: number; depth: number } => {
    const trail = [...outer, row.id];
    let [perRoll, depth] = [0, 1];
    for (const [index, entry] of row.entries.entries()) {
      const inner = entry.table === undefined ? undefined : byId.get(entry.table);
      let tries = 1;
      if (inner && trail.includes(inner.row.id)) {
        const loop = [row.id, ...trail.slice(trail.indexOf(inner.row.id))].join(' → ');
        report(document, {
          path: [...path, 'entries', index, 'table'],
          message: `${row.id} rolls itself: ${loop}. Remove one of those entries.`,
        });
      } else if (inner) {
        const nested =
          known.get(inner.row.id) ?? (trail.length > LIMITS.nestingDepth ? undefined : measure(inner, trail));
        tries += (nested?.tries ?? 0) * (entry.countMax ?? entry.count);
        depth = Math.max(depth, (nested?.depth ?? LIMITS.nestingDepth) + 1);
      }
      perRoll = row.pick === 'each' ? perRoll + tries : Math.max(perRoll, tries);
    }
    let result = { tries: Math.max(1, perRoll * (row.rollsMax ?? row.rolls)), depth };
    if (result.tries > LIMITS.lootTries || depth > LIMITS.nestingDepth) {
      const limits = `${LIMITS.lootTries.toLocaleString('en')} tries and ${LIMITS.nestingDepth} nested tables`;
      report(document, { path, message: `${row.id} is past the limits for one roll, which are ${limits}.` });
      // The tables that roll this one are not at fault too.
      result = { tries: 1, depth: 1 };
    }
    known.set(row.id, result);
    return result;
  };
  for (const table of tables) if (!known.has(table.row.id)) measure(table, []);
}

export const checkLoot: Check = (catalog, report) => {
  const tables = catalog.placedRows('loot', 'loot');
  for (const table of tables) checkEntries(table, report);
  checkNesting(tables, report);
};
