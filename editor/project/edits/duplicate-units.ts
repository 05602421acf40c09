// Duplicating rows together with their scenes and their strings in every language.
import { documentFile, folderOf } from '../../../runtime/content/files.ts';
import { childOf, listAt } from '../../../runtime/content/pointer.ts';
import type { Reference } from '../../../runtime/content/references.ts';
import { freeName } from './blank.ts';
import type { Change } from '../change.ts';
import type { ListEditor } from './lists.ts';
import type { Edit, Project } from '../project.ts';
import { idsOfKind, targetOf } from '../references.ts';

/** A row's own scene and all its strings. A scene that is named deeper down, such as a shot's, is meant to be shared. */
function ownReferences(project: Project, file: string, rows: readonly number[]): Reference[] {
  const chosen = new Set<unknown>(rows);
  return (project.document(file)?.references ?? []).filter(({ path, kind, id }) => {
    const isOwn = kind === 'string' || (kind === 'scene' && path.length === 3);
    return isOwn && path[0] === 'rows' && chosen.has(path[1]) && targetOf(project, file, kind, id);
  });
}

/** What `duplicateUnits` would copy, each once. */
export function belongingsOf(project: Project, file: string, rows: readonly number[]): Reference[] {
  return [
    ...new Map(ownReferences(project, file, rows).map((each) => [`${each.kind} ${each.id}`, each])).values(),
  ];
}

/** `plant.pea.about` follows its row from `pea` to `pea-2`. A name that does not hold the row's id gets a number. */
function nameFor(name: string, from: string, to: string, taken: Set<string>): string {
  const parts = name.split(/([./])/);
  const at = parts.findLastIndex((part) => part.toLowerCase() === from.toLowerCase());
  const free = freeName(at < 0 ? name : parts.with(at, to.toLowerCase()).join(''), taken);
  taken.add(free);
  return free;
}

/** Each copy stands after its original, in every language that has it. */
function stringEdits(project: Project, file: string, copies: readonly [from: string, to: string][]): Edit[] {
  return [...(project.folder(file)?.documents ?? [])].flatMap(([name, { schemaName, source }]): Edit[] => {
    if (schemaName !== 'strings') return [];
    const slots = listAt(source, 'rows').flatMap((row, index) => [
      index,
      ...copies
        .filter(([from]) => from === childOf(row, 'id'))
        .map(([, id]) => ({ value: Object.assign({}, row, { id }), onOneLine: true })),
    ]);
    return [{ op: 'arrange', file: documentFile(folderOf(file), name), path: ['rows'], slots }];
  });
}

/** One step. Returns where the copies stand. */
export function duplicateUnits(table: ListEditor, rows: readonly number[]): number[] {
  const {
    project,
    place: { file },
  } = table;
  const originals = rows.toSorted((a, b) => a - b).map((row) => String(childOf(table.members[row], 'id')));
  let copies: number[] = [];
  project.inOneStep(() => {
    copies = table.duplicate(rows);
    const members = listAt(project.document(file)?.source, 'rows');
    const taken = new Set(['document', 'string'].flatMap((kind) => idsOfKind(project, file, kind)));
    const [edits, scenes, strings]: [Edit[], Change[], [string, string][]] = [[], [], []];
    for (const [offset, row] of copies.entries()) {
      const names = new Map<string, string>();
      for (const { path, kind, id } of ownReferences(project, file, [row])) {
        const known = names.get(id);
        const value =
          known ?? nameFor(id, originals[offset] ?? '', String(childOf(members[row], 'id')), taken);
        names.set(id, value);
        edits.push({ op: 'set', file, path, value });
        if (known) continue;
        const data = kind === 'scene' ? project.files.get(documentFile(folderOf(file), id)) : undefined;
        if (data) scenes.push({ type: 'create', file: documentFile(folderOf(file), value), data });
        else strings.push([id, value]);
      }
    }
    project.transact('Copy', [
      ...scenes,
      ...project.changesFor([...edits, ...stringEdits(project, file, strings)]),
    ]);
  });
  return copies;
}
