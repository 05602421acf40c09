import { Pool } from '../analysis/pool.ts';
import type { Thread } from '../analysis/pool.ts';

/** Each worker holds a copy of the content, so very many would cost more memory than they save time. */
const MOST_WORKERS = 16;

function startThread(): Thread {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) =>
          reject(new Error(message || 'A worker could not be loaded. Check the connection and try again.'));
        worker.postMessage(request);
      }),
    stop: () => worker.terminate(),
  };
}

/** The editor's workers. None starts before the first job. */
export const browserPool = new Pool(startThread, Math.min(navigator.hardwareConcurrency, MOST_WORKERS));
