import { Pause, Play, RotateCw, Settings2, Square, StepForward } from 'lucide';
import { folderOf } from '../../runtime/content/files.ts';
import { optionsSchema } from '../../runtime/sim/setup.ts';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { playLevel } from './play-level.ts';
import { editSetupOptions } from './setup-options.ts';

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
  enabled: ({ play: { game } }) => game !== undefined && optionsSchema(game) !== undefined,
  run: (editor) =>
    editSetupOptions(editor, (editor.play.game && optionsSchema(editor.play.game)?.schema) ?? {}),
};
