// Reads the bars of a tune as notes in time.
import type { SoundRow, Tune, TuneTrack } from '../../content/generated/types.ts';

/** A tune, and the sounds that its tracks may name. */
export interface Arrangement {
  tune: Tune;
  sounds: ReadonlyMap<string, SoundRow>;
}

export interface Note {
  track: TuneTrack;
  /** When it starts, counted from the start of the tune. */
  beat: number;
  beats: number;
  /** Above A4, the note on which an instrument sounds as it is written. */
  semitones: number;
}

const OCTAVE = 'C.D.EF.G.A.B';
const A4 = 4 * OCTAVE.length + OCTAVE.indexOf('A');
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

function semitonesOf(name: string): number {
  if (name === 'x') return 0;
  const natural = Number(name.at(-1)) * OCTAVE.length + OCTAVE.indexOf(name.charAt(0));
  return natural + (ACCIDENTALS[name.charAt(1)] ?? 0) - A4;
}

/** Stretches the first half of each beat and squeezes the second. */
function swung(beat: number, swing: number): number {
  const part = beat % 1;
  return beat + 2 * swing * Math.min(part, 1 - part);
}

const scores = new WeakMap<TuneTrack, Note[][]>();

/** The notes that start in each bar of a track, timed from the start of that bar. */
function notesByBar({ beatsPerBar, swing }: Tune, track: TuneTrack): Note[][] {
  const known = scores.get(track);
  if (known) return known;
  let sounding: Note[] = [];
  const bars = track.bars.map((bar) => {
    const steps = bar.trim().split(/ +/);
    const beatAt = (index: number): number => swung((index * beatsPerBar) / steps.length, swing);
    return steps.flatMap((step, index) => {
      const [beat, beats] = [beatAt(index), beatAt(index + 1) - beatAt(index)];
      if (step === '-') {
        for (const note of sounding) note.beats += beats;
        return [];
      }
      const names = step === '.' ? [] : step.split('+');
      sounding = names.map((name) => ({ track, beat, beats, semitones: semitonesOf(name) }));
      return sounding;
    });
  });
  scores.set(track, bars);
  return bars;
}

export function barsOf({ tracks }: Tune): number {
  return Math.max(...tracks.map(({ bars }) => bars.length));
}

/** The notes that start from the beat `from` up to, but not at, the beat `to`. */
export function notesBetween(tune: Tune, from: number, to: number): Note[] {
  const { beatsPerBar, loops, tracks } = tune;
  const length = barsOf(tune);
  const notes: Note[] = [];
  for (let bar = Math.floor(from / beatsPerBar); bar * beatsPerBar < to && (loops || bar < length); bar++) {
    for (const track of tracks) {
      for (const note of notesByBar(tune, track)[(bar % length) % track.bars.length] ?? []) {
        const beat = bar * beatsPerBar + note.beat;
        if (beat >= from && beat < to) notes.push({ ...note, beat });
      }
    }
  }
  return notes.toSorted((a, b) => a.beat - b.beat);
}
