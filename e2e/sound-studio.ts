// Runs in the browser, where it renders sounds with no speaker and no clock.
import { Catalog } from '../runtime/content/catalog.ts';
import { Mixer } from '../runtime/stage/sound/mixer.ts';
import { barsOf } from '../runtime/stage/sound/score.ts';
import { playBeats } from '../runtime/stage/sound/sequencer.ts';
import { Voices } from '../runtime/stage/sound/voices.ts';

export { Sound } from '../runtime/stage/sound/sound.ts';
export { Catalog };

const RATE = 44_100;
const START_SECONDS = 0.1;
const ECHO_SECONDS = 0.6;
const LONGEST_SECONDS = 3.5;
const AUDIBLE = 0.001;

let seed = 1;
Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

const stopwatch = new Voices(new Mixer(new OfflineAudioContext(1, 1, RATE)), 1);

async function render(seconds: number, play: (voices: Voices) => void) {
  const context = new OfflineAudioContext(1, Math.ceil((START_SECONDS + seconds) * RATE), RATE);
  const mixer = new Mixer(context);
  mixer.output.connect(context.destination);
  play(new Voices(mixer, 32));
  return (await context.startRendering()).getChannelData(0);
}

/** Rendering is slow, so it stops soon after the sound does, or else when the sound should have. */
function secondsFor(sound) {
  const end = stopwatch.play(sound, { time: 0, semitones: 0, volume: 1 });
  return Math.min(end + ECHO_SECONDS, LONGEST_SECONDS);
}

export function renderSound(sound, { seconds = secondsFor(sound), copies = 1 } = {}) {
  const strike = { time: START_SECONDS, semitones: 0, volume: 1 };
  return render(seconds, (voices) => Array.from({ length: copies }, () => voices.play(sound, strike)));
}

/** The end of a tune and its start again, with this many beats on each side of the seam. */
export function renderSeam(tune, sounds, beats: number) {
  const music = { tune, sounds: new Map(sounds.map((sound) => [sound.id, sound])) };
  const seam = barsOf(tune) * tune.beatsPerBar;
  return render((2 * beats * 60) / tune.beatsPerMinute, (voices) =>
    playBeats(voices, music, seam - beats, seam + beats, START_SECONDS),
  );
}

/** In seconds, from the first sound on. */
export function longestSilence(samples: Float32Array) {
  let [longest, lastHeard] = [0, Infinity];
  samples.forEach((sample, at) => {
    longest = Math.max(longest, at - lastHeard);
    if (Math.abs(sample) > AUDIBLE) lastHeard = at;
  });
  return lastHeard === Infinity ? Infinity : longest / RATE;
}

export function peakOf(samples: Float32Array) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}
