import { Refusal } from './refusal.ts';

export interface Rate {
  attempts: number;
  seconds: number;
}

export const RATES = {
  /** By client. */
  registrations: { attempts: 60, seconds: 3600 },
  /** By client: sign-ins, password changes and deletions. */
  passwordChecks: { attempts: 30, seconds: 60 },
  /** By name, from all clients. The right password starts the count again. */
  wrongPasswords: { attempts: 10, seconds: 300 },
} as const satisfies Record<string, Rate>;

const MOST_KEYS = 50_000;

/** Counts attempts for each key, in a window that starts with its first. */
export class RateLimit {
  /** All windows are equally long, so the order of insertion is the order in which they end. */
  readonly #windows = new Map<string, { attempts: number; endsAt: number }>();

  constructor(
    private readonly rate: Rate,
    private readonly mostKeys = MOST_KEYS,
  ) {}

  /** Throws a refusal once the key has had its share. */
  count(key: string, now = performance.now()): void {
    this.#dropWhile(({ endsAt }) => endsAt <= now);
    const window = this.#windows.get(key) ?? { attempts: 0, endsAt: now + this.rate.seconds * 1000 };
    this.#windows.set(key, window);
    this.#dropWhile(() => this.#windows.size > this.mostKeys);
    window.attempts += 1;
    if (window.attempts <= this.rate.attempts) return;
    const seconds = String(Math.ceil((window.endsAt - now) / 1000));
    throw new Refusal('rate-limited', `Too many attempts. Try again in ${seconds} s.`, {
      'Retry-After': seconds,
    });
  }

  forget(key: string): void {
    this.#windows.delete(key);
  }

  #dropWhile(goes: (window: { endsAt: number }) => boolean): void {
    for (const [key, window] of this.#windows) {
      if (!goes(window)) return;
      this.#windows.delete(key);
    }
  }
}
