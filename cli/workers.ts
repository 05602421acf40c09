import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { prepareBatch } from '../editor/analysis/batch.ts';
import type { Batch, BatchRun } from '../editor/analysis/batch.ts';

/** What the command's bundle does when it is started as a worker. */
export async function serveBatch(): Promise<void> {
  const play = await prepareBatch(workerData);
  parentPort?.on('message', (seed: string) => parentPort?.postMessage(play(seed)));
}

/** Plays every seed. Runs differ widely in length, so each worker takes the next seed when it is free. */
export async function playBatch(
  batch: Batch,
  seeds: readonly string[],
  workerCount: number,
  onRun: (run: BatchRun, index: number) => Promise<void>,
): Promise<void> {
  const queue = seeds.entries();
  const count = Math.min(workerCount, seeds.length);
  if (count === 1) {
    const play = await prepareBatch(batch);
    for (const [index, seed] of queue) await onRun(play(seed), index);
    return;
  }
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL(import.meta.url), { workerData: batch }),
  );
  const drain = async (worker: Worker): Promise<void> => {
    for (const [index, seed] of queue) {
      worker.postMessage(seed);
      const [run] = await once(worker, 'message');
      await onRun(run, index);
    }
  };
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
