// Turns the layers of a sound into Web Audio nodes.
import type { SoundFilter, SoundLayer } from '../../content/generated/types.ts';

/** One play of a sound. Times are the audio context's. */
export interface Strike {
  time: number;
  semitones: number;
  volume: number;
  /** How long a note of music lasts, for the layers that sustain. */
  seconds?: number;
}

const CENTS_PER_SEMITONE = 100;
const NOISE_SECONDS = 2;
/** An exponential decay never reaches silence, so it ends at this share and is then closed without a click. */
const DECAY_FLOOR = 0.01;
const CLOSE_SECONDS = 0.02;
const MOST_DRIVE_GAIN = 12;
const CURVE_POINTS = 513;

/** For a wave shaper, which takes samples from -1 to 1. */
export function curveOf(shape: (sample: number) => number): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: CURVE_POINTS }, (_, at) => shape((2 * at) / (CURVE_POINTS - 1) - 1));
}

/** White noise, whose level follows `envelope` over a progress from 0 to 1. */
export function noiseOf(
  { sampleRate }: BaseAudioContext,
  seconds: number,
  numberOfChannels = 1,
  envelope = (_progress: number): number => 1,
): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, numberOfChannels, length: Math.ceil(seconds * sampleRate) });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < samples.length; at++)
      samples[at] = (Math.random() * 2 - 1) * envelope(at / samples.length);
  }
  return buffer;
}

function slide(
  pitch: AudioParam,
  { hertz, endHertz }: SoundLayer | SoundFilter,
  from: number,
  to: number,
): void {
  pitch.setValueAtTime(hertz, from);
  if (endHertz !== undefined) pitch.exponentialRampToValueAtTime(endHertz, to);
}

export class Synth {
  readonly #noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    this.#noise = noiseOf(context, NOISE_SECONDS);
  }

  /** Plays every step of a layer into `output`, and returns the time when the last has died away. */
  play(layer: SoundLayer, strike: Strike, output: AudioNode): number {
    const ends = layer.steps.map((step, index) =>
      this.#playStep(layer, output, {
        ...strike,
        time: strike.time + layer.delaySeconds + index * layer.stepSeconds,
        semitones: strike.semitones + step,
        volume: strike.volume * layer.volume * layer.stepVolume ** index,
      }),
    );
    return Math.max(...ends);
  }

  #playStep(layer: SoundLayer, output: AudioNode, { time, semitones, volume, seconds = 0 }: Strike): number {
    const { context } = this;
    const { attackSeconds, holdSeconds, decaySeconds, drive, filter, wobble } = layer;
    const decayTime = time + Math.max(attackSeconds + holdSeconds, layer.sustains ? seconds : 0);
    const end = decayTime + decaySeconds + CLOSE_SECONDS;
    const slideEnd = layer.slideSeconds === undefined ? end : time + layer.slideSeconds;
    const detune = semitones * CENTS_PER_SEMITONE;

    const source = this.#source(layer, time, slideEnd, detune);
    source.stop(end);
    let last: AudioNode = source;
    if (drive > 0) {
      const gain = 1 + drive * MOST_DRIVE_GAIN;
      const curve = curveOf((sample) => Math.tanh(sample * gain) / Math.tanh(gain));
      last = last.connect(new WaveShaperNode(context, { curve }));
    }
    if (filter) {
      // It moves with the pitch, so that an instrument keeps its tone, and so that noise can rise too.
      const node = new BiquadFilterNode(context, { type: `${filter.pass}pass`, Q: filter.resonance, detune });
      slide(node.frequency, filter, time, slideEnd);
      last = last.connect(node);
    }
    if (wobble) {
      const swell = new GainNode(context, { gain: 1 - wobble.volume / 2 });
      const wave = new OscillatorNode(context, { frequency: wobble.hertz });
      wave.connect(new GainNode(context, { gain: wobble.volume / 2 })).connect(swell.gain);
      wave
        .connect(new GainNode(context, { gain: wobble.semitones * CENTS_PER_SEMITONE }))
        .connect(source.detune);
      wave.start(time);
      wave.stop(end);
      last = last.connect(swell);
    }
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(volume, time + attackSeconds)
      .setValueAtTime(volume, decayTime)
      .exponentialRampToValueAtTime(Math.max(volume * DECAY_FLOOR, Number.EPSILON), end - CLOSE_SECONDS)
      .linearRampToValueAtTime(0, end);
    last.connect(envelope).connect(output);
    return end;
  }

  #source(
    layer: SoundLayer,
    time: number,
    slideEnd: number,
    detune: number,
  ): OscillatorNode | AudioBufferSourceNode {
    if (layer.wave === 'noise') {
      const noise = new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
      noise.start(time, Math.random() * NOISE_SECONDS);
      return noise;
    }
    const oscillator = new OscillatorNode(this.context, { type: layer.wave, frequency: layer.hertz, detune });
    slide(oscillator.frequency, layer, time, slideEnd);
    oscillator.start(time);
    return oscillator;
  }
}
