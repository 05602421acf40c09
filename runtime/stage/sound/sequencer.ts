import type { Mixer } from './mixer.ts';
import { notesBetween } from './score.ts';
import type { Arrangement } from './score.ts';
import { Voices } from './voices.ts';

const MOST_VOICES = 32;
/** Notes are handed to the audio thread this far ahead, so that a slow frame drops none. */
const AHEAD_SECONDS = 0.6;
const WAKE_MILLISECONDS = 100;
/** Time for the audio thread to take up the first note. */
const LEAD_SECONDS = 0.04;

/** Plays the notes between two beats, the first of which falls at `time`. */
export function playBeats(
  voices: Voices,
  { tune, sounds }: Arrangement,
  from: number,
  to: number,
  time: number,
): void {
  const beatSeconds = 60 / tune.beatsPerMinute;
  for (const { track, beat, beats, semitones } of notesBetween(tune, from, to)) {
    const sound = sounds.get(track.sound);
    if (!sound) continue;
    voices.play(sound, {
      time: time + (beat - from) * beatSeconds,
      seconds: beats * beatSeconds,
      semitones,
      volume: tune.volume * track.volume,
    });
  }
}

/** Plays one tune at a time, and keeps its place through a pause or an edit. */
export class Sequencer {
  readonly #voices: Voices;
  #music: Arrangement | undefined;
  #timer: number | undefined;
  /** The first beat that has not been handed over, and when it falls. */
  #next = { beat: 0, time: 0 };

  constructor(private readonly mixer: Mixer) {
    this.#voices = new Voices(mixer, MOST_VOICES);
  }

  /** Another tune starts from its top. The same one, edited or not, goes on. */
  play(music: Arrangement | undefined): void {
    if (music?.tune.id !== this.#music?.tune.id) this.stop();
    this.#music = music;
    if (!music || this.#timer !== undefined) return;
    this.#next.time = this.mixer.context.currentTime + LEAD_SECONDS;
    this.#timer = window.setInterval(() => this.#advance(), WAKE_MILLISECONDS);
    this.#advance();
  }

  pause(): void {
    if (this.#timer === undefined) return;
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    this.#voices.hush();
    this.#next.beat = Math.max(0, this.#beatAt(this.mixer.context.currentTime));
  }

  stop(): void {
    this.pause();
    this.#next.beat = 0;
  }

  #beatAt(time: number): number {
    return this.#next.beat + ((time - this.#next.time) * (this.#music?.tune.beatsPerMinute ?? 0)) / 60;
  }

  #advance(): void {
    const now = this.mixer.context.currentTime;
    // Notes that a stalled page has missed are skipped: the tune stays in time, and none pile up.
    const [from, to] = [Math.max(now, this.#next.time), now + AHEAD_SECONDS];
    if (!this.#music || to <= from) return;
    playBeats(this.#voices, this.#music, this.#beatAt(from), this.#beatAt(to), from);
    this.#next = { beat: this.#beatAt(to), time: to };
  }
}
