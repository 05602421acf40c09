import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { busy } from './refusal.ts';

export interface ScryptCost {
  N: number;
  r: number;
  p: number;
}

/** 32 MB a hash. Each hash names its cost, so this can rise without locking anyone out. */
const SCRYPT_COST: ScryptCost = { N: 2 ** 15, r: 8, p: 3 };
export const LONGEST_QUEUE = 64;
const SALT_BYTES = 16;
const KEY_BYTES = 32;

/** One core is left for saves, and one of Node's four worker threads for files. */
const AT_ONCE = Math.max(1, Math.min(3, availableParallelism() - 1));

function format({ N, r, p }: ScryptCost, salt: Buffer, key: Buffer): string {
  return ['scrypt', N, r, p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** Hashes off the main thread, a few at a time. Past a short queue it refuses, so a flood costs bounded work. */
export class Passwords {
  readonly #queue: { start(): void; refuse(error: unknown): void }[] = [];
  /** Checked for a name that nobody has, so that the time taken does not tell. */
  readonly #decoy: string;
  #running = 0;

  constructor(private readonly cost = SCRYPT_COST) {
    this.#decoy = format(cost, randomBytes(SALT_BYTES), randomBytes(KEY_BYTES));
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    return format(this.cost, salt, await this.#derive(password, salt, this.cost));
  }

  async matches(password: string, hash = this.#decoy): Promise<boolean> {
    const [, N, r, p, salt = '', key = ''] = hash.split('$');
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const derived = await this.#derive(password, Buffer.from(salt, 'base64url'), cost);
    return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
  }

  /** For a server that is stopping. */
  refuseWaiting(): void {
    for (const waiting of this.#queue.splice(0)) waiting.refuse(busy());
  }

  async #derive(password: string, salt: Buffer, cost: ScryptCost): Promise<Buffer> {
    await this.#turn();
    try {
      const options = { ...cost, maxmem: 256 * cost.N * cost.r };
      return await new Promise((resolve, reject) => {
        // Keyboards differ in how they encode the same letter.
        scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      });
    } finally {
      const next = this.#queue.shift();
      if (next) next.start();
      else this.#running -= 1;
    }
  }

  async #turn(): Promise<void> {
    if (this.#running < AT_ONCE) this.#running += 1;
    else if (this.#queue.length >= LONGEST_QUEUE) throw busy();
    else await new Promise<void>((start, refuse) => this.#queue.push({ start, refuse }));
  }
}
