import fc from 'fast-check';
import { isRecord } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import type { JsonEdit } from './text/json-edit.ts';
import type { Project } from './project.ts';

/** Four numbers make an edit: where, of what sort, and two for its details. */
export const scripts = fc.array(fc.tuple(fc.nat(999), fc.nat(3), fc.nat(99), fc.nat(99)), { maxLength: 8 });
type Script = [where: number, sort: number, first: number, second: number][];

type Container = unknown[] | Record<string, unknown>;

function containersIn(value: unknown, path: Path): [Path, Container][] {
  if (!Array.isArray(value) && !isRecord(value)) return [];
  const members: [string | number, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value);
  return [[path, value], ...members.flatMap(([step, inner]) => containersIn(inner, [...path, step]))];
}

function editOf(path: Path, value: Container, [, sort, first, second]: Script[number], id: string): JsonEdit {
  if (!Array.isArray(value)) {
    const keys = [...Object.keys(value), 'level'];
    const key = keys[first % keys.length] ?? '';
    if (key === 'id') return { op: 'set', path: [...path, key], value: id };
    return sort === 0
      ? { op: 'remove', path: [...path, key] }
      : { op: 'set', path: [...path, key], value: second };
  }
  const index = first % Math.max(1, value.length);
  const member: unknown = value[index];
  if (sort === 0) return { op: 'remove', path: [...path, index] };
  if (sort === 1 && member) return { op: 'move', path: [...path, index], to: second % value.length };
  const copy = isRecord(member) && 'id' in member ? { ...member, id } : (member ?? { weight: second });
  return { op: 'insert', path: [...path, second % (value.length + 1)], value: copy };
}

/** Sets, clears, renames, adds, copies, moves and removes things at any depth below `within`. */
export function editAtRandom(
  project: Project,
  file: string,
  within: Path,
  script: Script,
  author = 'new',
): void {
  for (const [turn, step] of script.entries()) {
    const places = containersIn(project.document(file)?.source, []).filter(([path]) =>
      within.every((each, depth) => path[depth] === each),
    );
    const place = places[step[0] % places.length];
    if (place) project.edit('Edit', [{ file, ...editOf(...place, step, `${author}-${turn}`) }]);
  }
}
