import { isMainThread } from 'node:worker_threads';
import { codeOf } from './disk/disk-fault.ts';
import { EXIT } from './failure.ts';
import { runCommand } from './program.ts';
import { serveJobs } from './workers.ts';

if (isMainThread) {
  // A limit on file sizes is to fail the one write, as a full disk does, and not to end the process.
  process.on('SIGXFSZ', () => {});
  process.stdout.on('error', (error) => {
    // A reader such as `head` may leave once it has seen enough.
    if (codeOf(error) === 'EPIPE') return;
    console.error(`The answer cannot be written (${error.message}).`);
    process.exitCode = EXIT.badInput;
  });
  await runCommand(process.argv.slice(2));
} else serveJobs();
