import { jobServer } from './jobs.ts';
import { Pool } from './pool.ts';

/** Works on the caller's own thread, which saves starting a worker where nothing else waits for that thread. */
export function localPool(): Pool {
  return new Pool(() => ({ ask: jobServer(), stop: () => {} }), 1);
}
