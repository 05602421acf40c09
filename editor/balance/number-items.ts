// The way into the lab from any number. This is all of it that the first download holds.
import { ChartLine, Crosshair } from 'lucide';
import { folderOf } from '../../runtime/content/files.ts';
import { valueAt } from '../../runtime/content/pointer.ts';
import type { Field } from '../project/edits/field.ts';
import type { Editor } from '../shell/editor.ts';
import type { MenuItem } from '../ui/menu.ts';

export function numberItems(editor: Editor, { file, path, paths, value }: Field): MenuItem[] {
  const { project, docks } = editor;
  // A form also shows numbers that its file does not hold, such as those of an instanced scene.
  const isHeld = typeof value === 'number' && valueAt(project.document(file)?.value, path) === value;
  if (!isHeld || paths.length > 1 || !project.games.has(folderOf(file))) return [];
  const open = (page: 'sweep' | 'tune') => (): boolean =>
    editor.attempt(async () => {
      const { balanceOf } = await import('./balance-view.ts');
      balanceOf(editor).showNumber(page, file, path);
      await docks.focus('balance');
    });
  return [
    { label: 'Sweep this number…', icon: ChartLine, run: open('sweep') },
    { label: 'Tune this number…', icon: Crosshair, run: open('tune') },
  ];
}
