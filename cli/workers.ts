import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { InvalidArgumentError, Option } from 'commander';
import { jobServer } from '../editor/analysis/jobs.ts';
import { localPool } from '../editor/analysis/local-pool.ts';
import { Pool } from '../editor/analysis/pool.ts';
import type { Thread, Watch } from '../editor/analysis/pool.ts';

const MOST_WORKERS = 256;
const CLEAR_LINE = '\r\u001B[K';

/** What a bundle does when it is started as a worker. */
export function serveJobs(): void {
  const serve = jobServer();
  parentPort?.on('message', async (request) => parentPort?.postMessage(await serve(request)));
}

/** `script` is a bundle that calls `serveJobs`. */
export function workerPool(script: URL | string, size: number): Pool {
  const startThread = (): Thread => {
    const worker = new Worker(script);
    return {
      async ask(request) {
        worker.postMessage(request);
        const [answer] = await once(worker, 'message');
        return answer;
      },
      stop: () => void worker.terminate(),
    };
  };
  return new Pool(startThread, size);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (Number.isInteger(count) && count >= least && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function workersOption(): Option {
  return new Option('--workers <count>', 'how many to work on at once')
    .argParser(wholeNumber(1, MOST_WORKERS))
    .default(availableParallelism(), 'one for each core');
}

/** Lends a command its workers, and a watch that counts on a terminal, in `things` such as "runs". */
export async function withPool<Result>(
  workers: number,
  things: string,
  work: (pool: Pool, watch: Watch) => Promise<Result>,
): Promise<Result> {
  const pool = workers === 1 ? localPool() : workerPool(new URL(import.meta.url), workers);
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
  };
  try {
    return await work(pool, { onProgress: (done, total) => show(`${done} of ${total} ${things}`) });
  } finally {
    show('');
    pool.close();
  }
}
