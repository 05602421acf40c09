// Plays the sound or the tune that a field names. It is loaded on the first press of a play button.
import { Catalog } from '../../runtime/content/catalog.ts';
import { quote } from '../../runtime/content/wording.ts';
import { Mixer } from '../../runtime/stage/sound/mixer.ts';
import { Sequencer } from '../../runtime/stage/sound/sequencer.ts';
import { Voices } from '../../runtime/stage/sound/voices.ts';
import type { Field } from '../project/edits/field.ts';
import { Refused } from '../project/refused.ts';

const MOST_VOICES = 4;
const LEAD_SECONDS = 0.03;

const context = new AudioContext();
const mixer = new Mixer(context);
mixer.output.connect(context.destination);
const effects = new Voices(mixer, MOST_VOICES);
const sequencer = new Sequencer(mixer);

/** The valid documents as they stand, even while a fault elsewhere keeps them from the running game. */
function validDocuments({ project, file }: Field): Catalog {
  const documents = [...(project.folder(file)?.documents ?? [])];
  return new Catalog(
    file,
    Object.fromEntries(documents.flatMap(([name, { value }]) => (value ? [[name, value]] : []))),
  );
}

function missing({ value }: Field): Refused {
  return new Refused(`${quote(value)} cannot be played. Mend the problems in its table first.`);
}

export function playSound(field: Field): void {
  const sounds = validDocuments(field)
    .all('sounds')
    .flatMap(([, { rows }]) => rows);
  const sound = sounds.find(({ id }) => id === field.value);
  if (!sound) throw missing(field);
  void context.resume();
  effects.play(sound, { time: context.currentTime + LEAD_SECONDS, semitones: 0, volume: 1 });
}

/** Plays on, taking up each edit, until `stop` is signalled. */
export function playTune(field: Field, stop: AbortSignal): void {
  const follow = (): boolean => {
    const catalog = validDocuments(field);
    const tune = catalog
      .all('music')
      .flatMap(([, { rows }]) => rows)
      .find(({ id }) => id === field.value);
    const sounds = new Map(catalog.all('sounds').flatMap(([, { rows }]) => rows.map((row) => [row.id, row])));
    if (tune) sequencer.play({ tune, sounds });
    return tune !== undefined;
  };
  if (!follow()) throw missing(field);
  void context.resume();
  const unlisten = field.project.changed.listen(follow);
  stop.addEventListener('abort', () => {
    unlisten();
    sequencer.stop();
  });
}
