import { isRecord } from '../content/pointer.ts';
import { clamp } from '../sim/portable-math.ts';

const KEY = 'diorama-settings';

export interface Choices {
  volume: number;
  muted: boolean;
  /** Until the player chooses, these follow the browser and the system. */
  language?: string;
  reducedMotion?: boolean;
}

const DEFAULTS: Choices = { volume: 0.7, muted: false };

function stored(): Choices {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    const { volume, muted, language, reducedMotion } = isRecord(value) ? value : {};
    return {
      volume: typeof volume === 'number' ? clamp(volume, 0, 1) : DEFAULTS.volume,
      muted: muted === true,
      ...(typeof language === 'string' && { language }),
      ...(typeof reducedMotion === 'boolean' && { reducedMotion }),
    };
  } catch {
    // Inside another site's frame a browser may deny the store altogether.
    return DEFAULTS;
  }
}

/** What a player has chosen for every game on this site. It fires `change`. */
export class Settings extends EventTarget {
  choices = stored();
  readonly #systemMotion = matchMedia('(prefers-reduced-motion: reduce)');

  constructor() {
    super();
    this.#systemMotion.addEventListener('change', () => this.dispatchEvent(new Event('change')));
  }

  get reducedMotion(): boolean {
    return this.choices.reducedMotion ?? this.#systemMotion.matches;
  }

  get loudness(): number {
    return this.choices.muted ? 0 : this.choices.volume;
  }

  /** Takes effect either way, and says whether it will outlive the page. */
  choose(changes: Partial<Choices>): boolean {
    this.choices = { ...this.choices, ...changes };
    this.dispatchEvent(new Event('change'));
    try {
      localStorage.setItem(KEY, JSON.stringify(this.choices));
      return true;
    } catch {
      return false;
    }
  }
}
