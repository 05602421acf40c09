import { Axis3d, Focus, Magnet, MousePointer2, Move, RotateCw, Scaling } from 'lucide';
import type { IconNode } from 'lucide';
import type { Action } from '../../shell/action.ts';
import type { Editor } from '../../shell/editor.ts';
import { changeSettings, settings, shownViewports } from './settings.ts';
import type { Mode, ViewportControls } from './settings.ts';

function viewportOf({ selection }: Editor): ViewportControls | undefined {
  return shownViewports.get(selection.file ?? '');
}

const inViewport = { scope: 'scene', enabled: (editor: Editor) => viewportOf(editor) !== undefined } as const;

function modeAction(mode: Mode, label: string, icon: IconNode, key: string): Action {
  return {
    ...inViewport,
    id: `viewport.${mode}`,
    label,
    icon,
    shortcuts: [key],
    isOn: (editor) => settings.mode === mode && !viewportOf(editor)?.hasBrush,
    run: () => changeSettings({ mode, brush: undefined }),
  };
}

function viewAction(
  id: string,
  label: string,
  digit: number,
  run: (viewport: ViewportControls) => void,
): Action {
  return {
    ...inViewport,
    id: `viewport.${id}`,
    label,
    shortcuts: [`Digit${digit}`, `Numpad${digit}`],
    run(editor) {
      const viewport = viewportOf(editor);
      if (viewport) run(viewport);
    },
  };
}

export const modeActions: readonly Action[] = [
  modeAction('select', 'Select mode', MousePointer2, 'KeyQ'),
  modeAction('move', 'Move mode', Move, 'KeyW'),
  modeAction('rotate', 'Rotate mode', RotateCw, 'KeyE'),
  modeAction('scale', 'Scale mode', Scaling, 'KeyR'),
];

export const gizmoActions: readonly Action[] = [
  {
    ...inViewport,
    id: 'viewport.local',
    label: 'Local space',
    icon: Axis3d,
    shortcuts: ['KeyT'],
    isOn: () => settings.isLocal,
    run: () => changeSettings({ isLocal: !settings.isLocal }),
  },
  {
    ...inViewport,
    id: 'viewport.snap',
    label: 'Snap',
    icon: Magnet,
    shortcuts: ['KeyY'],
    isOn: () => settings.snaps,
    run: () => changeSettings({ snaps: !settings.snaps }),
  },
];

export const cameraActions: readonly Action[] = [
  {
    ...inViewport,
    id: 'viewport.frame',
    label: 'Frame the selection',
    icon: Focus,
    shortcuts: ['KeyF'],
    run: (editor) => viewportOf(editor)?.frameSelection(),
  },
  viewAction('front', 'Front view', 1, (viewport) => viewport.lookFrom('front')),
  viewAction('right', 'Right view', 3, (viewport) => viewport.lookFrom('right')),
  viewAction('top', 'Top view', 7, (viewport) => viewport.lookFrom('top')),
  viewAction('opposite', 'Opposite view', 9, (viewport) => viewport.lookFrom('opposite')),
  viewAction('projection', 'Perspective or orthographic', 5, (viewport) => viewport.toggleProjection()),
];
