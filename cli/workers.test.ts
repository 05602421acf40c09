import { setTimeout } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { workerPool } from './workers.ts';

const poolOf = (onMessage) => {
  const script = `import { parentPort } from 'node:worker_threads'; parentPort.on('message', ${onMessage});`;
  return workerPool(new URL(`data:text/javascript,${encodeURIComponent(script)}`), 1);
};

it('cancels a run that would never end, and its worker stops', async () => {
  const laps = new BigInt64Array(new SharedArrayBuffer(8));
  const controller = new AbortController();
  const pool = poolOf('({ job }) => { for (;;) Atomics.add(job.shared, 0, 1n); }');
  const job = pool.run('run', laps, ['1', '2'], { signal: controller.signal });
  await vi.waitUntil(() => laps[0] > 0, 30_000);
  controller.abort(new Error('Enough.'));
  await expect(job).rejects.toThrow('Enough.');
  await vi.waitUntil(async () => laps[0] === (await setTimeout(300).then(() => laps[0])), 30_000);
});

it('fails, rather than waits, when a worker dies', async () => {
  await expect(poolOf('() => { throw new Error("Gone."); }').run('run', {}, ['1'])).rejects.toThrow('Gone.');
});
