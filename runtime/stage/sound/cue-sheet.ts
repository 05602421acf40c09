import { rowOf } from '../../content/catalog.ts';
import type { Catalog } from '../../content/catalog.ts';
import { fitsCue } from '../../content/checks/cues.ts';
import type { Cue, SoundRow } from '../../content/generated/types.ts';
import { childOf } from '../../content/pointer.ts';
import type { Arrangement } from './score.ts';

export interface Heard {
  type: string;
}

/** A cue with what it names, which is always in the cue's own folder. */
export interface LinkedCue {
  cue: Cue;
  sound?: SoundRow;
  music?: Arrangement;
}

/** A level's music is a cue for entering a round of that level. */
function levelCues(catalog: Catalog): Cue[] {
  return catalog
    .all('levels')
    .flatMap(([, { rows }]) => rows)
    .filter(({ music }) => music !== undefined)
    .map(({ id, music }) => ({ id, event: 'round', when: { level: id }, music, volume: 1, gapSeconds: 0 }));
}

/** Says what an event sounds like. */
export class CueSheet {
  readonly #byEvent = new Map<string, LinkedCue[]>();

  /** Later catalogs win, so a game can replace or silence a sound of the player's. */
  constructor(readonly catalogs: readonly Catalog[]) {
    for (const catalog of catalogs.toReversed()) {
      const [sounds, tunes] = [catalog.rows('sound', 'sounds'), catalog.rows('music', 'music')];
      for (const cue of [...levelCues(catalog), ...catalog.all('cues').flatMap(([, { rows }]) => rows)]) {
        const rivals = this.#byEvent.get(cue.event) ?? [];
        rivals.push({
          cue,
          sound: cue.sound === undefined ? undefined : rowOf(sounds, cue.sound),
          music: cue.music === undefined ? undefined : { tune: rowOf(tunes, cue.music), sounds },
        });
        this.#byEvent.set(cue.event, rivals);
      }
    }
  }

  find(event: Heard): LinkedCue | undefined {
    return this.#byEvent.get(event.type)?.find(({ cue }) => fitsCue(cue, event));
  }
}

/** In semitones. */
export function riseOf({ rise }: Cue, event: Heard): number {
  const amount = rise && childOf(event, rise.field);
  if (!rise || typeof amount !== 'number' || Number.isNaN(amount)) return 0;
  return Math.max(-rise.most, Math.min(rise.most, amount * rise.semitones));
}
