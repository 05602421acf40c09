import { isMainThread } from 'node:worker_threads';
import { CommanderError } from 'commander';
import { asFailure, EXIT } from './failure.ts';
import { createProgram } from './program.ts';
import { serveJobs } from './workers.ts';

function fail(status: number, error: string, problems: unknown[] = []): void {
  process.exitCode = status;
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error, problems }));
}

async function main(): Promise<void> {
  const program = await createProgram();
  try {
    await program.parseAsync();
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

if (isMainThread) await main();
else serveJobs();
