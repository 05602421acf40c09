import { documentFile, localName } from '../../../runtime/content/files.ts';
import { childOf, listAt } from '../../../runtime/content/pointer.ts';
import { childSchema, schemaAt } from '../../../runtime/content/schema.ts';
import { quote } from '../../../runtime/content/wording.ts';
import type { Edit, Project } from '../project.ts';
import { sourceAt, targetOf, usesOf } from '../references.ts';
import type { Place, Use } from '../references.ts';
import { Refused } from '../refused.ts';

/** The edits that point these uses at a new name. Refused while a use could be hiding in a broken file. */
export function rewriteUses(project: Project, from: string, uses: readonly Use[], name: string): Edit[] {
  const folder = project.folder(from);
  for (const [other, { schema }] of folder?.documents ?? []) {
    if (schema || other === localName(from)) continue;
    throw new Refused(`${other}.json cannot be read, so its uses cannot be rewritten. Mend it first.`);
  }
  return uses.map((use) => ({ op: 'set', file: use.file, path: use.path, value: use.renamed(name) }));
}

/** The ids that a new or renamed member of this list must not have: its own, and those of tables of its kinds. */
export function takenIds(project: Project, list: Place): Set<string> {
  const members = sourceAt(project, list);
  const taken = new Set(
    (Array.isArray(members) ? members : []).map((member) => String(childOf(member, 'id'))),
  );
  if (list.path[0] !== 'rows') return taken;
  const home = localName(list.file);
  for (const { definitions } of project.folder(list.file)?.kinds.values() ?? []) {
    const holdsThese = [...definitions.values()].some(({ name, path }) => name === home && path.length > 0);
    if (holdsThese) for (const id of definitions.keys()) taken.add(id);
  }
  return taken;
}

/** A string has the same id in every language. */
function translationsOf(project: Project, file: string, id: unknown): Place[] {
  const folder = project.folder(file);
  if (!folder || folder.kinds.get('string')?.definitions.get(String(id))?.name !== localName(file)) return [];
  return [...folder.documents].flatMap(([name, { schemaName, source }]) => {
    if (schemaName !== 'strings' || name === localName(file)) return [];
    const index = listAt(source, 'rows').findIndex((row) => childOf(row, 'id') === id);
    return index < 0 ? [] : [{ file: documentFile(folder.folder, name), path: ['rows', index] }];
  });
}

/** The English row that this one translates. A stray row, or a repeat of an id, translates none. */
function originalOf(project: Project, { file, path }: Place, id: unknown): Place | undefined {
  const original = targetOf(project, file, 'string', String(id));
  const translations = original ? translationsOf(project, original.file, id) : [];
  return translations.some((each) => each.file === file && each.path[1] === path[1]) ? original : undefined;
}

/** Gives a row, a node or a clip another id and rewrites every use, in one step. Returns how many uses. */
export function renameId(project: Project, { file, path }: Place, id: string): number {
  const owner = sourceAt(project, { file, path });
  const old = childOf(owner, 'id');
  if (old === id) return 0;
  const original = originalOf(project, { file, path }, old);
  if (original) return renameId(project, original, id);
  const { schema = {}, source } = project.document(file) ?? {};
  const rule = childSchema(schemaAt(schema, source, path) ?? {}, owner, 'id');
  if (rule?.pattern && !new RegExp(rule.pattern, 'u').test(id)) {
    throw new Refused(`An id must be ${rule['x-hint'] ?? `like ${rule.pattern}`}.`);
  }
  if (takenIds(project, { file, path: path.slice(0, -1) }).has(id)) {
    throw new Refused(`The id ${quote(id)} is already used.`);
  }
  const uses = usesOf(project, file, [path]);
  project.edit(`Rename ${String(old)} to ${id}`, [
    ...[{ file, path }, ...translationsOf(project, file, old)].map((place): Edit => ({
      op: 'set',
      file: place.file,
      path: [...place.path, 'id'],
      value: id,
    })),
    ...rewriteUses(project, file, uses, id),
  ]);
  return uses.length;
}
