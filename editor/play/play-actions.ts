import {
  Crosshair,
  Download,
  FolderOpen,
  GitBranch,
  ListTree,
  Pause,
  Play,
  RotateCw,
  Settings2,
  Split,
  Square,
  StepForward,
} from 'lucide';
import type { IconNode } from 'lucide';
import { folderOf } from '../../runtime/content/files.ts';
import { chooseFiles } from '../../runtime/stage/choose-files.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { playLevel } from './play-level.ts';
import type { Looking } from './viewing.ts';

const isRunning = ({ play }: Editor): boolean => play.status !== undefined;
const hasFrame = ({ play }: Editor): boolean => play.frame !== undefined;

export const play: Action = {
  id: 'play.play',
  label: 'Play',
  icon: Play,
  shortcuts: ['F5', '$mod+Enter'],
  run({ play: session, project, selection, docks }) {
    const { status, frame, failure } = session;
    const wasFocused = document.activeElement;
    docks.show('game');
    // Making room for the panel moves the document in the page, which drops its focus.
    if (wasFocused instanceof HTMLElement && wasFocused.isConnected)
      wasFocused.focus({ preventScroll: true });
    else void docks.focus(selection.file ?? 'game');
    const folder = folderOf(selection.file ?? '');
    if (!frame && project.games.has(folder)) session.chooseGame(folder);
    if (!frame || failure || status?.outcome || status?.crash) session.restart();
    else session.setPaused(false);
  },
};

export const restart: Action = {
  id: 'play.restart',
  label: 'Restart',
  icon: RotateCw,
  shortcuts: ['Shift+F5', '$mod+Shift+Enter'],
  enabled: hasFrame,
  run: (editor) => editor.play.restart(),
};

export const playActions: Action[] = [
  play,
  playLevel,
  {
    id: 'play.pause',
    label: 'Pause',
    icon: Pause,
    shortcuts: ['F7'],
    enabled: isRunning,
    isOn: (editor) => editor.play.status?.paused ?? false,
    run: (editor) => editor.play.setPaused(!editor.play.status?.paused),
  },
  {
    id: 'play.step',
    label: 'Step one tick',
    icon: StepForward,
    shortcuts: ['F10', '$mod+Period'],
    enabled: isRunning,
    run: (editor) => editor.play.step(),
  },
  restart,
  {
    id: 'play.stop',
    label: 'Stop',
    icon: Square,
    shortcuts: ['F8'],
    enabled: hasFrame,
    run: (editor) => editor.play.stop(),
  },
];

export const setupOptions: Action = {
  id: 'play.options',
  label: 'Setup options…',
  icon: Settings2,
  enabled: (editor) => editor.play.catalogOf() !== undefined,
  run: async (editor) => (await import('./setup-options.ts')).editSetupOptions(editor),
};

export const goOn: Action = {
  id: 'play.go-on',
  label: 'Go on from here',
  icon: GitBranch,
  enabled: ({ play: { status } }) => status !== undefined && status.tick < status.endTick,
  async run(editor) {
    editor.play.preview?.goOn();
    await editor.docks.focus('game');
  },
};

function drawerAction(
  drawer: Looking['drawer'],
  label: string,
  icon: IconNode,
  load: () => Promise<unknown>,
): Action {
  const isOn = (editor: Editor): boolean => editor.play.looking.drawer === drawer;
  return {
    id: `play.${drawer}`,
    label,
    icon,
    enabled: isRunning,
    isOn,
    async run(editor) {
      await load();
      editor.docks.show('game');
      editor.play.look({ drawer: isOn(editor) ? undefined : drawer });
    },
  };
}

export const whatIf = drawerAction(
  'what-if',
  'What if: the same commands under the edited content',
  Split,
  () => import('./what-if-view.ts'),
);
export const remote = drawerAction(
  'remote',
  'Remote: the live state',
  ListTree,
  () => import('./remote-view.ts'),
);

export const pickThing: Action = {
  id: 'play.pick',
  label: 'Pick a thing in the game',
  icon: Crosshair,
  enabled: isRunning,
  isOn: (editor) => editor.play.looking.isPicking ?? false,
  run: (editor) => editor.play.look({ isPicking: !editor.play.looking.isPicking }),
};

export const openReplay: Action = {
  id: 'play.open-replay',
  label: 'Open a replay…',
  icon: FolderOpen,
  async run(editor) {
    const [file] = await chooseFiles({ accept: '.json' });
    if (file) await (await import('./replay-files.ts')).openReplayFile(editor, file);
  },
};

export const saveReplay: Action = {
  id: 'play.save-replay',
  label: 'Save the replay',
  icon: Download,
  enabled: isRunning,
  run: async (editor) => (await import('./replay-files.ts')).saveReplayFile(editor),
};

export const runActions: Action[][] = [
  [setupOptions],
  [goOn, whatIf, remote, pickThing],
  [openReplay, saveReplay],
];
