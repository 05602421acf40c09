// Which lines the Scene dock shows, and what a click or a key does to the selection.
import { childOf, toPath, valueAt } from '../../../runtime/content/pointer.ts';
import type { Problem } from '../../../runtime/content/problem.ts';
import type { OpenScene } from '../open-scene.ts';
import { ancestorsOf, branchesOf, outlineOf } from '../outline.ts';
import type { Outline, OutlineNode } from '../outline.ts';

/** The id of the first line, which stands for the scene itself. No node can have it. */
export const SCENE_ROW = '';

const SPARE_LINES = 8;

export interface TreeRow {
  id: string;
  /** Undefined on the first line. */
  node: OutlineNode | undefined;
  depth: number;
  /** Undefined where there is nothing to unfold. */
  isOpen: boolean | undefined;
}

/** What a designer has folded (false) or unfolded (true), by id. */
export type Folds = ReadonlyMap<string, boolean>;

export function matchesFilter({ label, id, type }: OutlineNode, filter: string): boolean {
  const text = `${label} ${id.slice(id.lastIndexOf('/') + 1)} ${type}`.toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The matches, and the way to each. */
function passing(outline: Outline, filter: string): Set<OutlineNode> {
  const passed = new Set<OutlineNode>();
  for (const match of branchesOf(outline.roots).filter((node) => matchesFilter(node, filter)))
    for (let node: OutlineNode | undefined = match; node && !passed.has(node); node = node.parent)
      passed.add(node);
  return passed;
}

/** A node that only brings others in starts folded. A filter unfolds the way to all that it finds. */
export function treeRows(outline: Outline, folds: Folds, filter = ''): TreeRow[] {
  const passed = filter.trim() ? passing(outline, filter) : undefined;
  const isOpen = ({ id, kind, children }: OutlineNode): boolean =>
    passed
      ? children.some((child) => passed.has(child))
      : (folds.get(id) ?? (kind === 'instanced' || children.at(-1)?.kind === 'own'));
  const depths = new Map<OutlineNode | undefined, number>();
  const rows = branchesOf(outline.roots, isOpen)
    .filter((node) => passed?.has(node) ?? true)
    .map((node): TreeRow => {
      const depth = (depths.get(node.parent) ?? 0) + 1;
      depths.set(node, depth);
      return { id: node.id, node, depth, isOpen: node.children.length > 0 ? isOpen(node) : undefined };
    });
  return [{ id: SCENE_ROW, node: undefined, depth: 0, isOpen: undefined }, ...rows];
}

/** With their indexes. The cursor's line is always among them, since it may hold the focus. */
export function rowsInSight(
  rows: readonly TreeRow[],
  first: number,
  count: number,
  cursor: number,
): [TreeRow, number][] {
  const start = Math.min(first, rows.length - count) - SPARE_LINES;
  const isShown = (index: number): boolean => index === cursor || (index >= start && index <= first + count);
  return rows.flatMap((row, index): [TreeRow, number][] => (isShown(index) ? [[row, index]] : []));
}

/** The ids of the lines from one to another, with `to` last so that it is the active node. */
export function rangeOf(rows: readonly TreeRow[], from: string, to: string): string[] {
  const end = rows.findIndex(({ id }) => id === to);
  const anchored = rows.findIndex(({ id }) => id === from);
  const start = anchored < 0 ? end : anchored;
  const range = start <= end ? rows.slice(start, end + 1) : rows.slice(end, start + 1).toReversed();
  return range.flatMap(({ node }) => node?.id ?? []);
}

export interface ProblemMarks {
  own: Map<string, Problem[]>;
  /** Of the nodes that it carries, for a line that is folded. */
  inside: Map<string, Problem[]>;
}

/** A fault in an override or a track is that of the node which it names, and any other is the scene's. */
export function problemMarks(scene: OpenScene): ProblemMarks {
  const outline = outlineOf(scene);
  const source = scene.project.document(scene.file)?.source;
  const marks: ProblemMarks = { own: new Map(), inside: new Map() };
  const add = (to: Map<string, Problem[]>, id: string, problem: Problem): unknown =>
    to.get(id)?.push(problem) ?? to.set(id, [problem]);
  for (const problem of scene.project.problemsIn(scene.file)) {
    const path = toPath(problem.pointer);
    const owner = path[0] === 'nodes' ? outline.written[Number(path[1])] : undefined;
    const named = path.length >= 4 ? childOf(valueAt(source, path.slice(0, 4)), 'node') : undefined;
    const address = typeof named === 'string' ? `${owner ? `${owner.id}/` : ''}${named}` : undefined;
    const node = outline.find(address) ?? owner;
    add(marks.own, node?.id ?? SCENE_ROW, problem);
    for (const { id } of ancestorsOf(node)) add(marks.inside, id, problem);
  }
  return marks;
}
