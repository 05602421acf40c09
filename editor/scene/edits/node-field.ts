// The selected nodes as one field, so that the inspector's form edits nodes and overrides alike.
import { documentFile, folderOf } from '../../../runtime/content/files.ts';
import { childOf, listAt, toPath } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import type { Target } from '../../project/edits/field-target.ts';
import { Field, sameValue } from '../../project/edits/field.ts';
import type { Edit } from '../../project/project.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { nodeSchema, outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { refuseLoops } from './containment.ts';
import { naming } from './own-nodes.ts';
import { followAddresses } from './unpack.ts';
import { overrideOf, writeFields } from './write-fields.ts';

type Properties = Record<string, Schema>;
type Open = (file: string) => OpenScene;

/** The steps of `nodes/3/overrides/0`. */
const OVERRIDE_DEPTH = 4;

function propertiesOf(scene: OpenScene, { kind, type }: OutlineNode): Properties {
  const own = nodeSchema(scene, type)?.properties ?? {};
  if (kind === 'own') return own;
  const overridable = nodeSchema(scene, 'instance')?.properties?.overrides?.items?.properties ?? {};
  return Object.fromEntries(
    Object.entries(overridable).flatMap(([key, schema]) => {
      // A group has no colour of its own, but an override may give it one for what it carries.
      const shown = own[key] ?? (type === 'group' && key === 'color' ? schema : undefined);
      return shown ? [[key, shown]] : [];
    }),
  );
}

/** The fields that all of these nodes have, with the same meaning. */
function sharedProperties(scene: OpenScene, nodes: readonly OutlineNode[]): Properties {
  const kinds = new Map(nodes.map((node) => [`${node.kind} ${node.type}`, node]));
  const [first = {}, ...others] = [...kinds.values()].map((node) => propertiesOf(scene, node));
  const rule = (schema: Schema | undefined): Schema => ({ ...schema, description: '' });
  return Object.fromEntries(
    Object.entries(first).filter(([key, schema]) =>
      others.every((other) => sameValue(rule(other[key]), rule(schema))),
    ),
  );
}

function overrideTarget(scene: OpenScene, node: OutlineNode, open: Open): Target {
  const { fields: instance } = outlineOf(scene).ownerOf(node);
  const at = listAt(instance, 'overrides').findLastIndex(
    (override) => childOf(override, 'node') === node.inner,
  );
  const source = open(documentFile(folderOf(scene.file), String(instance.scene)));
  return {
    path: ['nodes', node.index, 'overrides', at < 0 ? node.inner : at],
    written: overrideOf(scene, node),
    value: node.fields,
    saved: outlineOf(source).find(node.inner)?.fields,
    isOverride: true,
  };
}

/** What an edit of a node's field, or of one part of a vector there, makes of that field. */
function overriding({ fields }: OutlineNode, edit: Edit): NodeFields {
  const [key = '', part] = edit.path.slice(OVERRIDE_DEPTH);
  const [old, value] = [fields[key], edit.op === 'set' ? edit.value : undefined];
  const isPart = part !== undefined && value !== undefined && Array.isArray(old);
  return { [key]: isPart ? old.with(Number(part), value) : value };
}

/** The node as it would be, as far as the scene that it brings in goes. */
function afterEdit({ fields }: OutlineNode, edit: Edit): unknown {
  const [key, ...below] = edit.path.slice(2);
  if (edit.op !== 'set' || below.length > 0) return undefined;
  return key === undefined ? edit.value : { type: fields.type, [key]: edit.value };
}

/** A parent is changed in the tree and an override on its node, so the form has them only to mend a fault. */
function withoutPlumbing({ project, file }: OpenScene, schema: Schema): Schema {
  const faulty = new Set(project.problemsIn(file).map(({ pointer }) => toPath(pointer)[2]));
  const hidden = ['parent', 'overrides'].filter((key) => !faulty.has(key));
  const hide = (member: Schema): Schema => {
    const entries = Object.entries(member.properties ?? {}).map(([key, inner]): [string, Schema] => [
      key,
      hidden.includes(key) ? { ...inner, 'x-widget': 'hidden' } : inner,
    ]);
    return { ...member, properties: Object.fromEntries(entries) };
  };
  return schema.oneOf ? { ...schema, oneOf: schema.oneOf.map(hide) } : hide(schema);
}

function placeKey(path: Path, depth: number): string {
  return JSON.stringify(path.slice(0, depth));
}

/** For nodes of the scene's own and nodes inside its instances, of any types. Generated nodes have no fields to edit. */
export function nodeField(scene: OpenScene, nodes: readonly OutlineNode[], open: Open): Field {
  const { project, file } = scene;
  const list = Field.root(project, file).child('nodes');
  const targets = nodes.map((node): Target => {
    const { fields, index, kind } = node;
    return kind === 'own'
      ? { path: ['nodes', index], written: fields, value: fields, saved: list.child(index).savedValue }
      : overrideTarget(scene, node, open);
  });
  const written = (edits: readonly Edit[]): Edit[] => {
    const byPlace = new Map(targets.map(({ path }, at) => [placeKey(path, OVERRIDE_DEPTH), nodes[at]]));
    const sorted = edits.map((edit) => {
      const inside = byPlace.get(placeKey(edit.path, OVERRIDE_DEPTH));
      return { edit, node: inside ?? byPlace.get(placeKey(edit.path, 2)) };
    });
    const own = sorted.flatMap(({ edit, node }) => (node?.kind === 'own' ? [{ edit, node }] : []));
    refuseLoops(
      scene,
      own.map(({ edit, node }) => afterEdit(node, edit)),
    );
    const overrides = sorted.flatMap(({ edit, node }) =>
      node?.kind === 'instanced' ? [[node, overriding(node, edit)] as const] : [],
    );
    return [...own.map(({ edit }) => edit), ...writeFields(scene, overrides)];
  };

  const [first] = nodes;
  const isAlike = nodes.every(({ kind, type }) => kind === 'own' && type === first?.type);
  const required = [...new Set(nodes.map(({ type }) => type))].flatMap(
    (type) => nodeSchema(scene, type)?.required ?? [],
  );
  const schema: Schema = isAlike
    ? (list.schema.items ?? {})
    : { type: 'object', title: 'Nodes', required, properties: sharedProperties(scene, nodes) };
  return Field.kept(project, file, withoutPlumbing(scene, schema), targets, {
    subject: naming(nodes),
    commit: (label, edits, gesture) => project.edit(label, written(edits), gesture),
    renamed: (id) =>
      followAddresses(scene, (address) =>
        `${address}/`.startsWith(`${first?.id}/`) ? id + address.slice(first?.id.length) : address,
      ),
  });
}
