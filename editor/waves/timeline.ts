import type { Editor } from '../shell/editor.ts';
import type { Forecast, WaveAdapter } from './wave-adapter.ts';
import type { GroupSpot, Timing, WaveEdits } from './wave-edits.ts';

/** A group in the hand. Nothing is edited until it is let go. */
export interface Carried {
  from: GroupSpot;
  wave: number;
  timing: Timing;
}

/** What the parts of the timeline need from the view. */
export interface Timeline {
  editor: Editor;
  file: string;
  adapter: WaveAdapter;
  edits: WaveEdits;
  /** How long the ruler is. */
  seconds: number;
  /** For each wave. Undefined while errors keep it from being worked out. */
  forecast: readonly Forecast[] | undefined;
  carried: Carried | undefined;
  choose(wave: number): void;
  /** Makes an edit, and then gives the focus to the wave or the group that it answers with. */
  change(edit: () => { wave: number; group?: number }): void;
}
