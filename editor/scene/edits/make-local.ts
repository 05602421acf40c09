import { documentFile, folderOf } from '../../../runtime/content/files.ts';
import { childOf, isRecord, listAt } from '../../../runtime/content/pointer.ts';
import { Refused } from '../../project/refused.ts';
import type { NodeFields } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import { branchesOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { adoptClips, clipsWith, writtenClips } from './adopt-clips.ts';
import { ownNode } from './own-nodes.ts';
import { followAddresses, unpack } from './unpack.ts';

/** Fields by the address of their node. */
type Overrides = Map<string, NodeFields>;

function addOverride(overrides: Overrides, node: unknown, fields: NodeFields): void {
  overrides.set(String(node), { ...overrides.get(String(node)), ...fields });
}

function overridesIn(instance: NodeFields): Overrides {
  const overrides: Overrides = new Map();
  for (const { node, ...fields } of listAt(instance, 'overrides').filter(isRecord))
    addOverride(overrides, node, fields);
  return overrides;
}

/** A written group has no colour, so one that an override gave it goes to the meshes and texts that showed it. */
function handDownColors(instance: OutlineNode, overrides: Overrides): void {
  const isPainted = ({ type }: OutlineNode): boolean =>
    type === 'mesh' || type === 'text' || type === 'particles';
  const passesOn = (node: OutlineNode): boolean =>
    !isPainted(node) && (node.type !== 'group' || node.fields.color === undefined);
  for (const { type, index, inner, children } of branchesOf(instance.children)) {
    const color = overrides.get(inner)?.color;
    if (type !== 'group' || index !== instance.index || inner.includes('/') || color === undefined) continue;
    for (const node of branchesOf(children, passesOn))
      if (isPainted(node) && node.fields.color === undefined) addOverride(overrides, node.inner, { color });
  }
}

function withOverrides(node: NodeFields, overrides: Overrides): NodeFields {
  const prefix = `${String(node.id)}/`;
  const inside = overridesIn(node);
  for (const [address, fields] of overrides)
    if (address.startsWith(prefix)) addOverride(inside, address.slice(prefix.length), fields);
  if (inside.size > 0 && node.type !== 'instance') {
    throw new Refused(
      `An override reaches inside ${String(node.id)}, which is no instance. Revert it first.`,
    );
  }
  const list = [...inside].map(([address, fields]) => ({ node: address, ...fields }));
  return { ...node, ...overrides.get(String(node.id)), overrides: list };
}

function timingOf(clip: unknown): string {
  const ends = listAt(clip, 'tracks').map((track) => Number(childOf(listAt(track, 'keys').at(-1), 'time')));
  return childOf(clip, 'loop') === true ? `every ${Math.max(...ends)}` : 'once';
}

/**
 * Replaces an instance with a copy of its source's nodes and clips, its overrides applied. Instances inside it stay
 * instances. Gives the ids of the clips that looped at a length of their own, and now share one with the scene's.
 */
export function makeLocal(scene: OpenScene, id: string): string[] {
  const instance = ownNode(scene, id);
  if (instance.type !== 'instance') throw new Refused(`${instance.label} is not an instance.`);
  const { fault } = scene.resolution;
  if (fault !== undefined) throw new Refused(fault);
  const source = documentFile(folderOf(scene.file), String(instance.fields.scene));
  const overrides = overridesIn(instance.fields);
  handDownColors(instance, overrides);
  const nodes = listAt(scene.project.document(source)?.source, 'nodes').filter(isRecord);
  const { edits, forward } = unpack(
    scene,
    new Map([[instance, nodes.map((node) => withOverrides(node, overrides))]]),
  );

  const ownClips = new Map(writtenClips(scene, scene.file).map((clip) => [childOf(clip, 'id'), clip]));
  const clips = clipsWith(writtenClips(scene, source), (node, property, clip) => {
    // The scene's own track has always won over the instance's.
    const isOutdone = listAt(ownClips.get(clip), 'tracks').some(
      (track) => childOf(track, 'node') === `${id}/${node}` && childOf(track, 'property') === property,
    );
    return isOutdone ? undefined : forward(`${id}/${node}`);
  });
  scene.project.edit(`Make ${instance.label} local`, [...edits, ...adoptClips(scene, clips)]);
  followAddresses(scene, forward);
  return clips
    .filter((clip) => ownClips.has(clip.id) && timingOf(ownClips.get(clip.id)) !== timingOf(clip))
    .map((clip) => String(clip.id));
}
