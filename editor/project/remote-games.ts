import type { ContentFiles } from '../../runtime/content/files.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { Refused } from './refused.ts';

/** A game's code, and its folder as it is saved. */
export type ArrivedGame = [game: AnyGame, files: ContentFiles];

/** By the id of each game that a home has left where it is. */
export type FetchGames = ReadonlyMap<string, () => Promise<ArrivedGame>>;

/** The games of a published release that nobody has looked at yet. Each is fetched once, unless that fails. */
export class RemoteGames {
  readonly #remote: Map<string, () => Promise<ArrivedGame>>;
  readonly #asked = new Map<string, Promise<void>>();

  constructor(
    remote: FetchGames,
    private readonly onArrival: (...arrived: ArrivedGame) => void,
  ) {
    this.#remote = new Map(remote);
  }

  get ids(): string[] {
    return [...this.#remote.keys()];
  }

  /** Does nothing for a folder that is not remote. */
  fetch(id: string): Promise<void> {
    const arrival = this.#asked.get(id) ?? this.#bring(id);
    this.#asked.set(id, arrival);
    return arrival;
  }

  async #bring(id: string): Promise<void> {
    const arrived = await this.#remote
      .get(id)?.()
      .catch((error: unknown) => {
        this.#asked.delete(id);
        throw new Refused(`${id} has not arrived: ${messageOf(error)}`);
      });
    this.#remote.delete(id);
    if (arrived) this.onArrival(...arrived);
  }
}
