import { curveOf, noiseOf, Synth } from './synth.ts';

const ROOM_SECONDS = 1.1;
const ROOM_HERTZ = 3500;
const LIMITER = { threshold: -6, knee: 3, ratio: 20, attack: 0.002, release: 0.15 };
/** The limiter raises all that passes it by about 3 dB. This takes that back. */
const LIMITER_TRIM = 0.72;
/** A limiter overshoots on a sudden peak, so samples above this are rounded off, and none passes the ceiling. */
const KNEE = 0.7;
const CEILING = 0.95;

function rounded(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  if (over <= 0) return sample;
  return Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

/** Where all sounds meet. It works on an offline context too. */
export class Mixer {
  readonly synth: Synth;
  readonly input: AudioNode;
  /** An input that reverberates. */
  readonly room: AudioNode;
  /** The mix, which never clips. */
  readonly output: AudioNode;

  constructor(readonly context: BaseAudioContext) {
    this.synth = new Synth(context);
    this.input = new DynamicsCompressorNode(context, LIMITER);
    this.output = this.input
      .connect(new GainNode(context, { gain: LIMITER_TRIM }))
      .connect(new WaveShaperNode(context, { curve: curveOf(rounded) }));
    const buffer = noiseOf(context, ROOM_SECONDS, 2, (progress) => (1 - progress) ** 4);
    this.room = new BiquadFilterNode(context, { frequency: ROOM_HERTZ });
    this.room.connect(new ConvolverNode(context, { buffer })).connect(this.input);
  }
}
