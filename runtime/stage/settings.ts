import { currentVersion, migrate } from '../content/migrate.ts';
import type { Format } from '../content/migrate.ts';
import { ParsedText } from '../content/parse.ts';
import { isRecord } from '../content/pointer.ts';
import { clamp } from '../sim/portable-math.ts';

const KEY = 'diorama-settings';

export const SETTINGS_FORMAT: Format = { name: 'settings', migrations: [] };

export interface Choices {
  volume: number;
  muted: boolean;
  /** Until the player chooses, these follow the browser and the system. */
  language?: string;
  reducedMotion?: boolean;
  /** Figures beside the gauges, in a game that shows none without it. */
  numbers?: boolean;
}

const DEFAULTS: Choices = { volume: 0.7, muted: false };

/** Throws `TooNew`. Settings with no version are of the first, and a value that makes no sense is the default. */
export function readChoices(text: string | null): Choices {
  const { value } = new ParsedText(text ?? '');
  if (!isRecord(value)) return DEFAULTS;
  value.version ??= 1;
  migrate(SETTINGS_FORMAT, value);
  const { volume, muted, language, reducedMotion, numbers } = value;
  return {
    volume: typeof volume === 'number' ? clamp(volume, 0, 1) : DEFAULTS.volume,
    muted: muted === true,
    ...(typeof language === 'string' && { language }),
    ...(typeof reducedMotion === 'boolean' && { reducedMotion }),
    ...(typeof numbers === 'boolean' && { numbers }),
  };
}

/** Undefined where they are of a newer format, or where a browser denies the store to another site's frame. */
function stored(): Choices | undefined {
  try {
    return readChoices(localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

/** What a player has chosen for every game on this site. It fires `change`. */
export class Settings extends EventTarget {
  choices = stored() ?? DEFAULTS;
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
    if (!stored()) return false;
    try {
      localStorage.setItem(
        KEY,
        JSON.stringify({ version: currentVersion(SETTINGS_FORMAT), ...this.choices }),
      );
      return true;
    } catch {
      return false;
    }
  }
}
