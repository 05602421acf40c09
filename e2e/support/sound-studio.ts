// Runs in the browser, where it renders sounds with no speaker and no clock.
import { Catalog } from '../../runtime/content/catalog.ts';
import { Mixer } from '../../runtime/stage/sound/mixer.ts';
import { barsOf, notesBetween } from '../../runtime/stage/sound/score.ts';
import { playBeats } from '../../runtime/stage/sound/sequencer.ts';
import { Voices } from '../../runtime/stage/sound/voices.ts';

export { Sound } from '../../runtime/stage/sound/sound.ts';
export { Catalog };

const RATE = 44_100;
const START_SECONDS = 0.1;
const ECHO_SECONDS = 0.6;
const LONGEST_SECONDS = 3.5;
const AUDIBLE = 0.001;
const VOICED = 0.005;
const MOMENT_SECONDS = 0.15;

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

/** The last bar of a tune, and its first beat again. */
export function renderSeam(tune, sounds) {
  const music = { tune, sounds: new Map(sounds.map((sound) => [sound.id, sound])) };
  const seam = barsOf(tune) * tune.beatsPerBar;
  return render(((tune.beatsPerBar + 1) * 60) / tune.beatsPerMinute, (voices) =>
    playBeats(voices, music, seam - tune.beatsPerBar, seam + 1, START_SECONDS),
  );
}

/** The strength of one pitch in a stretch of samples. */
function strengthOf(samples: Float32Array, semitones: number) {
  const turn = (2 * Math.PI * 440 * 2 ** (semitones / 12)) / RATE;
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const eased = sample * Math.sin((Math.PI * at) / samples.length) ** 2;
    real += eased * Math.cos(turn * at);
    imaginary += eased * Math.sin(turn * at);
  });
  return (4 * Math.hypot(real, imaginary)) / samples.length;
}

/** Renders the bar with the most notes: its peak, and the most instruments that are heard at once on different notes. */
export async function hearFullestBar(tune, sounds) {
  const { beatsPerBar, beatsPerMinute } = tune;
  const bars = Array.from({ length: barsOf(tune) }, (_, bar) => {
    const [from, to] = [bar * beatsPerBar, (bar + 1) * beatsPerBar];
    return { from, to, notes: notesBetween(tune, from, to) };
  });
  const [{ from, to, notes }] = bars.toSorted((a, b) => b.notes.length - a.notes.length);
  const music = { tune, sounds: new Map(sounds.map((sound) => [sound.id, sound])) };
  const secondsTo = (beat: number) => ((beat - from) * 60) / beatsPerMinute;
  const samples = await render(secondsTo(to), (voices) => playBeats(voices, music, from, to, START_SECONDS));
  const pitched = notes.filter(({ track }) => !track.bars.join(' ').includes('x'));
  const voices = [...new Set(pitched.map(({ beat }) => beat))].map((now) => {
    const start = (START_SECONDS + secondsTo(now)) * RATE;
    const moment = samples.subarray(start, start + MOMENT_SECONDS * RATE);
    const held = pitched.filter(({ beat, beats }) => beat <= now && now < beat + beats);
    // A note that two instruments share is one voice.
    const own = [...new Map(held.map((note) => [note.semitones, note])).values()];
    const heard = own.filter(({ semitones }) => strengthOf(moment, semitones) > VOICED);
    return new Set(heard.map(({ track }) => track)).size;
  });
  return { peak: peakOf(samples), voices: Math.max(0, ...voices) };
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
