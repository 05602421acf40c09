import type { Watch } from './pool.ts';

/** Counts jobs that follow one another as one piece of work. Call the result once for each job, with its size. */
export function stages({ signal, onProgress }: Watch, total: number): (size: number) => Watch {
  let handedOut = 0;
  return (size) => {
    const before = handedOut;
    handedOut += size;
    return { signal, onProgress: (done) => onProgress?.(before + done, total) };
  };
}
