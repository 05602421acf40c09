import {
  Box,
  Camera,
  Clapperboard,
  CloudSun,
  Crosshair,
  Dices,
  Group,
  Image,
  PersonStanding,
  Shapes,
  Sparkles,
  Sun,
  Type,
} from 'lucide';
import type { IconNode } from 'lucide';
import { childOf } from '../../../runtime/content/pointer.ts';
import { GAME_NODE_ICONS } from '../../games/node-icons.ts';
import type { OpenScene } from '../open-scene.ts';
import { definitionOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';

const COMMON = new Map<unknown, IconNode>([
  ['group', Group],
  ['mesh', Box],
  ['model', PersonStanding],
  ['text', Type],
  ['image', Image],
  ['instance', Clapperboard],
  ['light', Sun],
  ['camera', Camera],
  ['environment', CloudSun],
  ['particles', Sparkles],
  ['marker', Crosshair],
]);

export function typeIcon(type: string): IconNode {
  return COMMON.get(type) ?? GAME_NODE_ICONS.get(type) ?? (type.endsWith('generator') ? Dices : Shapes);
}

/** Resolving makes a group of an instance inside an instance, so its source is asked. */
export function shownType(scene: OpenScene, { id, kind, type }: OutlineNode): string {
  const isInstance =
    kind !== 'own' && type === 'group' && childOf(definitionOf(scene, id).node, 'type') === 'instance';
  return isInstance ? 'instance' : type;
}
