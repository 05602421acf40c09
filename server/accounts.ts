import { createHash, randomBytes } from 'node:crypto';
import { nameKey } from '../runtime/stage/saves/account-protocol.ts';
import type { Database } from './database.ts';

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
export const SESSION_MILLISECONDS = 90 * DAY_MILLISECONDS;
const SESSIONS_PER_ACCOUNT = 20;

export interface Account {
  id: number;
  name: string;
  passwordHash: string;
}

export interface Session extends Account {
  tokenHash: string;
  expiresAt: number;
}

const ACCOUNT = 'id, name, password_hash AS passwordHash';

/** A token is random and long, so a fast hash is enough to make a stolen database useless for signing in. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/**
 * Accounts and their sessions. Checking a password takes a while, so each write that follows from one
 * does nothing if the password has changed since.
 */
export class Accounts {
  constructor(private readonly database: Database) {}

  named(name: string): Account | undefined {
    return this.database.row(`SELECT ${ACCOUNT} FROM accounts WHERE name_key = ?`, nameKey(name));
  }

  sessionOf(token: string): Session | undefined {
    return this.database.row(
      `SELECT ${ACCOUNT}, token_hash AS tokenHash, expires_at AS expiresAt
       FROM sessions JOIN accounts ON id = account WHERE token_hash = ? AND expires_at > ?`,
      hashOf(token),
      Date.now(),
    );
  }

  /** Gives the token of its first session, or nothing if the name is taken. */
  register(name: string, passwordHash: string): Promise<string | undefined> {
    return this.database.write(() => {
      if (this.named(name)) return undefined;
      this.database.run(
        'INSERT INTO accounts (name, name_key, password_hash, created_at) VALUES (?, ?, ?, ?)',
        name,
        nameKey(name),
        passwordHash,
        Date.now(),
      );
      const account = this.named(name);
      return account && this.#newSession(account);
    });
  }

  /** Gives the session's token. */
  signIn(account: Account): Promise<string | undefined> {
    return this.database.write(() => (this.#isUnchanged(account) ? this.#newSession(account) : undefined));
  }

  /** Extends a session, at most once a day. Says whether it did. */
  async renew({ tokenHash, expiresAt }: Session): Promise<boolean> {
    const later = Date.now() + SESSION_MILLISECONDS;
    if (later - expiresAt < DAY_MILLISECONDS) return false;
    const sql = 'UPDATE sessions SET expires_at = ? WHERE token_hash = ?';
    return this.database.write(() => this.database.run(sql, later, tokenHash) > 0);
  }

  async signOut({ tokenHash }: Session): Promise<void> {
    await this.database.write(() =>
      this.database.run('DELETE FROM sessions WHERE token_hash = ?', tokenHash),
    );
  }

  /** Ends every session but this one. */
  changePassword(session: Session, passwordHash: string): Promise<boolean> {
    return this.database.write(() => {
      if (!this.#isUnchanged(session)) return false;
      const { id, tokenHash } = session;
      this.database.run('UPDATE accounts SET password_hash = ? WHERE id = ?', passwordHash, id);
      this.database.run('DELETE FROM sessions WHERE account = ? AND token_hash <> ?', id, tokenHash);
      return true;
    });
  }

  /** Its sessions and saves go with it. */
  delete({ id, passwordHash }: Account): Promise<boolean> {
    const sql = 'DELETE FROM accounts WHERE id = ? AND password_hash = ?';
    return this.database.write(() => this.database.run(sql, id, passwordHash) > 0);
  }

  #isUnchanged({ id, passwordHash }: Account): boolean {
    const sql = 'SELECT id FROM accounts WHERE id = ? AND password_hash = ?';
    return this.database.row(sql, id, passwordHash) !== undefined;
  }

  #newSession({ id }: Account): string {
    const token = randomBytes(32).toString('base64url');
    this.database.run('DELETE FROM sessions WHERE expires_at <= ?', Date.now());
    this.database.run(
      `DELETE FROM sessions WHERE rowid IN
       (SELECT rowid FROM sessions WHERE account = ? ORDER BY expires_at DESC, rowid DESC LIMIT -1 OFFSET ${SESSIONS_PER_ACCOUNT - 1})`,
      id,
    );
    this.database.run(
      'INSERT INTO sessions (token_hash, account, expires_at) VALUES (?, ?, ?)',
      hashOf(token),
      id,
      Date.now() + SESSION_MILLISECONDS,
    );
    return token;
  }
}
