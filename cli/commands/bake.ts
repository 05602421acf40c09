import type { Command } from 'commander';
import { bake, bakersOf, describeBake } from '../../editor/project/bake.ts';
import type { GameBaker } from '../../editor/project/bake.ts';
import { Project } from '../../editor/project/project.ts';
import { encodeFile } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { answer, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { readContentFolder } from '../content-folder.ts';
import { saveFiles } from '../disk/save-files.ts';
import { EXIT, Failure } from '../failure.ts';

async function bakeFolder(entry: GameBaker, options: CommonOptions): Promise<void> {
  const project = new Project(await loadAllGames(), await readContentFolder(options.content));
  const baked = await bake(project, entry);
  const writes = project.dirtyFiles.map((file) => ({
    file,
    base: hashBytes(encodeFile(project.saved.get(file) ?? '')),
    bytes: encodeFile(project.files.get(file) ?? ''),
  }));
  const [conflict] = await saveFiles(options.content, writes);
  if (conflict !== undefined)
    throw new Failure(EXIT.badInput, `${conflict} changed during the bake. Run it again.`);
  const problems = project.folder(baked.file)?.problems ?? [];
  answer(options, { ...baked, problems }, [...problems.map(formatProblem), describeBake(baked)]);
  if (problems.some(isError)) process.exitCode = EXIT.badInput;
}

/** A command for each baker of each game. */
export async function bakeCommands(): Promise<Command[]> {
  return bakersOf((await loadAllGames()).values()).map((entry) => {
    const { name, description } = entry.baker;
    return defineCommand(name, description, `${name} --content ./content`).action((options: CommonOptions) =>
      bakeFolder(entry, options),
    );
  });
}
