import { folderOf, localName } from '../../runtime/content/files.ts';
import { quote } from '../../runtime/content/wording.ts';
import { soundCatalog } from '../play/levels.ts';
import { Refused } from '../project/refused.ts';
import type { Editor } from '../shell/editor.ts';

/** Plays a level that has these waves: the one in the Game panel if it does. `wave` counts from 1. */
export async function playFromWave(
  { project, play, docks }: Editor,
  file: string,
  wave: number,
): Promise<void> {
  const name = localName(file);
  const levels = [...soundCatalog(project, file).rows('level', 'levels').values()].filter(
    ({ waves }) => waves === name,
  );
  const level = levels.find(({ id }) => id === play.setup.level) ?? levels[0];
  if (!level) throw new Refused(`No level has these waves. Set a level’s waves to ${quote(name)}.`);
  docks.show('game');
  play.playLevel(folderOf(file), level.id, undefined, wave > 1 ? wave : undefined);
  await docks.focus('game');
}
