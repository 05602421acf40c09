import { GitCompareArrows, Rocket, Undo2 } from 'lucide';
import type { Action } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import type { Desk } from './desk.ts';

/** Shows the panel, and waits until it has read the site. */
async function openDesk(editor: Editor): Promise<Desk> {
  await editor.docks.focus('release');
  await editor.project.fetchGames();
  const desk = (await import('./desk.ts')).deskOf(editor);
  await desk.refresh();
  return desk;
}

export const ship: Action = {
  id: 'home.release',
  label: 'Ship an update…',
  icon: Rocket,
  run: ({ docks }) => docks.focus('release'),
};

export const releaseActions: Action[] = [
  ship,
  {
    id: 'release.compare',
    label: 'Compare releases…',
    icon: GitCompareArrows,
    run: async (editor) => (await import('./compare.ts')).compare(await openDesk(editor)),
  },
  {
    id: 'release.rollback',
    label: 'Roll back the last release…',
    icon: Undo2,
    run: async (editor) => (await import('./deliver.ts')).rollBack(await openDesk(editor)),
  },
];
