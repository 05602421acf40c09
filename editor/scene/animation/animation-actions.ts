import {
  Clapperboard,
  ClipboardPaste,
  Copy,
  CopyPlus,
  DiamondPlus,
  KeyRound,
  ListPlus,
  Magnet,
  MoveHorizontal,
  PencilLine,
  Play,
  Plus,
  Repeat,
  Scan,
  Scissors,
  Square,
  StepBack,
  StepForward,
  Trash2,
  ZoomIn,
  ZoomOut,
} from 'lucide';
import type { Action } from '../../shell/action.ts';
import type { Editor } from '../../shell/editor.ts';
import type { Animator } from './animator.ts';
import { currentAnimator } from './animators.ts';
import type * as Commands from './commands.ts';

export const ZOOM_STEP = 1.5;

interface Command extends Pick<Action, 'label' | 'icon' | 'shortcuts' | 'scope' | 'isOn'> {
  /** Without it, any open scene will do. */
  needs?(animator: Animator): unknown;
  run(commands: typeof Commands, animator: Animator, editor: Editor): unknown;
}

const aClip = ({ clip }: Animator): unknown => clip;
const ownClip = ({ place }: Animator): unknown => place;
const aTrack = ({ tracks, row }: Animator): unknown => tracks[row];
const chosenKeys = ({ hasChosen }: Animator): unknown => hasChosen;

/** The commands sample curves with three, so they are loaded with the dock. */
function action(id: string, { needs, run, ...shown }: Command): Action {
  return {
    id: `animation.${id}`,
    scope: 'animation',
    ...shown,
    enabled(editor) {
      const animator = currentAnimator(editor);
      return needs ? Boolean(animator && needs(animator)) : editor.scenes.current !== undefined;
    },
    async run(editor) {
      const { current } = editor.scenes;
      editor.docks.show('animation');
      const commands = await import('./commands.ts');
      if (current) await run(commands, commands.animatorOf(current), editor);
    },
  };
}

export const clipActions = {
  pick: action('pick', {
    label: 'Choose a clip…',
    icon: Clapperboard,
    shortcuts: ['C'],
    needs: aClip,
    run: (commands, animator) => commands.pickClip(animator),
  }),
  add: action('add', {
    label: 'New clip…',
    icon: Plus,
    shortcuts: ['N'],
    async run(commands, animator, { docks }) {
      // The button that offered the first clip is gone by now.
      if (await commands.addClip(animator)) await docks.focus('animation');
    },
  }),
  rename: action('rename', {
    label: 'Rename clip…',
    icon: PencilLine,
    shortcuts: ['F2'],
    needs: ownClip,
    run: (commands, animator) => commands.renameClip(animator),
  }),
  duplicate: action('duplicate', {
    label: 'Duplicate clip',
    icon: CopyPlus,
    needs: ownClip,
    run: (commands, animator) => commands.duplicateClip(animator),
  }),
  stretch: action('stretch', {
    label: 'Stretch clip…',
    icon: MoveHorizontal,
    needs: ownClip,
    run: (commands, animator) => commands.stretchClip(animator),
  }),
  loop: action('loop', {
    label: 'Loop clip',
    icon: Repeat,
    shortcuts: ['L'],
    needs: ownClip,
    isOn(editor) {
      const clip = currentAnimator(editor)?.clip;
      return (clip?.own?.clip ?? clip)?.loop ?? false;
    },
    run: (commands, animator) => commands.toggleLoop(animator),
  }),
  delete: action('delete', {
    label: 'Delete clip',
    icon: Trash2,
    needs: ownClip,
    run: (commands, animator) => commands.deleteClip(animator),
  }),
};

export const playheadActions = {
  play: action('play', {
    label: 'Play or pause clip',
    icon: Play,
    shortcuts: ['D'],
    needs: aClip,
    run: (commands, animator) => commands.togglePlay(animator),
  }),
  stop: action('stop', {
    label: 'Stop showing clip',
    icon: Square,
    shortcuts: ['S'],
    needs: ({ isPosing }) => isPosing,
    run: (_, animator) => animator.leave(),
  }),
  back: action('back', {
    label: 'Step clip back',
    icon: StepBack,
    shortcuts: ['$mod+ArrowLeft', 'Comma'],
    needs: aClip,
    run: (commands, animator) => commands.step(animator, -1),
  }),
  on: action('on', {
    label: 'Step clip forward',
    icon: StepForward,
    shortcuts: ['$mod+ArrowRight', 'Period'],
    needs: aClip,
    run: (commands, animator) => commands.step(animator, 1),
  }),
};

