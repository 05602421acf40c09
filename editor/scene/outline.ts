// A scene's nodes as a tree, for the Scene dock, the inspector and the edits that work on whole branches.
import { documentFile, folderOf } from '../../runtime/content/files.ts';
import { Memos } from '../../runtime/content/memo.ts';
import { childOf, isRecord, listAt } from '../../runtime/content/pointer.ts';
import type { ResolvedScene } from '../../runtime/content/resolve-scene.ts';
import { memberTag } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { sourceOf } from './edits/containment.ts';
import { writtenNodes } from './node-edits.ts';
import type { NodeFields, NodeOrigin } from './node-edits.ts';
import type { OpenScene } from './open-scene.ts';

export interface OutlineNode extends NodeOrigin {
  id: string;
  /** Its name, or without one the last step of its id. */
  label: string;
  type: string;
  /** As written for a node of the scene's own, and as resolved for any other. */
  fields: NodeFields;
  isGenerator: boolean;
  parent: OutlineNode | undefined;
  children: OutlineNode[];
}

/** These nodes and all that they carry, each before its children. */
export function branchesOf(
  roots: readonly OutlineNode[],
  enters: (node: OutlineNode) => boolean = () => true,
): OutlineNode[] {
  const found: OutlineNode[] = [];
  const waiting = roots.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    if (enters(node)) for (const child of node.children.toReversed()) waiting.push(child);
  }
  return found;
}

/** From its parent upwards. */
export function ancestorsOf(node: OutlineNode | undefined): OutlineNode[] {
  const ancestors: OutlineNode[] = [];
  for (let above = node?.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

function outlineNode(id: string, fields: NodeFields, origin: NodeOrigin): OutlineNode {
  const label =
    typeof fields.name === 'string' && fields.name ? fields.name : id.slice(id.lastIndexOf('/') + 1);
  const type = String(fields.type);
  return { ...origin, id, label, type, fields, isGenerator: false, parent: undefined, children: [] };
}

/** It shows what is written even while that does not resolve, so that the fault can be found and mended. */
export class Outline {
  readonly roots: OutlineNode[] = [];
  /** In the order of the file. */
  readonly written: OutlineNode[];
  readonly #byId: Map<unknown, OutlineNode>;

  constructor(written: readonly unknown[], resolved: ResolvedScene | undefined) {
    this.written = written.map((node, index) => {
      const fields = isRecord(node) ? node : {};
      const id = typeof fields.id === 'string' ? fields.id : `node ${index + 1}`;
      return outlineNode(id, fields, { index, kind: 'own', inner: '' });
    });
    this.#byId = new Map(this.written.map((node) => [node.id, node]));
    for (const node of this.written) node.parent = this.#byId.get(node.fields.parent);
    this.#breakLoops();
    for (const node of resolved?.nodes ?? []) this.#addResolved(node.id, { ...node });
    for (const node of this.written) (node.parent?.children ?? this.roots).push(node);
  }

  get size(): number {
    return this.#byId.size;
  }

  find(id: string | undefined): OutlineNode | undefined {
    return this.#byId.get(id);
  }

  /** Ids that name nothing, as after an undo, are passed over. */
  findAll(ids: readonly string[]): OutlineNode[] {
    return ids.flatMap((id) => this.find(id) ?? []);
  }

  /** The written node that is this one, or that brings it in. */
  ownerOf(node: OutlineNode): OutlineNode {
    return this.written[node.index] ?? node;
  }

  /** Those of these nodes that no other of them carries, from the top of the tree down. */
  topmost(ids: readonly string[]): OutlineNode[] {
    const wanted = new Set(this.findAll(ids));
    return branchesOf(this.roots, (node) => !wanted.has(node)).filter((node) => wanted.has(node));
  }

  #breakLoops(): void {
    const seenFrom = new Map<OutlineNode, OutlineNode>();
    for (const start of this.written) {
      let node: OutlineNode | undefined = start;
      for (; node && !seenFrom.has(node); node = node.parent) seenFrom.set(node, start);
      if (node && seenFrom.get(node) === start) node.parent = undefined;
    }
  }

  #addResolved(id: string, fields: NodeFields): void {
    const slash = id.indexOf('/');
    const owner = this.find(slash < 0 ? id : id.slice(0, slash));
    if (!owner) return;
    if (slash < 0) {
      // Resolving leaves a group where an instance or a generator stood.
      owner.isGenerator = fields.type !== owner.type && owner.type !== 'instance';
      return;
    }
    const kind = owner.type === 'instance' ? 'instanced' : 'generated';
    const node = outlineNode(id, fields, { index: owner.index, kind, inner: id.slice(slash + 1) });
    node.parent = this.#byId.get(fields.parent);
    node.parent?.children.push(node);
    this.#byId.set(id, node);
  }
}

const outlines = new Memos<Outline>();

export function outlineOf(scene: OpenScene): Outline {
  const [written, resolved] = [writtenNodes(scene), scene.resolution.scene];
  return outlines.of(scene, [written, resolved], () => new Outline(written, resolved));
}

/** The selected nodes that are there. The last is the active one. */
export function selectedNodes(scene: OpenScene): OutlineNode[] {
  return outlineOf(scene).findAll(scene.viewing.selected);
}

/** The kinds of node that this scene may hold. */
export function nodeSchemas({ project, file }: OpenScene): Schema[] {
  return project.document(file)?.schema?.properties?.nodes?.items?.oneOf ?? [];
}

export function nodeSchema(scene: OpenScene, type: unknown): Schema | undefined {
  return nodeSchemas(scene).find((member) => memberTag(member) === type);
}

interface Definition {
  file: string;
  id: string;
  node: unknown;
}

/** Where a node is written: through instances and stand-ins, and for a generated node its generator. */
export function definitionOf({ project, file }: OpenScene, id: string): Definition {
  let found: Definition = { file, id, node: undefined };
  let home: string | undefined = file;
  for (const step of id.split('/')) {
    if (home === undefined) break;
    const node = listAt(project.document(home)?.source, 'nodes').find((each) => childOf(each, 'id') === step);
    found = { file: home, id: step, node };
    const source = sourceOf(node);
    home = source === undefined ? undefined : documentFile(folderOf(file), source);
  }
  return found;
}
