import { joinParts, pointerBytes } from '../../../runtime/content/build-release.ts';
import type { BuiltRelease } from '../../../runtime/content/build-release.ts';
import { hashValue } from '../../../runtime/content/hash.ts';
import { POINTER_FILE } from '../../../runtime/content/release-format.ts';
import { BadRelease, Release } from '../../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../../runtime/content/release.ts';
import { quote } from '../../../runtime/content/wording.ts';
import { loadGame } from '../../../runtime/games/registry.ts';
import { Refused } from '../refused.ts';
import { readHistory, releaseIds, wayBack } from './history.ts';
import type { History } from './history.ts';
import { assess, refusedPlan } from './plan.ts';
import type { ReleasePlan } from './plan.ts';
import { describeFolder, readRuntime, sourceLayoutFor } from './runtime-record.ts';
import { differIn, foldersOf, partsOf, pathsIn, remembering, unlessDamaged } from './stored.ts';
import { undoneChanges } from './warnings.ts';

function idStarting(history: History, typed: string): string {
  const start = typed.trim().toLowerCase();
  const [id, ...others] = releaseIds(history).filter((each) => start && each.startsWith(start));
  if (id === undefined) throw new Refused(`The site’s history has no release ${quote(typed)}.`);
  if (others.length > 0)
    throw new Refused(`${quote(typed)} could be ${[id, ...others].join(' or ')}. Give more of the id.`);
  return id;
}

/** The release before the current one. For a game, the last in which that game was different. */
async function idBefore(read: ReadSiteFile, history: History, game: string | undefined): Promise<string> {
  for (const id of wayBack(history, game).filter((each) => each !== history.current)) {
    if (game === undefined || differIn(game, await Release.open(read), await Release.open(read, id)))
      return id;
  }
  throw new Refused(`The site has no earlier release${game ? ` of ${game}` : ''} to go back to.`);
}

async function withGameOf(read: ReadSiteFile, target: Release, game: string): Promise<BuiltRelease> {
  const part = (await partsOf(target)).find(({ folder }) => folder === game);
  if (!part) throw new Refused(`Release ${target.id} has no ${game}.`);
  const kept = await partsOf(await Release.open(read));
  const layout = sourceLayoutFor(await readRuntime(read));
  return joinParts([...kept.filter(({ folder }) => folder !== game), part], layout);
}

/** Schemas do not say all that a game checks. Where the site's are our own, an old release gets the full check. */
async function loadAsPlayers(read: ReadSiteFile, release: Release, folders: string[]): Promise<void> {
  const runtime = await readRuntime(read);
  for (const folder of folders) {
    const [game, record] = [await loadGame(folder), runtime?.folders[folder]];
    if (record && hashValue(record) === hashValue(describeFolder(game))) await release.catalog(folder, game);
  }
}

async function planReturn(
  read: ReadSiteFile,
  history: History,
  backTo: string,
  game: string | undefined,
): Promise<ReleasePlan> {
  const target = await Release.open(read, backTo);
  const current = await unlessDamaged(Release.open(read));
  const returning = (game === undefined ? target.paths : pathsIn(target, game)).filter(
    (path) => target.fileOf(path) !== current?.manifest.files[path],
  );
  // Players must not be sent to files that have been lost or damaged since.
  await Promise.all(returning.map((path) => target.bytes(path)));
  const built =
    game === undefined
      ? { id: backTo, files: new Map([[POINTER_FILE, pointerBytes(backTo)]]) }
      : await withGameOf(read, target, game);
  const { plan, next } = await assess(read, history, built, game);
  const undone = (current && (await unlessDamaged(undoneChanges(read, history, current, next)))) ?? [];
  plan.warnings.push(...undone.filter(({ kind }) => kind === 'rolled-back'));
  if (plan.refusal) plan.refusal.message = `The site’s code cannot run release ${backTo}.`;
  else await loadAsPlayers(read, target, game === undefined ? foldersOf(target) : [game]);
  return { ...plan, backTo };
}

/** `id` may be the start of one. With none, it goes one release back, and the next time one further. */
export async function planRollback(read: ReadSiteFile, id?: string, game?: string): Promise<ReleasePlan> {
  const site = remembering(read);
  const history = await readHistory(site);
  try {
    const backTo = id === undefined ? await idBefore(site, history, game) : idStarting(history, id);
    return await planReturn(site, history, backTo, game);
  } catch (error) {
    if (error instanceof Refused) return refusedPlan(history, error.message);
    if (error instanceof BadRelease)
      return refusedPlan(history, 'That release cannot be brought back.', error.message.split('\n'));
    throw error;
  }
}
