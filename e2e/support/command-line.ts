import { execFileSync } from 'node:child_process';

/** Runs `diorama … --json` in a project, and returns what it printed. It throws unless the command succeeds. */
export function diorama(args: string[], project = '.') {
  return JSON.parse(
    execFileSync(process.execPath, ['scripts/diorama.js', ...args, '--json'], {
      cwd: project,
      encoding: 'utf8',
    }),
  );
}
