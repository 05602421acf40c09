import type { InputOf, JobAnswer, JobKind, JobRequest, OutputOf, Settled, SharedOf } from './jobs.ts';

/** The near end of a worker. It is asked one thing at a time. */
export interface Thread {
  ask(request: JobRequest): Promise<JobAnswer>;
  stop(): void;
}

/** How long work is followed and cancelled. */
export interface Watch {
  /** Stops the workers in mid-run, and the work rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

export interface JobWatch<Output> extends Watch {
  /** Hears results in the order that they finish. The worker waits for a promise that it gives. */
  onResult?(result: Settled<Output>, index: number): void | Promise<void>;
}

/** Quick inputs are sent several at a time, until a message is worth this much work. */
const MESSAGE_MILLISECONDS = 20;

/** Does jobs on several threads, which stay warm from one job to the next. */
export class Pool {
  readonly #idle: Thread[] = [];

  constructor(
    private readonly startThread: () => Thread,
    readonly size: number,
  ) {}

  /** Gives results in the order of the inputs. Inputs differ widely in cost, so a thread takes more when it is free. */
  async run<Kind extends JobKind>(
    kind: Kind,
    shared: SharedOf<Kind>,
    inputs: readonly InputOf<Kind>[],
    { signal, onProgress, onResult }: JobWatch<OutputOf<Kind>> = {},
  ): Promise<Settled<OutputOf<Kind>>[]> {
    signal?.throwIfAborted();
    const threads = inputs.slice(0, this.size).map(() => this.#idle.pop() ?? this.startThread());
    const results: Settled<OutputOf<Kind>>[] = [];
    let [taken, done, isOver] = [0, 0, false];

    const drain = async (thread: Thread): Promise<void> => {
      let job: JobRequest['job'] = { kind, shared };
      let portion = 1;
      while (taken < inputs.length && !isOver) {
        const [first, started] = [taken, performance.now()];
        taken += Math.min(portion, Math.ceil((inputs.length - taken) / (2 * threads.length)));
        const answer = await thread.ask({ job, inputs: inputs.slice(first, taken) });
        if (!answer.ok) throw new Error(answer.error);
        job = undefined;
        portion = performance.now() - started < MESSAGE_MILLISECONDS ? 2 * portion : Math.ceil(portion / 2);
        for (const [place, result] of (answer.value as typeof results).entries()) {
          if (isOver) return;
          results[first + place] = result;
          await onResult?.(result, first + place);
          if (!isOver) onProgress?.(++done, inputs.length);
        }
      }
    };

    const listening = new AbortController();
    try {
      await new Promise((resolve, reject) => {
        const cancel = (): void => {
          isOver = true;
          reject(signal?.reason);
        };
        signal?.addEventListener('abort', cancel, { signal: listening.signal });
        Promise.all(threads.map(drain)).then(resolve, reject);
      });
      this.#idle.push(...threads.splice(0, this.size - this.#idle.length));
      return results;
    } finally {
      isOver = true;
      listening.abort();
      for (const thread of threads) thread.stop();
    }
  }

  /** Stops the idle threads. The pool can still be used. */
  close(): void {
    for (const thread of this.#idle.splice(0)) thread.stop();
  }
}
