import { ACCOUNT_LIMITS } from '../runtime/stage/saves/account-protocol.ts';
import type { Database } from './database.ts';

export interface StoredSave {
  revision: number;
  /** The JSON text as it was sent. */
  body: string;
}

/** The revision that a first save builds on. */
export const NO_SAVE = 0;

export type SaveOutcome = 'saved' | 'stale' | 'too-many-saves' | 'signed-out';

/** One save for each account and game. The server never looks inside one. */
export class Saves {
  constructor(private readonly database: Database) {}

  read(account: number, game: string): StoredSave | undefined {
    return this.database.row(
      'SELECT revision, body FROM saves WHERE account = ? AND game = ?',
      account,
      game,
    );
  }

  /** Stores revision `base + 1`, only if `base` is still the stored one. */
  write(account: number, game: string, base: number, body: string): Promise<SaveOutcome> {
    return this.database.write(() => {
      if (base === NO_SAVE) return this.#create(account, game, body);
      const changed = this.database.run(
        `UPDATE saves SET revision = revision + 1, saved_at = ?, body = ?
         WHERE account = ? AND game = ? AND revision = ?`,
        Date.now(),
        body,
        account,
        game,
        base,
      );
      return changed > 0 ? 'saved' : 'stale';
    });
  }

  #create(account: number, game: string, body: string): SaveOutcome {
    const owner = this.database.row<{ saves: number }>(
      'SELECT (SELECT count(*) FROM saves WHERE account = id) AS saves FROM accounts WHERE id = ?',
      account,
    );
    if (!owner) return 'signed-out';
    if (this.read(account, game)) return 'stale';
    if (owner.saves >= ACCOUNT_LIMITS.savesPerAccount) return 'too-many-saves';
    this.database.run(
      'INSERT INTO saves (account, game, revision, saved_at, body) VALUES (?, ?, 1, ?, ?)',
      account,
      game,
      Date.now(),
      body,
    );
    return 'saved';
  }
}
