// Runs in every engine: Node imports it, and the browsers get it as a bundle.
import { Catalog } from '../../runtime/content/catalog.ts';
import type { Documents } from '../../runtime/content/catalog.ts';
import type { Replay } from '../../runtime/content/generated/types.ts';
import { loadGame } from '../../runtime/games/registry.ts';
import { playReplay } from '../../runtime/sim/replay.ts';

/** One game's content, and replays that were made on it. */
export interface Recordings {
  game: string;
  documents: Documents;
  replays: Replay[];
}

/** The hash of each replay's last state. The recordings come as JSON, as they would from a file. */
export async function replayHashes(json: string): Promise<string[]> {
  const { game: id, documents, replays }: Recordings = JSON.parse(json);
  const game = await loadGame(id);
  if (!game) throw new Error(`There is no game ${id}.`);
  const catalog = new Catalog(id, documents);
  return replays.map((replay) => playReplay(game, catalog, replay).run.hash());
}
