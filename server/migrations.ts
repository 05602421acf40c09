/** Step n makes version n + 1, which SQLite keeps as `user_version`. Add steps, and never change an old one. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE accounts (
    -- Never used twice, so a request that outlives its account cannot reach a later one.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    created_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX sessions_by_account ON sessions (account);
  CREATE INDEX sessions_by_expiry ON sessions (expires_at);

  CREATE TABLE saves (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    revision INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (account, game)
  ) STRICT;
  `,
];