export const trackActions = {
  // With no scope, because nodes are selected in the tree and in the viewport.
  keyNodes: action('key-nodes', {
    label: 'Key the selected nodes',
    icon: KeyRound,
    shortcuts: ['Alt+KeyK'],
    scope: undefined,
    needs: aClip,
    run: (commands, animator) => commands.keySelectedNodes(animator),
  }),
  add: action('add-track', {
    label: 'Add track…',
    icon: ListPlus,
    shortcuts: ['T'],
    needs: aClip,
    run: (commands, animator) => commands.addTrack(animator),
  }),
  addKey: action('add-key', {
    label: 'Add key at the playhead',
    icon: DiamondPlus,
    shortcuts: ['K', 'Insert'],
    needs: aTrack,
    run: (commands, animator) => commands.addKey(animator),
  }),
  delete: action('delete-track', {
    label: 'Delete track',
    icon: Trash2,
    shortcuts: ['Shift+Delete'],
    needs: aTrack,
    run: (commands, animator) => commands.deleteTrack(animator),
  }),
};

export const keyActions = {
  cut: action('cut-keys', {
    label: 'Cut keys',
    icon: Scissors,
    shortcuts: ['$mod+X'],
    needs: chosenKeys,
    run: (commands, animator) => commands.cutKeys(animator),
  }),
  copy: action('copy-keys', {
    label: 'Copy keys',
    icon: Copy,
    shortcuts: ['$mod+C'],
    needs: chosenKeys,
    run: (commands, animator) => commands.copyKeys(animator),
  }),
  paste: action('paste-keys', {
    label: 'Paste keys',
    icon: ClipboardPaste,
    shortcuts: ['$mod+V'],
    needs: aClip,
    run: (commands, animator) => commands.pasteKeys(animator),
  }),
  duplicate: action('duplicate-keys', {
    label: 'Duplicate keys',
    icon: CopyPlus,
    shortcuts: ['$mod+D'],
    needs: chosenKeys,
    run: (commands, animator) => commands.duplicateKeys(animator),
  }),
  delete: action('delete-keys', {
    label: 'Delete keys',
    icon: Trash2,
    shortcuts: ['Delete', 'Backspace'],
    needs: chosenKeys,
    run: (commands, animator) => commands.deleteKeys(animator),
  }),
};

/** These are in the palette and have keys, and would crowd a menu. */
export const timelineActions = {
  all: action('all-keys', {
    label: 'Select all keys',
    shortcuts: ['$mod+A'],
    needs: aTrack,
    run: (commands, animator) => commands.chooseAll(animator),
  }),
  earlier: action('keys-earlier', {
    label: 'Move keys earlier',
    shortcuts: ['Alt+ArrowLeft'],
    needs: chosenKeys,
    run: (commands, animator) => commands.nudgeKeys(animator, -1),
  }),
  later: action('keys-later', {
    label: 'Move keys later',
    shortcuts: ['Alt+ArrowRight'],
    needs: chosenKeys,
    run: (commands, animator) => commands.nudgeKeys(animator, 1),
  }),
  snap: action('snap', {
    label: 'Snap time',
    icon: Magnet,
    shortcuts: ['Y'],
    needs: aClip,
    isOn: (editor) => currentAnimator(editor)?.isSnapping ?? false,
    run: (_, animator) => animator.adjust({ isSnapping: !animator.isSnapping }),
  }),
  zoomOut: action('zoom-out', {
    label: 'Zoom timeline out',
    icon: ZoomOut,
    shortcuts: ['-'],
    needs: aClip,
    run: (_, animator) => animator.zoom(1 / ZOOM_STEP),
  }),
  zoomIn: action('zoom-in', {
    label: 'Zoom timeline in',
    icon: ZoomIn,
    shortcuts: ['=', 'NumpadAdd'],
    needs: aClip,
    run: (_, animator) => animator.zoom(ZOOM_STEP),
  }),
  fit: action('fit', {
    label: 'Fit clip in the timeline',
    icon: Scan,
    shortcuts: ['F'],
    needs: aClip,
    run: (_, animator) => animator.zoom(),
  }),
};

/** The dock's own menu. */
export const ANIMATION_MENU: Action[][] = [clipActions, playheadActions, trackActions, keyActions].map(
  (group) => Object.values(group),
);
