import {
  ArrowDown,
  ArrowUp,
  Clapperboard,
  ClipboardCopy,
  ClipboardPaste,
  CookingPot,
  CopyPlus,
  Eye,
  FileOutput,
  IndentDecrease,
  IndentIncrease,
  Link,
  ListTree,
  Lock,
  MapPlus,
  PackageOpen,
  PencilLine,
  Plus,
  RotateCcw,
  Scissors,
  Trash2,
} from 'lucide';
import type { IconNode } from 'lucide';
import type { Action } from '../../shell/action.ts';
import { canHide, overridesOf } from '../edits/change-nodes.ts';
import type { Nudge } from '../edits/move-nodes.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf, selectedNodes } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { clipboard } from './clipboard.ts';
import type { CommandName } from './scene-commands.ts';
import { sourceBehind } from './source-behind.ts';

type Condition = (nodes: readonly OutlineNode[], scene: OpenScene) => boolean;

const always: Condition = () => true;
const some: Condition = (nodes) => nodes.length > 0;
const one: Condition = (nodes) => nodes.length === 1;
const hasGenerator: Condition = (_, scene) => outlineOf(scene).written.some(({ isGenerator }) => isGenerator);

/** The commands need three's maths, so they load with the first scene and not with the editor. */
function sceneAction(
  name: CommandName,
  label: string,
  icon: IconNode,
  isPossible: Condition,
  ...shortcuts: string[]
): Action {
  return {
    id: `scene.${name}`,
    label,
    icon,
    scope: 'scene',
    shortcuts: shortcuts.length > 0 ? shortcuts : undefined,
    enabled: ({ scenes: { current } }) =>
      current !== undefined && isPossible(selectedNodes(current), current),
    async run(editor) {
      const scene = editor.scenes.current;
      const { COMMANDS } = await import('./scene-commands.ts');
      if (scene) await COMMANDS[name]({ editor, scene, ids: selectedNodes(scene).map(({ id }) => id) });
    },
  };
}

function nudge(way: Nudge, label: string, icon: IconNode, key: string): Action {
  return sceneAction(way, label, icon, some, `$mod+${key}`);
}

export const addNode = sceneAction('add', 'Add node…', Plus, always, '$mod+A', 'Insert');
export const instanceScene = sceneAction(
  'instance',
  'Instance a scene…',
  Link,
  always,
  '$mod+Shift+A',
  'Shift+Insert',
);
export const bake = sceneAction('bake', 'Bake', CookingPot, hasGenerator);

export const openSource = sceneAction(
  'source',
  'Open the source scene',
  Clapperboard,
  (nodes, scene) => nodes.length === 1 && sourceBehind(scene, nodes[0]) !== undefined,
);

export const revertOverrides = sceneAction('revert', 'Revert overrides', RotateCcw, (nodes, scene) =>
  nodes.some((node) => overridesOf(scene, node).length > 0),
);

export const makeLocal = sceneAction(
  'local',
  'Make local',
  PackageOpen,
  (nodes) => nodes.length === 1 && nodes[0]?.type === 'instance',
);

export const sceneActions: readonly (readonly Action[])[] = [
  [addNode, instanceScene],
  [
    sceneAction('cut', 'Cut nodes', Scissors, some, '$mod+X'),
    sceneAction('copy', 'Copy nodes', ClipboardCopy, some, '$mod+C'),
    sceneAction('paste', 'Paste nodes', ClipboardPaste, () => clipboard.clipping !== undefined, '$mod+V'),
    sceneAction('duplicate', 'Duplicate nodes', CopyPlus, some, '$mod+D'),
    sceneAction('rename', 'Rename node', PencilLine, one, 'F2'),
    sceneAction('delete', 'Delete nodes', Trash2, some, 'Delete', '$mod+Backspace'),
  ],
  [
    nudge('up', 'Move nodes up', ArrowUp, 'ArrowUp'),
    nudge('down', 'Move nodes down', ArrowDown, 'ArrowDown'),
    nudge('in', 'Move into the node above', IndentIncrease, 'ArrowRight'),
    nudge('out', 'Move out of the parent', IndentDecrease, 'ArrowLeft'),
    sceneAction('reparent', 'Reparent…', ListTree, some),
  ],
  [
    sceneAction(
      'hide',
      'Hide or show',
      Eye,
      (nodes, scene) => nodes.some((node) => canHide(scene, node)),
      'KeyH',
    ),
    sceneAction('lock', 'Lock or unlock', Lock, some, 'KeyL', '$mod+L'),
  ],
  [sceneAction('branch', 'Save branch as a scene…', FileOutput, one), openSource, makeLocal, revertOverrides],
  [bake, sceneAction('bake-level', 'Bake as a new level…', MapPlus, hasGenerator)],
];
