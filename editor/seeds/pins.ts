import { readJsonPreference } from '../scene/viewport/settings.ts';
import { writePreference } from '../shell/preferences.ts';

function keptUnder(key: string): string[] | undefined {
  const kept = readJsonPreference(key);
  return Array.isArray(kept) ? kept.filter((seed) => typeof seed === 'string') : undefined;
}

/** A level's favourite seeds. They are the designer's own, so the browser keeps them, and not the content. */
export class Pins {
  #seeds: string[];

  constructor(readonly key: string) {
    this.#seeds = keptUnder(key) ?? [];
  }

  get seeds(): readonly string[] {
    return this.#seeds;
  }

  toggle(seed: string): void {
    // Another tab may have pinned some meanwhile.
    const others = (keptUnder(this.key) ?? this.#seeds).filter((each) => each !== seed);
    this.#seeds = this.#seeds.includes(seed) ? others : [...others, seed];
    writePreference(this.key, JSON.stringify(this.#seeds));
  }
}
