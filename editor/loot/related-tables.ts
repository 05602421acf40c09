import type { LootTables } from '../../runtime/sim/loot.ts';
import type { Project } from '../project/project.ts';

const MOST_RELATED = 12;

/** The tables that each field names, such as a zombie's loot or a player level's drafts, in the order written. */
function tablesByField(project: Project, file: string): string[][] {
  const fields = new Map<string, Set<string>>();
  for (const { schemaName, references } of project.folder(file)?.documents.values() ?? []) {
    if (schemaName === 'loot') continue;
    for (const { id, path } of references.filter(({ kind }) => kind === 'loot')) {
      const field = [schemaName, ...path.filter((step) => typeof step === 'string')].join('/');
      fields.set(field, (fields.get(field) ?? new Set<string>()).add(id));
    }
  }
  return [...fields.values()].map((ids) => [...ids]);
}

const withoutNumbers = (id: string): string => id.replaceAll(/\d+/g, '#');

/**
 * The tables worth comparing with one: those used for the same purpose, or else those named like it, or else
 * those that roll it.
 */
export function relatedTables(project: Project, file: string, tables: LootTables, id: string): string[] {
  const all = [...tables.values()];
  const families = [
    ...tablesByField(project, file).filter((ids) => ids.includes(id)),
    [...tables.keys()].filter((other) => withoutNumbers(other) === withoutNumbers(id)),
    all
      .filter((table) => table.id === id || table.entries.some((entry) => entry.table === id))
      .map((table) => table.id),
  ];
  const family = families.find((ids) => ids.length > 1) ?? [];
  const start = Math.max(0, family.indexOf(id) + 1 - MOST_RELATED);
  return family.slice(start, start + MOST_RELATED);
}

/** Headings for narrow columns: numbered tables go by their numbers, under the stem that they share. */
export function shortNames(ids: readonly string[]): { stem: string; names: string[] } {
  const stems = ids.map((id) => id.replace(/\d+$/, ''));
  const stem = stems.findLast((each, index) => each !== ids[index] && stems.indexOf(each) < index) ?? '';
  return { stem, names: ids.map((id, index) => (stems[index] === stem && id.slice(stem.length)) || id) };
}
