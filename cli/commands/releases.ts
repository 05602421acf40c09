import { InvalidArgumentError } from 'commander';
import { entriesFor, readHistory } from '../../editor/project/releases/history.ts';
import type { HistoryEntry } from '../../editor/project/releases/history.ts';
import { counted } from '../../editor/ui/wording.ts';
import { answer, defineCommand, gameNamed } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { requireSite, siteReader } from '../site/folder.ts';
import { prune } from '../site/prune.ts';
import { kilobytes } from '../site/wording.ts';

interface Options extends CommonOptions {
  site: string;
  game?: string;
  prune?: number;
}

interface Listing {
  current: string | null;
  releases: (HistoryEntry & { id: string })[];
}

export async function listReleases(site: string, game?: string): Promise<Listing> {
  const read = siteReader(site);
  const history = await readHistory(read);
  const entries = game === undefined ? history.entries : await entriesFor(read, history, game);
  return {
    current: history.current ?? null,
    releases: entries.map((entry) => ({ id: entry.release, ...entry })),
  };
}

function lineOf({ release, time, note, game, backTo }: HistoryEntry, isLive: boolean): string {
  const what =
    backTo === undefined ? game && `${game} alone` : `rollback${game ? ` of ${game} to ${backTo}` : ''}`;
  const when = time ? `${time.slice(0, 16).replace('T', ' ')} UTC` : 'time unknown';
  // A note may have many lines, and none of its characters should steer the terminal.
  const words = note.replaceAll(/\p{Cc}+/gu, ' ').trim();
  return [`${isLive ? '*' : ' '} ${release}`, when, what && `(${what})`, words].filter(Boolean).join('  ');
}

function keepCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give the number of releases to keep, such as 10.');
  return Number(text);
}

export const releases = defineCommand(
  'releases',
  'List a site’s releases, the latest first.',
  'releases --site dist',
)
  .requiredOption('--site <dir>', 'the site')
  .option('--game <id>', 'list only those that changed this game')
  .option(
    '--prune <keep>',
    'delete all but the latest KEEP releases; the current one always stays',
    keepCount,
  )
  .action(async (options: Options) => {
    const { site, game } = options;
    if (game !== undefined) await gameNamed(game);
    if (game !== undefined && options.prune !== undefined)
      throw new Failure(EXIT.badCall, 'A release holds every game, so --prune takes no --game.');
    await requireSite(site);
    const pruned = options.prune === undefined ? undefined : await prune(site, options.prune);
    const listing = await listReleases(site, game);
    const lines = listing.releases.map((entry, index) =>
      lineOf(entry, index === 0 && listing.current !== null),
    );
    if (lines.length === 0) lines.push(`${site} has no release${game ? ` of ${game}` : ''}.`);
    else if (listing.current === null)
      lines.push('content/release.json is damaged. Release or roll back to mend it.');
    if (pruned) {
      const freed = `${counted(pruned.files.length, 'file')}, ${kilobytes(pruned.bytes)}`;
      lines.push(`Pruned ${counted(pruned.releases.length, 'release')}: ${freed}.`);
    }
    answer(options, { ...listing, pruned }, lines);
  });
