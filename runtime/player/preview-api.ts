// The whole contract between the editor and the player page in its Game panel (`index.html?preview=1`).
// The editor calls it directly: after a key press Chromium delays postMessage by about two frames.
// The page copies whatever it is given.
import type { DocumentChanges, Documents } from '../content/catalog.ts';
import type { Replay } from '../content/generated/types.ts';
import type { Outcome, Setup } from '../sim/game.ts';

export interface PreviewContent {
  /** The valid documents of `content/player/`. */
  player: Documents;
  /** The valid documents of the game. */
  game: Documents;
  /** By logical path, such as `hex-defense/assets/cover.png`. */
  assets: Readonly<Record<string, Uint8Array>>;
}

/** What has changed since the last `open` or `update`. Null marks a deletion. */
export interface PreviewChanges {
  player?: DocumentChanges;
  game?: DocumentChanges;
  assets?: Readonly<Record<string, Uint8Array | null>>;
}

export interface PreviewSetup extends Partial<Setup> {
  seed: string;
  /** A bot plays the waves before this one, at once. */
  fromWave?: number;
}

/** A run to look at, from its first tick. */
export interface PreviewViewing extends Pick<Replay, 'setup' | 'log' | 'endTick'> {
  /** Content that the run keeps, whatever is edited, until a restart or a replay. */
  pinned?: Documents;
}

/** A placed scene, with the id that the game's view gave it. */
export interface Thing {
  scene: string;
  id?: string | number | undefined;
}

export interface PreviewStatus {
  tick: number;
  /** Where the timeline ends. Until then the run follows what was recorded. */
  endTick: number;
  isPinned: boolean;
  paused: boolean;
  speed: number;
  bot: string | undefined;
  setup: Setup;
  outcome: Outcome | undefined;
  /** Why the run is still on older content, as a sentence. It clears on a restart, a replay or an undo. */
  stale: string | undefined;
  /** What the rules or the view threw. The run has stopped, and a restart clears it. */
  crash: string | undefined;
}

export interface Preview {
  /** Loads the game's code and starts a run. Rejects with a sentence when it cannot. */
  open(game: string, content: PreviewContent, setup: PreviewSetup): Promise<void>;
  /** Takes valid content. On return the run holds it, or `status().stale` says why not. */
  update(changes: PreviewChanges): void;
  /** Starts afresh on the latest content, keeping the speed and the bot. Throws a sentence for a bad setup. */
  restart(setup?: PreviewSetup): void;
  /** Plays this run's commands again under the latest content, and returns how many are now refused. */
  replay(): number;
  /** Throws a sentence for a setup or a live edit that does not fit the content. */
  watch(viewing: PreviewViewing): void;
  /** Pauses at a tick of the timeline. */
  seek(tick: number): void;
  /** Drops what the timeline holds after this tick, and plays on with the latest content. */
  goOn(): void;
  /** The whole timeline. With `asPlayed`, as it was before any edit that followed a rewind. */
  record(asPlayed?: boolean): Replay;
  /** The ticks of the timeline's commands and live edits. */
  marks(): Record<'command' | 'edit', number[]>;
  /** What the run started on. */
  startingDocuments(): Documents;
  /** The live state itself, which must not be changed. */
  state(): unknown;
  /** What shows at a point of the page. */
  thingAt(x: number, y: number): Thing | undefined;
  setLanguage(code: string): void;
  setPaused(paused: boolean): void;
  /** Plays ticks at once, with the bot if one has the controls. */
  step(ticks: number): void;
  setSpeed(speed: number): void;
  setBot(name: string | undefined): void;
  status(): PreviewStatus;
  /** Called whenever the status changes, and a few times a second while the clock runs. */
  onStatus(listener: (status: PreviewStatus) => void): void;
}

declare global {
  interface Window {
    /** There by the time the frame's `load` event fires. With `test=1`, so is `window.diorama` for the same run. */
    dioramaPreview?: Promise<Preview>;
  }
}
