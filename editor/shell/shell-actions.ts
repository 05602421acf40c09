import {
  Braces,
  FileText,
  LayoutDashboard,
  Maximize2,
  Monitor,
  Moon,
  Redo2,
  Sun,
  SunMoon,
  Undo2,
  X,
} from 'lucide';
import type { Action } from './action.ts';
import { arrangePanelActions } from './arrange-actions.ts';
import { isPanelId, PANELS } from './panels.ts';
import type { PanelId } from './panels.ts';
import { chooseTheme, isDark } from './theme.ts';

export const undo: Action = {
  id: 'history.undo',
  label: 'Undo',
  icon: Undo2,
  shortcuts: ['$mod+Z'],
  yieldsToTyping: true,
  enabled: ({ project }) => project.history.position > 0,
  run: ({ project }) => project.undo(),
};

export const redo: Action = {
  id: 'history.redo',
  label: 'Redo',
  icon: Redo2,
  shortcuts: ['$mod+Shift+Z', '$mod+Y'],
  yieldsToTyping: true,
  enabled: ({ project }) => project.history.position < project.history.labels.length,
  run: ({ project }) => project.redo(),
};

export const openMenu: Action = {
  id: 'shell.menu',
  label: 'Menu of the focused item',
  shortcuts: ['Shift+F10'],
  run: () =>
    document.activeElement?.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
};

export const switchTheme: Action = {
  id: 'theme.switch',
  label: 'Switch between dark and light',
  icon: SunMoon,
  run: () => chooseTheme(isDark() ? 'light' : 'dark'),
};

export const themeActions: Action[] = [
  { id: 'theme.dark', label: 'Dark theme', icon: Moon, run: () => chooseTheme('dark') },
  { id: 'theme.light', label: 'Light theme', icon: Sun, run: () => chooseTheme('light') },
  { id: 'theme.system', label: 'Theme of the system', icon: Monitor, run: () => chooseTheme('system') },
];

function goTo(id: PanelId, digit?: number): Action {
  const { title, icon } = PANELS[id];
  const shortcuts = digit === undefined ? undefined : [`Alt+Shift+Digit${digit}`];
  return { id: `dock.${id}`, label: `Go to ${title}`, icon, shortcuts, run: ({ docks }) => docks.focus(id) };
}

export const dockActions: Action[] = [
  goTo('files', 1),
  {
    id: 'dock.document',
    label: 'Go to the document',
    icon: FileText,
    shortcuts: ['Alt+Shift+Digit2'],
    run: ({ docks, selection }) => docks.focus(selection.file ?? 'welcome'),
  },
  goTo('inspector', 3),
  goTo('problems', 4),
  goTo('game', 5),
  goTo('scene', 6),
  goTo('animation', 7),
  goTo('changes', 8),
  goTo('balance', 9),
  goTo('seeds', 0),
  goTo('history'),
  goTo('output'),
  goTo('welcome'),
];

export const tabActions: Action[] = [
  {
    id: 'document.view',
    label: 'Switch to JSON and back',
    icon: Braces,
    shortcuts: ['$mod+E'],
    enabled: ({ selection }) => selection.file !== undefined,
    run({ docks, selection }) {
      const panel = docks.showDocument(selection.file ?? '');
      panel.switchTo(panel.kind?.id === 'json' ? panel.kinds[0]?.id : 'json');
    },
  },
  {
    id: 'tab.next',
    label: 'Next tab',
    shortcuts: ['Alt+Shift+BracketRight'],
    run: ({ docks }) => docks.cycleTabs(1),
  },
  {
    id: 'tab.previous',
    label: 'Previous tab',
    shortcuts: ['Alt+Shift+BracketLeft'],
    run: ({ docks }) => docks.cycleTabs(-1),
  },
  {
    id: 'tab.close',
    label: 'Close tab',
    icon: X,
    shortcuts: ['Alt+KeyW'],
    run({ docks, selection }) {
      const { activeId = 'welcome' } = docks;
      const isDock = isPanelId(activeId) && activeId !== 'game';
      docks.close(isDock ? (selection.file ?? 'welcome') : activeId);
    },
  },
];

export const layoutActions: Action[] = [
  {
    id: 'layout.maximize',
    label: 'Maximize or restore the panel',
    icon: Maximize2,
    shortcuts: ['$mod+Shift+F11', 'Alt+Shift+KeyM'],
    run: ({ docks }) => docks.toggleMaximized(docks.activeId ?? 'welcome'),
  },
  ...arrangePanelActions,
  { id: 'layout.reset', label: 'Reset the layout', icon: LayoutDashboard, run: ({ docks }) => docks.reset() },
];
