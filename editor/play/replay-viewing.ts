// Reads a replay file, and finds the content that it was made on.
import type { Catalog } from '../../runtime/content/catalog.ts';
import type { Replay } from '../../runtime/content/generated/types.ts';
import { Release } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';
import { validate } from '../../runtime/content/validate.ts';
import { quote } from '../../runtime/content/wording.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { BadReplay, checkedLog, parseReplay } from '../../runtime/sim/replay.ts';
import { completeSetup } from '../../runtime/sim/setup.ts';
import type { Viewing } from './viewing.ts';

/** An endless run may outlast a bot's limit, but going to the end of any length would hang the editor. */
const MOST_TICK_LIMITS = 10;

export interface Sources {
  games: ReadonlyMap<string, AnyGame>;
  draftOf(game: string): Catalog | undefined;
  read: ReadSiteFile;
}

/** The release that it names, or else the current one, which is what an editor on the site opened. */
async function publishedContent(
  game: AnyGame,
  replay: Replay,
  read: ReadSiteFile,
): Promise<Viewing['content']> {
  try {
    const release = await Release.open(read, replay.release);
    const catalog = await release.catalog(game.id, game);
    // A migration or a new default changes the hash of a release's content, and never its id.
    return replay.release !== undefined || catalog.hash === replay.contentHash
      ? { label: `release ${release.id.slice(0, 8)}`, catalog }
      : undefined;
  } catch {
    return undefined;
  }
}

function checkFit(game: AnyGame, catalog: Catalog, { setup, log, endTick, rulesVersion }: Replay): void {
  if (endTick > game.tickLimit * MOST_TICK_LIMITS)
    throw new BadReplay(`At ${endTick} ticks it is too long to play.`);
  completeSetup(game, catalog, setup);
  // Other rules may have had other commands. The run refuses those as they come.
  const schema = rulesVersion === game.rulesVersion ? game.schemas[`${game.id}/command`] : undefined;
  for (const entry of checkedLog(game, catalog, log)) {
    if (entry.type === 'edit' || !schema) continue;
    const [fault] = validate(schema, structuredClone(entry.command), 'The command');
    if (fault) throw new BadReplay(`At tick ${entry.tick}: ${fault.message}`);
  }
}

/** Throws a sentence for a file that cannot be played. */
export async function viewingOf(bytes: Uint8Array, sources: Sources): Promise<Viewing> {
  const replay = parseReplay(bytes);
  const [game, draft] = [sources.games.get(replay.game), sources.draftOf(replay.game)];
  if (!game) throw new BadReplay(`It is of ${quote(replay.game)}, and there is no such game here.`);
  if (!draft) throw new BadReplay(`The content of ${game.id} has errors. Mend them in Problems first.`);
  const isDraft = draft.hash === replay.contentHash;
  const content = isDraft ? undefined : await publishedContent(game, replay, sources.read);
  checkFit(game, content?.catalog ?? draft, replay);

  const remarks: string[] = [];
  if (content) remarks.push(`This replay was made on ${content.label}, and plays on that.`);
  else if (!isDraft) {
    const origin = replay.release
      ? `release ${replay.release.slice(0, 8)}, which this site cannot supply`
      : 'other content';
    remarks.push(`This replay was made on ${origin}. It plays on your content, and may go differently.`);
  }
  if (replay.rulesVersion !== game.rulesVersion) {
    remarks.push(
      `Its rules are version ${replay.rulesVersion} and these are version ${game.rulesVersion}, so it may not play as it did.`,
    );
  }
  return { game: game.id, replay, content, remark: remarks.join(' ') || undefined };
}
