import type { Catalog } from '../../content/catalog.ts';
import type { Cue } from '../../content/generated/types.ts';
import { isSameList } from '../../content/memo.ts';
import { CueSheet, riseOf } from './cue-sheet.ts';
import type { Heard } from './cue-sheet.ts';
import { Mixer } from './mixer.ts';
import { Sequencer } from './sequencer.ts';
import { Voices } from './voices.ts';

export type SoundScene = 'home' | 'round' | 'paused' | 'result';

/** A mouse counts as a gesture when it goes down, and a finger when it comes up. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown'];
const MOST_VOICES = 16;
/** Time for the audio thread to take up a sound, whose attack would otherwise be cut into a click. */
const LEAD_SECONDS = 0.012;
const VOLUME_SECONDS = 0.02;

/** What exists only after the first gesture. */
interface Output {
  context: AudioContext;
  mixer: Mixer;
  effects: Voices;
  music: Sequencer;
  volume: GainNode;
  recording?: MediaStreamAudioDestinationNode;
}

function openOutput(gain: number): Output {
  const context = new AudioContext();
  const mixer = new Mixer(context);
  const volume = new GainNode(context, { gain });
  mixer.output.connect(volume).connect(context.destination);
  return { context, mixer, volume, effects: new Voices(mixer, MOST_VOICES), music: new Sequencer(mixer) };
}

/** The sound of a page. It is silent until the first gesture, and wherever there is no Web Audio. */
export class Sound {
  #output: Output | undefined;
  #sheet = new CueSheet([]);
  #gain = 1;
  /** The last scene other than a pause, as the event of entering it. */
  #scene: Heard | undefined;
  #isPaused = false;
  /** The event that chose the music. The tune is looked up from it again after each edit. */
  #musicCause: Heard | undefined;
  readonly #lastPlayed = new WeakMap<Cue, number>();

  constructor() {
    for (const type of GESTURES) addEventListener(type, () => this.#wake(), { capture: true });
    document.addEventListener('visibilitychange', () => this.#followVisibility());
  }

  /** The player's content and then the game's, which wins. */
  use(catalogs: readonly Catalog[]): void {
    if (isSameList(this.#sheet.catalogs, catalogs)) return;
    this.#sheet = new CueSheet([...catalogs]);
    this.#playMusic();
  }

  /** An event of the game's or of the page's. */
  hear<Event extends Heard>(event: Event): void {
    if (event.type === 'round-start' && this.#scene?.type === 'round') {
      // A retry enters no new scene, but its music starts again.
      this.#musicCause = this.#scene;
      this.#output?.music.stop();
      this.#playMusic();
    }
    const { cue, sound, music } = this.#sheet.find(event) ?? {};
    if (music) {
      this.#musicCause = event;
      this.#playMusic();
    }
    if (!cue || !sound || !this.#output || document.hidden) return;
    const time = this.#output.context.currentTime + LEAD_SECONDS;
    if (time < (this.#lastPlayed.get(cue) ?? -Infinity) + cue.gapSeconds) return;
    this.#lastPlayed.set(cue, time);
    this.#output.effects.play(sound, { time, semitones: riseOf(cue, event), volume: cue.volume });
  }

  /** Entering a scene is an event of that type, with `fields` (such as the level) for cues to match. */
  setScene(scene: SoundScene, fields: Record<string, unknown> = {}): void {
    this.#isPaused = scene === 'paused';
    const isEntered = !this.#isPaused && scene !== this.#scene?.type;
    // One round may follow another on a different level, whose music then starts with it.
    if (!this.#isPaused) this.#scene = { ...fields, type: scene };
    if (isEntered && this.#scene) {
      this.#musicCause = this.#scene;
      this.hear(this.#scene);
    }
    this.#playMusic();
  }

  /** From 0, which mutes, to 1. It is squared, so that a slider feels even to the ear. */
  setVolume(volume: number): void {
    this.#gain = volume > 0 ? Math.min(volume, 1) ** 2 : 0;
    this.#output?.volume.gain.setTargetAtTime(this.#gain, this.#output.context.currentTime, VOLUME_SECONDS);
  }

  /** The mix before the volume, for a recording. Each call gives a stream of its own, which may be stopped. */
  stream(): MediaStream | undefined {
    const output = this.#output;
    if (!output) return undefined;
    output.recording ??= output.context.createMediaStreamDestination();
    output.mixer.output.connect(output.recording);
    return output.recording.stream.clone();
  }

  #wake(): void {
    // Escape is no gesture, and a context that is opened without one makes the browser log a warning.
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    try {
      this.#output ??= openOutput(this.#gain);
    } catch {
      // With no Web Audio, the game plays in silence.
      return;
    }
    this.#followVisibility();
    this.#playMusic();
  }

  #followVisibility(): void {
    const context = this.#output?.context;
    // The system may refuse, as during a phone call. The next gesture asks again.
    (document.hidden ? context?.suspend() : context?.resume())?.catch(() => undefined);
  }

  #playMusic(): void {
    if (this.#isPaused) this.#output?.music.pause();
    else this.#output?.music.play(this.#musicCause && this.#sheet.find(this.#musicCause)?.music);
  }
}
