import {
  Clapperboard,
  FolderTree,
  Gamepad2,
  GitCompareArrows,
  History,
  House,
  ListTree,
  Map as MapIcon,
  Rocket,
  Scale,
  ScrollText,
  SlidersHorizontal,
  TriangleAlert,
} from 'lucide';
import type { IconNode } from 'lucide';
import { FilesPanel } from '../files/files-panel.ts';
import { InspectorPanel } from '../inspector/inspector-panel.ts';
import { HistoryPanel } from '../panels/history-panel.ts';
import { OutputPanel } from '../panels/output-panel.ts';
import { ProblemsPanel } from '../panels/problems-panel.ts';
import { WelcomePanel } from '../panels/welcome-panel.ts';
import { AnimationPanel } from '../scene/animation/animation-panel.ts';
import { ScenePanel } from '../scene/tree/scene-panel.ts';
import type { EditorElement } from './editor-element.ts';
import type { Editor } from './editor.ts';
import { lazyPanel } from './lazy-panel.ts';

export type Area = 'centre' | 'left' | 'above-left' | 'right' | 'below' | 'beside';

export interface PanelKind {
  title: string;
  icon: IconNode;
  /** Where it stands until it is dragged elsewhere. */
  area: Area;
  /** A share of the window. A lower group grows to this when the panel comes to its front. */
  wantedHeight?: number;
  element: new () => EditorElement;
}

/** For the code of a panel that works on any game, or on all. */
async function withAllGames<Module>({ project }: Editor, loading: Promise<Module>): Promise<Module> {
  return (await Promise.all([loading, project.fetchGames()]))[0];
}

/** Every panel that is not a document, in the order in which the first layout adds them. */
export const PANELS = {
  welcome: { title: 'Welcome', icon: House, area: 'centre', element: WelcomePanel },
  files: { title: 'Files', icon: FolderTree, area: 'left', element: FilesPanel },
  scene: { title: 'Scene', icon: ListTree, area: 'above-left', element: ScenePanel },
  inspector: { title: 'Inspector', icon: SlidersHorizontal, area: 'right', element: InspectorPanel },
  history: { title: 'History', icon: History, area: 'right', element: HistoryPanel },
  problems: { title: 'Problems', icon: TriangleAlert, area: 'below', element: ProblemsPanel },
  output: { title: 'Output', icon: ScrollText, area: 'below', element: OutputPanel },
  animation: {
    title: 'Animation',
    icon: Clapperboard,
    area: 'below',
    wantedHeight: 0.34,
    element: AnimationPanel,
  },
  changes: {
    title: 'Changes',
    icon: GitCompareArrows,
    area: 'below',
    wantedHeight: 0.28,
    element: lazyPanel(
      'changes-panel',
      async () => new (await import('../changes/changes-list.ts')).ChangesList(),
    ),
  },
  seeds: {
    title: 'Seeds',
    icon: MapIcon,
    area: 'centre',
    element: lazyPanel(
      'seeds-panel',
      async (editor) => new (await withAllGames(editor, import('../seeds/seeds-view.ts'))).SeedsView(),
    ),
  },
  balance: {
    title: 'Balance',
    icon: Scale,
    area: 'centre',
    element: lazyPanel('balance-panel', async (editor) =>
      (await withAllGames(editor, import('../balance/balance-view.ts'))).balanceOf(editor),
    ),
  },
  release: {
    title: 'Release',
    icon: Rocket,
    area: 'centre',
    element: lazyPanel(
      'release-panel',
      async (editor) => new (await withAllGames(editor, import('../release/release-view.ts'))).ReleaseView(),
    ),
  },
  game: {
    title: 'Game',
    icon: Gamepad2,
    area: 'beside',
    element: lazyPanel('game-dock', async () => new (await import('../play/game-panel.ts')).GamePanel()),
  },
} satisfies Record<string, PanelKind>;

export type PanelId = keyof typeof PANELS;

export function isPanelId(id: string): id is PanelId {
  return Object.hasOwn(PANELS, id);
}
