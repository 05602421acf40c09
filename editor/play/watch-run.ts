import type { Editor } from '../shell/editor.ts';
import type { Viewing } from './viewing.ts';

/** Opens a replay, or a setup with a bot, in the Game panel. */
export function watchRun({ play, docks }: Editor, viewing: Viewing): void {
  docks.show('game');
  play.watch(viewing);
}
