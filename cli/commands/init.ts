import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Option } from 'commander';
import { folderOf, PLAYER_FOLDER } from '../../runtime/content/files.ts';
import { games } from '../../runtime/games/registry.ts';
import { answer, defineCommand, gameNamed } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { readContentFolder } from '../content-folder.ts';
import { EXIT, Failure } from '../failure.ts';
import { INSTALLATION } from '../installation.ts';

interface Options extends CommonOptions {
  game?: string;
}

async function refuseToOverwrite(folder: string): Promise<void> {
  if (existsSync(folder) && (await readdir(folder)).length > 0)
    throw new Failure(EXIT.badInput, `Nothing was written: ${folder} is already there. Name a new folder.`);
}

async function startProject(dir: string, source: string, game?: string): Promise<string[]> {
  const present = new Set([...(await readContentFolder(source)).keys()].map(folderOf));
  const chosen = game === undefined ? Object.keys(games).filter((id) => present.has(id)) : [game];
  const folders = [PLAYER_FOLDER, ...chosen];
  const missing = folders.find((folder) => !present.has(folder));
  if (missing) throw new Failure(EXIT.badInput, `${source} has no content for ${missing}.`);

  const made = ['content', 'schemas'].map((name) => join(dir, name));
  for (const folder of made) await refuseToOverwrite(folder);
  await mkdir(dir, { recursive: true });
  try {
    for (const folder of folders)
      await cp(join(source, folder), join(dir, 'content', folder), { recursive: true, dereference: true });
    await cp(join(INSTALLATION, 'schemas'), join(dir, 'schemas'), { recursive: true });
  } catch (error) {
    // Half a project would make the next try refuse.
    for (const folder of made) await rm(folder, { recursive: true, force: true });
    throw error;
  }
  return chosen;
}

export const init = defineCommand(
  'init',
  'Start a project: content/ to edit, and schemas/ for code editors.',
  'init my-games --game hex-defense',
  new Option('--content <dir>', 'the content to copy').default(
    join(INSTALLATION, 'content'),
    'the shipped games',
  ),
)
  .argument('<dir>')
  .option('--game <id>', 'only this game')
  .action(async (dir: string, options: Options) => {
    const game = options.game === undefined ? undefined : (await gameNamed(options.game)).id;
    const copied = await startProject(dir, options.content, game);
    answer(options, { project: dir, games: copied }, [
      `Started a project in ${dir} with ${copied.join(', ')}.`,
      'Run "diorama edit" there to open it.',
    ]);
  });
