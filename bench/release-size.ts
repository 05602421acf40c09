import { checkContent } from '../cli/command.ts';
import { applySplices } from '../editor/project/text/splice.ts';
import { downloadSizes } from '../editor/project/releases/download-size.ts';
import { differingPaths, documentsAt, pathsIn } from '../editor/project/releases/stored.ts';
import { buildRelease } from '../runtime/content/build-release.ts';
import { documentFile, PLAYER_FOLDER } from '../runtime/content/files.ts';
import { Pipeline } from '../runtime/content/pipeline.ts';
import type { ContentReport } from '../runtime/content/pipeline.ts';
import { isError } from '../runtime/content/problem.ts';
import { Release } from '../runtime/content/release.ts';
import type { ReadSiteFile } from '../runtime/content/release.ts';
import { schemaNameOf } from '../runtime/content/schema.ts';
import { loadAllGames } from '../runtime/games/registry.ts';
import type { Row } from './row.ts';

const GOAL_KILOBYTES = 40;
const NUMBER = /(?<=[:,[]\s*)-?\d+(\.\d+)?(?=\s*[,\]}])/g;

async function released(report: ContentReport): Promise<{ read: ReadSiteFile; release: Release }> {
  const { files } = buildRelease(report);
  const read: ReadSiteFile = async (file) => files.get(file) ?? new Uint8Array();
  return { read, release: await Release.open(read) };
}

/** A document of each kind from each pack. What a change costs depends on its pack alone. */
async function samples(release: Release, folder: string): Promise<string[]> {
  const files = new Map<string, string>();
  for (const pack of pathsIn(release, folder)) {
    for (const [name, document] of await documentsAt(release, [pack]))
      files.set(`${pack} ${schemaNameOf(document)}`, documentFile(folder, name.slice(folder.length + 1)));
  }
  return [...files.values()];
}

/** The content with the first number of a file that can be raised. Some files, such as strings, have none. */
function withOneNumberRaised(
  pipeline: Pipeline,
  { files }: ContentReport,
  file: string,
): ContentReport | undefined {
  const text = files.get(file);
  if (typeof text !== 'string') return undefined;
  for (const { 0: number, index: offset } of text.matchAll(NUMBER)) {
    const raised = Number.isInteger(Number(number)) ? String(Number(number) + 1) : `${number}1`;
    const edited = applySplices(text, [{ offset, length: number.length, text: raised }]).text;
    const report = pipeline.check(new Map(files).set(file, edited));
    if (!report.problems.some(isError)) return report;
  }
  return undefined;
}

export async function releaseSize(): Promise<Row> {
  const [games, shipped] = await Promise.all([loadAllGames(), checkContent({ content: 'content' })]);
  const pipeline = new Pipeline(games);
  const first = await released(shipped);
  const byGame = Object.fromEntries([...games.keys()].map((game) => [game, 0]));
  for (const folder of [PLAYER_FOLDER, ...games.keys()]) {
    for (const file of await samples(first.release, folder)) {
      const report = withOneNumberRaised(pipeline, shipped, file);
      if (!report) continue;
      const { read, release } = await released(report);
      if (differingPaths(first.release, release).length === 0)
        throw new Error(`The edit of ${file} changed no pack.`);
      for (const [game, bytes] of Object.entries(await downloadSizes(read, first.release, release)))
        byGame[game] = Math.max(byGame[game] ?? 0, bytes / 1000);
    }
  }
  const ours = Math.max(...Object.values(byGame));
  const worst = Object.keys(byGame).find((game) => byGame[game] === ours) ?? '';
  const peer = ((await downloadSizes(first.read, undefined, first.release))[worst] ?? 0) / 1000;
  return {
    name: 'release-size',
    ours,
    peer,
    ratio: peer / ours,
    unit: 'kB',
    peerName: 'all of that game’s content',
    goal: `under ${GOAL_KILOBYTES} kB`,
    met: ours < GOAL_KILOBYTES,
    byGame,
  };
}
