import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { medianOf } from '../editor/analysis/statistics.ts';
import type { Row } from './row.ts';

const BATCH = 'simulate hex-defense --bot casual --seeds 1..200 --json';
const ROUNDS = 3;

/** The seconds that the command reports, which count the start of its workers. */
async function secondsOn(workers: number): Promise<number> {
  const call = ['scripts/diorama.js', ...BATCH.split(' '), '--workers', String(workers)];
  const { stdout } = await promisify(execFile)(process.execPath, call);
  return JSON.parse(stdout).summary.seconds;
}

/** The two take turns, so that a busy moment costs both alike. */
export async function workerSpeedup(): Promise<Row> {
  const [one, two]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    one.push(await secondsOn(1));
    two.push(await secondsOn(2));
  }
  const [peer, ours] = [medianOf(one), medianOf(two)];
  const ratio = peer / ours;
  return {
    name: 'sim-workers',
    ours,
    peer,
    ratio,
    unit: 's',
    peerName: 'one worker',
    goal: '1.7 ×',
    met: ratio >= 1.7,
  };
}
