import type { ModelNode } from '../../../content/generated/types.ts';
import type { ModelFacts } from '../../../content/glb/model-facts.ts';
import type { NodeTransform } from '../../../content/glb/placement.ts';
import { hashValue } from '../../../content/hash.ts';
import type { SceneNode, SceneResolver } from '../../../content/resolve-scene.ts';
import type { Character } from '../generated/types.ts';

export const REQUIRED_CLIPS = ['idle', 'run', 'attack'];
export const OPTIONAL_CLIPS = ['stomp', 'throw', 'carry', 'carry-run'];

/** The first model node of a character's scene. */
export interface CharacterModel {
  node: ModelNode;
  /** The transforms from the scene's root down to it. */
  chain: NodeTransform[];
  /** The names that the game may ask its file for. */
  clips: string[];
}

function chainTo(node: SceneNode | undefined, nodes: readonly SceneNode[]): NodeTransform[] {
  if (!node) return [];
  const above = chainTo(
    nodes.find(({ id }) => id === node.parent),
    nodes,
  );
  return 'scale' in node
    ? [...above, { position: node.position, rotation: node.rotation, scale: node.scale }]
    : above;
}

/** Undefined for a character made of meshes alone, whose footprint is written by hand. */
export function modelOf(scenes: SceneResolver, character: Character): CharacterModel | undefined {
  const { nodes } = scenes.resolve(character.scene);
  const node = nodes.find((each) => each.type === 'model');
  if (!node) return undefined;
  const played = new Set([...REQUIRED_CLIPS, ...OPTIONAL_CLIPS, ...Object.keys(node.clips)]);
  const clips = new Set([...played].map((clip) => node.clips[clip] ?? clip));
  return { node, chain: chainTo(node, nodes), clips: [...clips].toSorted() };
}

/** A hash of all that a footprint depends on. */
export function sourceOf({ node, chain, clips }: CharacterModel, file: ModelFacts): string {
  return hashValue({
    file: file.hash,
    clips: clips.filter((clip) => file.clips.includes(clip)),
    chain,
    height: node.height,
  });
}
