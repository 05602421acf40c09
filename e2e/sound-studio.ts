// Runs in the browser, where it renders sounds with no speaker and no clock.
import { Catalog } from '../runtime/content/catalog.ts';
import { Mixer } from '../runtime/stage/sound/mixer.ts';
import { playBeats } from '../runtime/stage/sound/sequencer.ts';
import { Voices } from '../runtime/stage/sound/voices.ts';

export { Sound } from '../runtime/stage/sound/sound.ts';
export { Catalog };

const RATE = 44_100;
const START_SECONDS = 0.1;

let seed = 1;
Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

async function render(seconds: number, play: (voices: Voices) => void) {
  const context = new OfflineAudioContext(1, Math.ceil((START_SECONDS + seconds) * RATE), RATE);
  const mixer = new Mixer(context);
  mixer.output.connect(context.destination);
  play(new Voices(mixer, 32));
  return (await context.startRendering()).getChannelData(0);
}

export function renderSound(sound, { seconds = 3.5, copies = 1 } = {}) {
  const strike = { time: START_SECONDS, semitones: 0, volume: 1 };
  return render(seconds, (voices) => Array.from({ length: copies }, () => voices.play(sound, strike)));
}

export function renderTune(tune, sounds, beats: number) {
  const music = { tune, sounds: new Map(sounds.map((sound) => [sound.id, sound])) };
  return render((beats * 60) / tune.beatsPerMinute, (voices) =>
    playBeats(voices, music, 0, beats, START_SECONDS),
  );
}

export function peakOf(samples: Float32Array) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}
