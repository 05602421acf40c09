import { Agent, request } from 'node:http';
import type { OutgoingHttpHeaders } from 'node:http';
import { quantile } from '../editor/analysis/statistics.ts';
import { etagOf } from '../runtime/stage/saves/account-protocol.ts';

export const GAME = 'lawn-defense';
const SAVE_BYTES = 4000;

export interface Player {
  name: string;
  token: string;
  /** The last that the server acknowledged. */
  revision: number;
}

export interface Load {
  savesASecond: number;
  p99Milliseconds: number;
}

/** Differs by player and revision, so a stored save shows whose it is and which. */
export function saveOf(name: string, revision: number): string {
  const progress = `${revision} `.repeat(SAVE_BYTES).slice(0, SAVE_BYTES);
  return JSON.stringify({ name, revision, progress });
}

/** Players who each keep a connection open. It is Node's own client, since `fetch` would cost more than the server. */
export class Crowd {
  readonly #agent = new Agent({ keepAlive: true });

  constructor(
    private readonly url: string,
    readonly players: Player[],
  ) {}

  /** Anything but 200 ends the benchmark. */
  send(method: string, path: string, headers: OutgoingHttpHeaders, body: string): Promise<void> {
    return new Promise((resolve, reject) => {
      request(this.url + path, { method, headers, agent: this.#agent }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${method} ${path} gave ${response.statusCode}.`));
        response.resume().on('end', resolve);
      })
        .on('error', reject)
        .end(body);
    });
  }

  /** Each player sends the next save as soon as the last is answered, until `during` settles. */
  async saveDuring(during: Promise<unknown>): Promise<Load> {
    const started = performance.now();
    const waits: number[] = [];
    let isOver = false;
    const saving = this.players.map(async (player) => {
      while (!isOver) waits.push(await this.#save(player));
    });
    await Promise.all([...saving, during.finally(() => (isOver = true))]);
    return {
      savesASecond: (1000 * waits.length) / (performance.now() - started),
      p99Milliseconds: quantile(waits, 0.99),
    };
  }

  async #save(player: Player): Promise<number> {
    const { name, token, revision } = player;
    const base = revision === 0 ? { 'If-None-Match': '*' } : { 'If-Match': etagOf(revision) };
    const body = saveOf(name, revision + 1);
    const started = performance.now();
    await this.send('PUT', `api/saves/${GAME}`, { ...base, Cookie: `diorama-session=${token}` }, body);
    player.revision += 1;
    return performance.now() - started;
  }
}
