import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { backup } from './commands/backup.ts';
import { bakeCommands } from './commands/bake.ts';
import { build } from './commands/build.ts';
import { check } from './commands/check.ts';
import { diff } from './commands/diff.ts';
import { edit } from './commands/edit.ts';
import { init } from './commands/init.ts';
import { list } from './commands/list.ts';
import { map } from './commands/map.ts';
import { odds } from './commands/odds.ts';
import { release } from './commands/release.ts';
import { releases } from './commands/releases.ts';
import { replay } from './commands/replay.ts';
import { rollback } from './commands/rollback.ts';
import { seeds } from './commands/seeds.ts';
import { serve } from './commands/serve.ts';
import { simulate } from './commands/simulate.ts';
import { sweepCommand } from './commands/sweep.ts';
import { exportTable, importTable } from './commands/table-files.ts';
import { tuneCommand } from './commands/tune.ts';
import { validate } from './commands/validate.ts';
import { asFailure, EXIT, Failure } from './failure.ts';

/** An empty path is most often a shell's variable that was never set, and would mean the current folder. */
function refuseEmptyPaths(_program: Command, command: Command): void {
  const empty = [
    ...command.options
      .filter((option) => command.getOptionValue(option.attributeName()) === '')
      .map(({ flags }) => flags),
    ...command.registeredArguments
      .filter((_, place) => command.args[place] === '')
      .map((argument) => `<${argument.name()}>`),
  ].find((usage) => /<(dir|file)>/.test(usage));
  if (empty)
    throw new Failure(
      EXIT.badCall,
      `${empty} is empty. Name a ${empty.endsWith('<dir>') ? 'folder' : 'file'}.`,
    );
}

/** Every command, in the order of the help and of the reference. */
export async function createProgram(): Promise<Command> {
  const program = new Command('diorama')
    .description('Check, play and ship the content of Diorama’s games.')
    .version(version)
    .hook('preAction', refuseEmptyPaths)
    .exitOverride();
  for (const command of [
    init,
    edit,
    validate,
    check,
    list,
    simulate,
    sweepCommand,
    tuneCommand,
    replay,
    map,
    seeds,
    odds,
    exportTable,
    importTable,
    ...(await bakeCommands()),
    diff,
    build,
    release,
    releases,
    rollback,
    serve,
    backup,
  ])
    program.addCommand(command.exitOverride());
  return program;
}

/** Carries out what follows `diorama` on a command line, and sets the exit status. */
export async function runCommand(words: readonly string[]): Promise<void> {
  const fail = (status: number, error: string, problems: unknown[] = []): void => {
    process.exitCode = status;
    if (words.includes('--json')) console.log(JSON.stringify({ error, problems }));
  };
  try {
    await (await createProgram()).parseAsync(words, { from: 'user' });
  } catch (error) {
    // Commander has already said what is wrong.
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? undefined : fail(EXIT.badCall, error.message);
    const failure = asFailure(error);
    if (!failure) throw error;
    console.error(failure.message);
    fail(failure.status, failure.message, failure.problems);
  }
}
