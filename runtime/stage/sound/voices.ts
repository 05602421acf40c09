import type { SoundRow } from '../../content/generated/types.ts';
import type { Mixer } from './mixer.ts';
import type { Strike } from './synth.ts';

const FADE_SECONDS = 0.03;

interface Voice {
  output: GainNode;
  end: number;
}

/** A capped set of sounds that play at once. When it is full, the one that is nearest its end makes way. */
export class Voices {
  #playing: Voice[] = [];

  constructor(
    private readonly mixer: Mixer,
    private readonly most: number,
  ) {}

  /** Returns the time when the sound ends. */
  play(sound: SoundRow, strike: Strike): number {
    const { context, synth, input, room } = this.mixer;
    this.#playing = this.#playing.filter(({ end }) => end > context.currentTime);
    const overlapping = this.#playing
      .filter(({ end }) => end > strike.time)
      .toSorted((a, b) => a.end - b.end);
    if (overlapping[0] && overlapping.length >= this.most) this.#fade(overlapping[0], strike.time);

    const output = new GainNode(context, { gain: sound.volume });
    output.connect(input);
    if (sound.room > 0) output.connect(new GainNode(context, { gain: sound.room })).connect(room);
    const semitones = strike.semitones + (Math.random() * 2 - 1) * sound.variation;
    const end = Math.max(...sound.layers.map((layer) => synth.play(layer, { ...strike, semitones }, output)));
    this.#playing.push({ output, end });
    return end;
  }

  hush(): void {
    for (const voice of this.#playing) this.#fade(voice, this.mixer.context.currentTime);
  }

  #fade(voice: Voice, time: number): void {
    voice.output.gain.setTargetAtTime(0, time, FADE_SECONDS);
    voice.end = time;
  }
}
