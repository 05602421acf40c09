import { Command } from 'commander';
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

/** Every command, in the order of the help and of the reference. */
export async function createProgram(): Promise<Command> {
  const program = new Command('diorama')
    .description('Check, play and ship the content of Diorama’s games.')
    .version(version)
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
