import { access, constants, mkdir, open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type Libsql from 'libsql';
import { TooNew, Unreadable } from '../runtime/content/migrate.ts';
import { MIGRATIONS } from './migrations.ts';

export type Connection = Libsql.Database;

/** "DIOR", which tells our file from another program's. */
const APPLICATION_ID = 0x44494f52;
const LOCK_WAIT_MILLISECONDS = 5000;

/** Password hashes are for the server's user alone. */
export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;

/** Something that whoever runs the server can put right. */
export class StorageFault extends Error {}

export const SQLITE = {
  BUSY: 5,
  READONLY: 8,
  IOERR: 10,
  CORRUPT: 11,
  FULL: 13,
  CANTOPEN: 14,
  NOTADB: 26,
} as const;

const CAUSES: Record<number, string> = {
  [SQLITE.FULL]: 'cannot be written: the disk is full, or it has reached its largest size',
  [SQLITE.IOERR]: 'cannot be written or read: the disk is full or faulty',
  [SQLITE.READONLY]: 'may not be written. Give this user the right to write it and its folder',
  [SQLITE.CANTOPEN]: 'cannot be opened. Give this user the right to write it and its folder',
  [SQLITE.BUSY]: 'is locked by another program',
  [SQLITE.NOTADB]: 'is not a database',
  [SQLITE.CORRUPT]: 'is damaged. Restore a backup',
};

export function databasePath(folder: string): string {
  return resolve(join(folder, 'diorama.db'));
}

/** The kind of an SQLite error is the low byte of its number. The library has no name for some of the finer ones. */
export function sqliteCode(error: unknown): number {
  return error instanceof Error && 'rawCode' in error ? Number(error.rawCode) & 0xff : 0;
}

/** As a sentence about `path`, if the disk or the file is at fault. */
export function explained(error: unknown, path: string): unknown {
  const cause = CAUSES[sqliteCode(error)];
  return cause ? new StorageFault(`${path} ${cause}.`, { cause: error }) : error;
}

/** The library is native code, so it is not bundled, and other commands work without it. */
async function loadSqlite(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    const message = 'The SQLite library (libsql) cannot be loaded. Install Diorama again, on this computer.';
    throw new StorageFault(message, { cause });
  }
}

export function numberFrom(connection: Connection, sql: string): number {
  return Number(connection.prepare(sql).pluck().all()[0]);
}

function checkedVersion(connection: Connection, path: string): number {
  const isEmpty = numberFrom(connection, 'SELECT count(*) FROM sqlite_schema') === 0;
  if (!isEmpty && numberFrom(connection, 'PRAGMA application_id') !== APPLICATION_ID)
    throw new Unreadable(`${path} is another program's database.`);
  const version = numberFrom(connection, 'PRAGMA user_version');
  if (version <= MIGRATIONS.length) return version;
  throw new TooNew(
    `${path} is database format ${version}, and this Diorama reads up to format ${MIGRATIONS.length}. Update Diorama to open it.`,
  );
}

/** Opens a file that exists, and writes nothing to it. A newer or a foreign one is refused. */
export async function connect(path: string): Promise<Connection> {
  await access(path, constants.R_OK);
  const Sqlite = await loadSqlite();
  const connection = new Sqlite(path, { timeout: LOCK_WAIT_MILLISECONDS });
  try {
    checkedVersion(connection, path);
    return connection;
  } catch (error) {
    connection.close();
    throw explained(error, path);
  }
}

export function inTransaction<Result>(connection: Connection, work: () => Result): Result {
  connection.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    connection.exec('COMMIT');
    return result;
  } catch (error) {
    // A full disk ends the transaction by itself. The library's own wrapper then reports a failed rollback instead.
    if (connection.inTransaction) connection.exec('ROLLBACK');
    throw error;
  }
}

/** Past it a write fails as on a full disk. A file that is larger already stays whole, and grows no more. */
export function capSize(connection: Connection, bytes: number): void {
  const pages = Math.floor(bytes / numberFrom(connection, 'PRAGMA page_size'));
  numberFrom(connection, `PRAGMA max_page_count = ${pages}`);
}

/** Creates the folder and the file if need be, and brings an older file forward in one transaction. */
export async function openForServing(folder: string): Promise<Connection> {
  const path = databasePath(folder);
  await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
  await (await open(path, 'a', PRIVATE_FILE)).close();
  const connection = await connect(path);
  try {
    // FULL puts each commit on the disk before it returns. `fullfsync` makes that true on macOS.
    connection.exec(`
      PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
    `);
    inTransaction(connection, () => {
      const steps = MIGRATIONS.slice(checkedVersion(connection, path));
      if (steps.length === 0) return;
      for (const step of steps) connection.exec(step);
      connection.exec(
        `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`,
      );
    });
    return connection;
  } catch (error) {
    connection.close();
    throw explained(error, path);
  }
}
