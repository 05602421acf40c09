import type { Catalog } from '../../../content/catalog.ts';
import { sceneDocument, SceneResolver } from '../../../content/resolve-scene.ts';
import type { SceneNode } from '../../../content/resolve-scene.ts';
import { generate } from './graveyard.ts';

const OWN_TYPES = new Set<SceneNode['type']>(['lawn', 'grave', 'plant', 'graveyard-generator']);

function isScenery(catalog: Catalog, name: string): boolean {
  const reached = new Set([name]);
  for (const scene of reached) {
    for (const node of sceneDocument(catalog, scene).nodes) {
      if (OWN_TYPES.has(node.type)) return false;
      if (node.type === 'instance') reached.add(node.scene);
    }
  }
  return true;
}

/** A scene's nodes as the rules need them. A backdrop has a thousand that they do not, so it is left folded. */
export function lawnNodes(catalog: Catalog, name: string, seed: string): readonly SceneNode[] {
  const scene = sceneDocument(catalog, name);
  const nodes = scene.nodes.map((node) =>
    node.type === 'instance' && isScenery(catalog, node.scene) ? { ...node, type: 'group' } : node,
  );
  const folded = Object.assign({}, scene, { nodes, clips: [] });
  return new SceneResolver(catalog, { seed, generate }).resolveVariant(name, folded).nodes;
}
