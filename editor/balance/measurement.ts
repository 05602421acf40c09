import type { Catalog } from '../../runtime/content/catalog.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { sameValue } from '../project/edits/field.ts';
import { Signal } from '../project/signal.ts';

/** How work reports. It is a `Watch`, so the pool takes it as it is. */
export interface Reporter<Result> {
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
  /** Gives the result so far. It may be the same object each time. */
  show(this: void, result: Result): void;
}

/** Runs may end thousands of times a second, and charts are drawn no more often than this. */
const REPORT_MILLISECONDS = 300;

/** One page's latest work: its progress, its result so far, and the content that it measured. */
export class Measurement<Result> {
  readonly changed = new Signal();
  state: 'idle' | 'running' | 'done' | 'cancelled' | 'failed' = 'idle';
  result: Result | undefined;
  progress = { done: 0, total: 0 };
  fault = '';
  seconds = 0;
  catalog: Catalog | undefined;
  #running: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the place of any work that is going on. It never rejects: what `work` throws becomes the fault. */
  async start(catalog: Catalog, work: (reporter: Reporter<Result>) => Promise<void>): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const started = performance.now();
    const report = (update: Partial<Measurement<Result>>): void => {
      if (signal.aborted) return;
      Object.assign(this, update, { seconds: (performance.now() - started) / 1000 });
      if (update.state) this.#emit();
      else this.#timer ??= setTimeout(() => this.#emit(), REPORT_MILLISECONDS);
    };
    report({ state: 'running', result: undefined, progress: { done: 0, total: 0 }, fault: '', catalog });
    try {
      await work({
        signal,
        onProgress: (done, total) => report({ progress: { done, total } }),
        show: (result) => report({ result }),
      });
      report({ state: 'done' });
    } catch (error) {
      report({ state: 'failed', fault: messageOf(error) });
    }
  }

  /** Keeps the result so far. */
  cancel(): void {
    if (this.state !== 'running') return;
    this.#running?.abort();
    this.state = 'cancelled';
    this.#emit();
  }

  /** The documents in which this content differs from what was measured. An edit that was undone is none. */
  outdatedBy(now: Catalog): string[] {
    const { catalog } = this;
    if (!catalog || this.result === undefined) return [];
    return Object.keys(now.changesSince(catalog)).filter(
      (name) => !sameValue(now.find(name), catalog.find(name)),
    );
  }

  #emit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.changed.emit();
  }
}
