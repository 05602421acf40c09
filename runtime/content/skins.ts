import type { Catalog } from './catalog.ts';
import type { GroupNode, Skin } from './generated/types.ts';
import { sceneDocument } from './resolve-scene.ts';
import type { AnyScene } from './resolve-scene.ts';

export function skinsOf(catalog: Catalog): ReadonlyMap<string, Skin> {
  return catalog.rows('skin', 'skins');
}

/** The first stands in for one that content lacks. Undefined in a game without skins. */
export function skinOf(catalog: Catalog, id = ''): Skin | undefined {
  const skins = skinsOf(catalog);
  return skins.get(id) ?? skins.values().next().value;
}

export function skinAfter(catalog: Catalog, id: string | undefined): Skin | undefined {
  const skins = [...skinsOf(catalog).values()];
  return skins.find((_, index) => skins.at(index - 1) === skinOf(catalog, id));
}

/** No written id has a space, so these clash with none. */
function group(id: string, visible: boolean): GroupNode {
  return {
    id: `skin ${id}`,
    type: 'group',
    position: [0, 0, 0],
    rotation: [0, 0, 0],
    scale: [1, 1, 1],
    visible,
  };
}

/** What a prop replaces is hidden, not removed, as overrides and clips may name its nodes. */
function withProp(host: AnyScene, { scene, replaces }: Skin['props'][number], index: number): AnyScene {
  const holder = group(`holder ${index}`, !replaces);
  const own = host.nodes.map((node) => ({ ...node, parent: node.parent ?? holder.id }));
  const prop = { ...group(`prop ${index}`, true), type: 'instance', scene, overrides: [] };
  return Object.assign({}, host, { nodes: [holder, ...own, prop] });
}

/** The catalog with a skin's props in its scenes. It is for drawing: no rule may read it. */
export function withProps(catalog: Catalog, { props }: Skin): Catalog {
  const changed: Record<string, AnyScene> = {};
  for (const [index, prop] of props.entries()) {
    // A live edit may take a scene away a moment before the skin follows.
    if (!catalog.find(prop.on) || !catalog.find(prop.scene)) continue;
    changed[prop.on] = withProp(changed[prop.on] ?? sceneDocument(catalog, prop.on), prop, index);
  }
  return props.length > 0 ? catalog.with(changed) : catalog;
}
