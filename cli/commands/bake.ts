import type { Command } from 'commander';
import { bake, bakersOf, describeBake } from '../../editor/project/bake.ts';
import type { GameBaker } from '../../editor/project/bake.ts';
import { Project } from '../../editor/project/project.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { answer, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { readContentFolder } from '../content-folder.ts';
import { saveProject } from '../disk/save-project.ts';
import { EXIT } from '../failure.ts';

async function bakeFolder(entry: GameBaker, options: CommonOptions): Promise<void> {
  const project = new Project(await loadAllGames(), await readContentFolder(options.content));
  const baked = await bake(project, entry);
  await saveProject(options.content, project, 'the bake');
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
