// Works out a release and writes nothing, so the editor can show it first and deliver it to a folder or as a zip.
import { buildPart, joinParts } from '../../../runtime/content/build-release.ts';
import type { BuiltRelease, ReleasePart } from '../../../runtime/content/build-release.ts';
import { folderOf, PLAYER_FOLDER } from '../../../runtime/content/files.ts';
import type { ContentReport } from '../../../runtime/content/pipeline.ts';
import { formatProblem, isError } from '../../../runtime/content/problem.ts';
import type { Problem } from '../../../runtime/content/problem.ts';
import { HISTORY_FILE, POINTER_FILE } from '../../../runtime/content/release-format.ts';
import { Release } from '../../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../../runtime/content/release.ts';
import { Refused } from '../refused.ts';
import { catalogFor } from './catalog-for-site.ts';
import { downloadSizes } from './download-size.ts';
import { historyBytes, readHistory } from './history.ts';
import type { History, HistoryEntry } from './history.ts';
import { misfitsOf } from './misfits.ts';
import { readRuntime, sourceLayoutFor } from './runtime-record.ts';
import { differIn, documentsAt, foldersOf, partsOf, remembering, unlessDamaged } from './stored.ts';
import { missingStrings, removedIds, undoneChanges } from './warnings.ts';
import type { ReleaseWarning } from './warnings.ts';

export interface PlanRefusal {
  message: string;
  /** The causes, a sentence each. */
  details: string[];
}

/** A release or a rollback, ready to deliver. `id` and `files` are empty if it is refused before it can be packed. */
export interface ReleasePlan extends BuiltRelease, Pick<HistoryEntry, 'game' | 'backTo'> {
  /** The site as the plan found it. If `history.current` is `id`, the site serves this release already. */
  history: History;
  /** By game, the gzipped bytes that a player who has the current release fetches. */
  download: Record<string, number>;
  refusal?: PlanRefusal;
  warnings: ReleaseWarning[];
}

export interface ReleaseOptions {
  /** Changes this game alone. The other games, and the player's own content, stay as the site has them. */
  game?: string;
  /** The release that the content was opened from, where that is known. Otherwise its values tell what it has seen. */
  seen?: string;
}

const MOST_DETAILS = 8;

/** A refusal or a warning as plain text. */
export function inLines({ message, details }: PlanRefusal): string {
  const more = details.length > MOST_DETAILS ? [`and ${details.length - MOST_DETAILS} more`] : [];
  return [message, ...details.slice(0, MOST_DETAILS), ...more].join('\n  ');
}

export function refusedPlan(history: History, message: string, details: string[] = []): ReleasePlan {
  return { id: '', files: new Map(), history, download: {}, warnings: [], refusal: { message, details } };
}

/** Holds a release against the site: whether its code can run it, what it costs players, and what they lose. */
export async function assess(
  site: ReadSiteFile,
  history: History,
  built: BuiltRelease,
  game: string | undefined,
): Promise<{ plan: ReleasePlan; current: Release | undefined; next: Release }> {
  const read: ReadSiteFile = async (file) => built.files.get(file) ?? site(file);
  const [runtime, next, current] = await Promise.all([
    readRuntime(site),
    Release.open(read, built.id),
    history.current === undefined ? undefined : unlessDamaged(Release.open(site, history.current)),
  ]);
  const warnings = (current && (await unlessDamaged(removedIds(current, next)))) ?? [];
  const plan: ReleasePlan = {
    ...built,
    game,
    history,
    warnings,
    download: await downloadSizes(read, current, next),
  };
  if (runtime) {
    const folders = game && current ? [game] : foldersOf(next);
    warnings.push(...(await missingStrings(runtime, next, folders)));
    const details = await misfitsOf(runtime, next, folders);
    const message = 'The site’s code cannot run this release. Build the site again from this content.';
    if (details.length > 0) plan.refusal = { message, details };
  } else {
    const message =
      'The site has no runtime.json, so nothing says that its code can run this. Build the site again.';
    warnings.push({ kind: 'unknown-runtime', message, details: [] });
  }
  return { plan, current, next };
}

/** The problems that count for a release of one game, or of all. */
export function problemsFor({ problems }: ContentReport, game?: string): Problem[] {
  return problems.filter(({ file }) => game === undefined || folderOf(file) === game);
}

/** What a release of one game keeps. The packs are read, so that a damaged one is not passed on. */
async function partsBeside(site: ReadSiteFile, game: string): Promise<ReleasePart[]> {
  const current = await Release.open(site);
  const others = current.paths.filter((path) => folderOf(path) && folderOf(path) !== game);
  await documentsAt(current, others);
  return (await partsOf(current)).filter(({ folder }) => folder !== game);
}

/** `read` must also serve `RUNTIME_FILE`, which lies above `content/`. The report's assets must have their bytes. */
export async function planRelease(
  read: ReadSiteFile,
  report: ContentReport,
  { game, seen }: ReleaseOptions = {},
): Promise<ReleasePlan> {
  const site = remembering(read);
  const history = await readHistory(site);
  if (game !== undefined && !report.folders.has(game))
    return refusedPlan(history, `There is no content for ${game}.`);
  const isFirst = history.entries.length === 0;
  // A site's first release needs the player's content too.
  const folders = game === undefined ? [...report.folders.keys()] : isFirst ? [PLAYER_FOLDER, game] : [game];
  const problems =
    game === undefined ? report.problems : folders.flatMap((folder) => problemsFor(report, folder));
  const errors = problems.filter(isError).map(formatProblem);
  if (errors.length > 0) return refusedPlan(history, 'Content with errors cannot be released.', errors);

  const kept = game === undefined || isFirst ? [] : await unlessDamaged(partsBeside(site, game));
  if (!kept) {
    const message = `The site’s current release is damaged, so ${game} cannot go out alone. Release all games to mend it.`;
    return refusedPlan(history, message);
  }
  const runtime = await readRuntime(site);
  const ours = folders
    .flatMap((folder) => report.folders.get(folder) ?? [])
    .map((checked) => buildPart(catalogFor(runtime, checked), report.files));
  const built = joinParts([...kept, ...ours], sourceLayoutFor(runtime));
  const { plan, current, next } = await assess(site, history, built, game);
  if (!current || current.id === next.id) return plan;

  const undone = (await unlessDamaged(undoneChanges(site, history, current, next, report))) ?? [];
  const opened = seen === undefined ? undefined : await unlessDamaged(Release.open(site, seen));
  const isBehind = opened && folders.some((folder) => differIn(folder, opened, current));
  plan.warnings.push(...undone.filter(({ kind }) => kind !== 'unseen' || !opened || isBehind));
  if (isBehind && undone.length === 0) {
    const message = `This replaces release ${current.id}, which came after this content was opened.`;
    plan.warnings.push({ kind: 'unseen', message, details: [] });
  }
  return plan;
}

/**
 * All that a plan puts under the site's `content/`, in the order to write it: the release's files, the history,
 * and the pointer last. Zipped, it is an update for a static host.
 */
export function filesOf(plan: ReleasePlan, note: string, time: Date): Map<string, Uint8Array> {
  const { id: release, history, game, backTo, refusal } = plan;
  if (refusal) throw new Refused(inLines(refusal));
  const entry = { release, time: time.toISOString(), note, from: history.current, game, backTo };
  const entries = release === history.current ? history.entries : [entry, ...history.entries];
  const files = [...plan.files];
  return new Map([
    ...files.filter(([file]) => file !== POINTER_FILE),
    [HISTORY_FILE, historyBytes(entries)],
    ...files.filter(([file]) => file === POINTER_FILE),
  ]);
}
