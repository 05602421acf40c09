import { existsSync, statSync } from 'node:fs';
import { mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { connect, databasePath, explained, numberFrom, PRIVATE_FILE, StorageFault } from './database-file.ts';
import type { Connection } from './database-file.ts';

export interface Backup {
  bytes: number;
  accounts: number;
  saves: number;
}

async function checkTarget(file: string, data: string, replace: boolean): Promise<void> {
  const live = databasePath(await realpath(data));
  const target = join(await realpath(dirname(file)), basename(file));
  if (['', '-wal', '-shm'].some((ending) => target === live + ending))
    throw new StorageFault(`${file} is part of the database itself. Name another file.`);
  if (!existsSync(file)) return;
  if ((await stat(file)).isDirectory()) throw new StorageFault(`${file} is a folder. Name a file in it.`);
  if (!replace) throw new StorageFault(`${file} exists. Name another file, or replace it with --force.`);
}

/** It is attached and not opened, since only then does the library let go of the file at once. */
function countsIn(file: string, connection: Connection): Omit<Backup, 'bytes'> {
  connection.prepare('ATTACH ? AS copy').run([file]);
  const accounts = numberFrom(connection, 'SELECT count(*) FROM copy.accounts');
  const saves = numberFrom(connection, 'SELECT count(*) FROM copy.saves');
  connection.exec('DETACH copy');
  return { accounts, saves };
}

/** Copies the database as it is at one moment, while the server goes on writing. The file appears whole or not at all. */
export async function backUp(data: string, file: string, replace: boolean): Promise<Backup> {
  const source = databasePath(data);
  if (!statSync(source, { throwIfNoEntry: false }))
    throw new StorageFault(`${data} holds no database. Name the server’s folder with --data.`);
  await mkdir(dirname(file), { recursive: true });
  await checkTarget(file, data, replace);
  const connection = await connect(source);
  const partial = join(await realpath(dirname(file)), `${basename(file)}.${process.pid}.partial`);
  try {
    const handle = await open(partial, 'w', PRIVATE_FILE);
    try {
      connection.prepare('VACUUM INTO ?').run([partial]);
      await handle.sync();
    } finally {
      await handle.close();
    }
    const counts = countsIn(partial, connection);
    await rename(partial, file);
    return { bytes: (await stat(file)).size, ...counts };
  } catch (error) {
    await rm(partial, { force: true });
    throw explained(error, `The copy of ${source} in ${file}`);
  } finally {
    connection.close();
  }
}
