import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { RunFailure, Trial } from '../editor/analysis/batch.ts';
import { counted } from '../editor/ui/wording.ts';
import type { Setup } from '../runtime/sim/game.ts';
import { defineCommand } from './command.ts';
import type { CommonOptions } from './command.ts';
import { EXIT } from './failure.ts';
import { workersOption } from './workers.ts';

export interface TrialOptions extends CommonOptions, Trial {
  seeds: string;
  workers: number;
}

const MOST_FAILURES_SHOWN = 10;

/** What the options hold is checked later, against the game's own schema. */
function setupOptions(text: string): Setup['options'] {
  const advice = `Give a JSON object, such as '{"startingWave": 3}'.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`This is not JSON. ${advice}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new InvalidArgumentError(advice);
  return { ...value };
}

/** A command in which a bot plays a game on many seeds. */
export function trialCommand(name: string, description: string, example: string): Command {
  return defineCommand(name, description, example)
    .argument('<game>')
    .requiredOption('--bot <name>', 'who plays; "diorama list" names the bots')
    .option('--seeds <list>', 'ranges and single seeds, such as 1..200,lucky', '1..100')
    .option('--level <id>', 'the level (default: the first)')
    .option('--options <json>', 'the setup’s options, such as upgrades or a starting wave', setupOptions)
    .addOption(workersOption());
}

/** The other runs are still answered for, but the command fails. */
export function reportFailures(failures: readonly RunFailure[]): void {
  if (failures.length === 0) return;
  for (const { seed, message } of failures.slice(0, MOST_FAILURES_SHOWN))
    console.error(`Seed ${seed} threw: ${message}`);
  console.error(`The figures leave out ${counted(failures.length, 'run')} that threw.`);
  process.exitCode = EXIT.badInput;
}
