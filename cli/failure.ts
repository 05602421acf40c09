import { BadExperiment } from '../editor/analysis/balance/bad-experiment.ts';
import { BadSeeds } from '../editor/analysis/seeds/seed-list.ts';
import { Refused } from '../editor/project/refused.ts';
import { TooNew, Unreadable } from '../runtime/content/migrate.ts';
import { ContentFault, formatProblem } from '../runtime/content/problem.ts';
import type { Problem } from '../runtime/content/problem.ts';
import { BadRelease } from '../runtime/content/release.ts';
import { BadSetup } from '../runtime/sim/setup.ts';
import { StorageFault } from '../server/database-file.ts';
import { OversizedFile } from './content-folder.ts';
import { diskFaultOf } from './disk/disk-fault.ts';
import { BadSave } from './disk/save-files.ts';

export const EXIT = { fine: 0, badInput: 1, badCall: 2 } as const;

/** A user's mistake. It is shown as a sentence, never as a stack trace. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super([...problems.map(formatProblem), message].join('\n'));
  }
}

/** Undefined for an error that is the program's own fault. */
export function asFailure(error: unknown): Failure | undefined {
  if (error instanceof Failure) return error;
  if (error instanceof BadSetup || error instanceof BadSeeds || error instanceof BadExperiment)
    return new Failure(EXIT.badCall, error.message);
  if (
    error instanceof OversizedFile ||
    error instanceof BadSave ||
    error instanceof BadRelease ||
    error instanceof StorageFault ||
    error instanceof TooNew ||
    error instanceof Unreadable ||
    error instanceof Refused
  )
    return new Failure(EXIT.badInput, error.message);
  if (error instanceof ContentFault)
    return new Failure(EXIT.badInput, `${error.document}.json: ${error.message}`);
  const fault = diskFaultOf(error);
  return fault && new Failure(EXIT.badInput, fault.message);
}
