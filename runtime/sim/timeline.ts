import { clamp } from './portable-math.ts';
import { Run } from './run.ts';
import type { RunEntry, Snapshot, Watcher } from './run.ts';
import { TICKS_PER_SECOND } from './time.ts';

const MOST_SNAPSHOTS = 64;

/** What was done in a run, and for how long it went on. */
export interface Recording {
  log: RunEntry[];
  endTick: number;
}

/**
 * A run that can go to any of its ticks. Behind its end it follows what was recorded, until someone sends a
 * command. Snapshots only shorten the way: when there are too many, every other one goes.
 */
export class Timeline implements Watcher {
  run: Run;
  /** Recorded, and still to come. */
  #ahead: RunEntry[] = [];
  #endTick = 0;
  #snapshots: Snapshot[] = [];
  #spacing = TICKS_PER_SECOND;
  #isReplaying = false;
  /** The recording as it was before other content could refuse any of it. */
  #original: Recording | undefined;

  /** Watches a run from where it stands. `ahead` is what it is to follow from there. */
  constructor(run: Run, ahead: Recording = { log: [], endTick: 0 }) {
    this.run = run;
    run.watcher = this;
    this.#ahead = [...ahead.log];
    this.#endTick = ahead.endTick;
    if (this.isFollowing) this.#original = this.recording;
    this.afterTick();
  }

  get isFollowing(): boolean {
    return this.run.tick < this.#endTick;
  }

  get endTick(): number {
    return Math.max(this.run.tick, this.#endTick);
  }

  get recording(): Recording {
    return { log: [...this.run.log, ...this.#ahead], endTick: this.endTick };
  }

  /** What to compare other content with: an edit after a rewind has not changed what was played. */
  get asPlayed(): Recording {
    return this.#original ?? this.recording;
  }

  get snapshotCount(): number {
    return this.#snapshots.length;
  }

  /** Gives a new run that stands at this tick, with all that was done on it. */
  seek(wanted: number): Run {
    const { log, endTick } = this.recording;
    const tick = clamp(Math.round(wanted), 0, endTick);
    const { game, startingCatalog, setup } = this.run;
    const from = this.#snapshots.findLast((snapshot) => snapshot.tick <= tick);
    const taken = from?.logLength ?? 0;
    this.run.watcher = undefined;
    this.run = new Run(game, startingCatalog, setup, from && { ...from, log: log.slice(0, taken) });
    this.run.watcher = this;
    this.#ahead = log.slice(taken);
    this.#endTick = endTick;
    this.afterTick();
    this.run.step(tick - this.run.tick);
    return this.run;
  }

  /** Drops all that came after this tick. */
  cut(): void {
    this.#ahead = [];
    this.#endTick = 0;
    this.#original = undefined;
    this.#forgetLaterSnapshots();
  }

  afterTick(): void {
    const { run } = this;
    this.#followEntries();
    // Under an edit, a run may end sooner than it did.
    if (this.isFollowing && run.outcome()) [this.#ahead, this.#endTick] = [[], 0];
    if (run.tick > (this.#original?.endTick ?? Infinity)) this.#original = undefined;
    const latest = this.#snapshots.at(-1)?.tick ?? -Infinity;
    if (run.tick - latest < this.#spacing) return;
    this.#snapshots.push(run.snapshot());
    if (this.#snapshots.length <= MOST_SNAPSHOTS) return;
    this.#snapshots = this.#snapshots.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }

  beforeLogging({ type }: RunEntry): void {
    if (this.#isReplaying) return;
    if (type === 'command') return this.cut();
    if (!this.isFollowing) return;
    // The commands to come are kept. The edits to come are older than this one, and would take it back.
    this.#original ??= this.recording;
    this.#ahead = this.#ahead.filter((entry) => entry.type === 'command');
    this.#forgetLaterSnapshots();
  }

  #forgetLaterSnapshots(): void {
    while ((this.#snapshots.at(-1)?.tick ?? 0) > this.run.tick) this.#snapshots.pop();
  }

  #followEntries(): void {
    this.#isReplaying = true;
    try {
      for (let next = this.#ahead[0]; next && next.tick <= this.run.tick; next = this.#ahead[0]) {
        this.#ahead.shift();
        this.run.take(next);
      }
    } finally {
      this.#isReplaying = false;
    }
  }
}
