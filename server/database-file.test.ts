import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, it } from 'vitest';
import { backUp } from './backup.ts';
import { databasePath, explained, numberFrom, openForServing } from './database-file.ts';
import { MIGRATIONS } from './migrations.ts';
import { scratch, startServer } from './server.fixture.ts';

it('waits for the disk at each commit', async () => {
  const FULL = 2;
  expect(numberFrom((await startServer()).database.connection, 'PRAGMA synchronous')).toBe(FULL);
});

it.each([
  [
    `PRAGMA user_version = ${MIGRATIONS.length + 1}`,
    `diorama.db is database format ${MIGRATIONS.length + 1}, and`,
  ],
  ['CREATE TABLE recipes (name)', "diorama.db is another program's database."],
])('leaves a file untouched after %s', async (sql, message) => {
  const folder = scratch();
  const other = new Sqlite(databasePath(folder));
  other.exec(sql);
  other.close();
  const bytes = readFileSync(databasePath(folder));
  await expect(openForServing(folder)).rejects.toThrow(message);
  expect(readFileSync(databasePath(folder)).equals(bytes)).toBe(true);
});

it('says when the file is no database', async () => {
  const folder = scratch();
  writeFileSync(databasePath(folder), 'Dear diary, '.repeat(100));
  await expect(openForServing(folder)).rejects.toThrow('diorama.db is not a database.');
});

it('explains a read-only folder, an error that the library has no name for', () => {
  const error = new Sqlite.SqliteError(
    'attempt to write a readonly database',
    'UNKNOWN_SQLITE_ERROR_1544',
    1544,
  );
  expect(explained(error, 'diorama.db').message).toContain('diorama.db may not be written.');
});

it('replaces a backup only when told to, and never the database', async () => {
  const { folder, player } = await startServer();
  await player('Ann');
  const [data, backups] = [join(folder, 'data'), join(folder, 'backups')];
  const file = join(backups, "Ann's copy.db");
  mkdirSync(backups);
  writeFileSync(file, 'precious');
  await expect(backUp(data, file, false)).rejects.toThrow('exists. Name another file');
  await expect(backUp(data, backups, true)).rejects.toThrow('is a folder');
  await expect(backUp(data, databasePath(data), true)).rejects.toThrow('is part of the database itself');
  await expect(backUp(backups, file, true)).rejects.toThrow('holds no database');
  expect(readFileSync(file, 'utf8')).toBe('precious');
  expect(await backUp(data, file, true)).toMatchObject({ accounts: 1, saves: 0 });
  expect(readdirSync(backups)).toEqual(["Ann's copy.db"]);
});
