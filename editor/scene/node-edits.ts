// The ways in which the tree, the gizmo, the inspector and a game's brushes write a scene's nodes.
import { oncePer } from '../../runtime/content/memo.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { freeName } from '../project/edits/blank.ts';
import type { Edit } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import type { OpenScene } from './open-scene.ts';

/** Where a resolved node comes from. */
export interface NodeOrigin {
  /** Of the written node that is it, or that brings it in. */
  index: number;
  /** `instanced` takes overrides. What a generator or a stand-in brings in is `generated`, and cannot be changed. */
  kind: 'own' | 'instanced' | 'generated';
  /** Its id within the node that brings it in. */
  inner: string;
}

export type NodeFields = Readonly<Record<string, unknown>>;

/** As written, without defaults. They are there even while the scene has errors. */
export function writtenNodes({ project, file }: OpenScene): unknown[] {
  return listAt(project.document(file)?.source, 'nodes');
}

const indexesOf = oncePer(
  (nodes: unknown[]) => new Map(nodes.map((node, index) => [childOf(node, 'id'), index])),
);

export function originOf(scene: OpenScene, id: string): NodeOrigin | undefined {
  const nodes = writtenNodes(scene);
  const [outer, ...rest] = id.split('/');
  const index = indexesOf(nodes).get(outer);
  if (index === undefined) return undefined;
  const inside = childOf(nodes[index], 'type') === 'instance' ? 'instanced' : 'generated';
  return { index, kind: rest.length === 0 ? 'own' : inside, inner: rest.join('/') };
}

/** Sets fields of resolved nodes, by id. Inside an instance that writes overrides. */
export function setFields(scene: OpenScene, changes: Iterable<readonly [string, NodeFields]>): Edit[] {
  const { file } = scene;
  const added = new Map<number, number>();
  return [...changes].flatMap(([id, fields]): Edit[] => {
    const origin = originOf(scene, id);
    if (!origin) throw new Refused(`There is no node ${id}.`);
    if (origin.kind === 'generated')
      throw new Refused(`${id} is generated. Bake its generator to change it.`);
    const setAt = (...path: (string | number)[]): Edit[] =>
      Object.entries(fields).map(([key, value]) => ({
        file,
        op: 'set',
        path: ['nodes', ...path, key],
        value,
      }));
    if (origin.kind === 'own') return setAt(origin.index);

    const instance = writtenNodes(scene)[origin.index];
    const overrides = listAt(instance, 'overrides');
    const at = overrides.findLastIndex((override) => childOf(override, 'node') === origin.inner);
    if (at >= 0) return setAt(origin.index, 'overrides', at);
    const count = added.get(origin.index) ?? overrides.length;
    added.set(origin.index, count + 1);
    const path = ['nodes', origin.index, 'overrides'];
    const value = { node: origin.inner, ...fields };
    const startsList = count === 0 && childOf(instance, 'overrides') === undefined;
    return [
      startsList
        ? { file, op: 'set', path, value: [value] }
        : { file, op: 'insert', path: [...path, count], value },
    ];
  });
}

/** Adds a node at the end. Its id is `wanted`, or the next one like it that is free. */
export function addNode(scene: OpenScene, wanted: string, fields: NodeFields): { id: string; edits: Edit[] } {
  const nodes = writtenNodes(scene);
  const id = freeName(wanted, new Set(nodes.map((node) => String(childOf(node, 'id')))));
  return {
    id,
    edits: [{ file: scene.file, op: 'insert', path: ['nodes', nodes.length], value: { id, ...fields } }],
  };
}
