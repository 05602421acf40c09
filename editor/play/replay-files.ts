import { messageOf } from '../../runtime/content/message-of.ts';
import { checkReplaySize, replayFileName } from '../../runtime/sim/replay.ts';
import { download } from '../../runtime/stage/download.ts';
import { fetchSiteFile } from '../../runtime/stage/site-files.ts';
import { Refused } from '../project/refused.ts';
import type { Editor } from '../shell/editor.ts';
import { viewingOf } from './replay-viewing.ts';
import type { Viewing } from './viewing.ts';
import { watchRun } from './watch-run.ts';

/** A file that cannot be played leaves the run that is going on as it is. */
export async function openReplayFile(editor: Editor, file: File): Promise<void> {
  const { project, play, output } = editor;
  await project.fetchGames();
  const sources = {
    games: project.games,
    draftOf: (game: string) => play.catalogOf(game),
    read: fetchSiteFile,
  };
  const read = async (): Promise<Viewing> => {
    checkReplaySize(file.size);
    return viewingOf(new Uint8Array(await file.arrayBuffer()), sources);
  };
  const viewing = await read().catch((error: unknown) => {
    throw new Refused(`${file.name} cannot be opened. ${messageOf(error)}`);
  });
  watchRun(editor, viewing);
  output.note(`Opened ${file.name}. ${viewing.remark ?? ''}`.trim());
}

export function saveReplayFile({ play }: Editor): void {
  const replay = play.preview?.record();
  if (replay)
    download(replayFileName(replay), new Blob([JSON.stringify(replay)], { type: 'application/json' }));
}
