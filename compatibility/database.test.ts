// An example is never edited to make a test pass: it stands for files that people have. See docs/contributors/formats.md.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { numberFrom } from '../server/database-file.ts';
import { MIGRATIONS } from '../server/migrations.ts';
import { scratch, startServer } from '../server/server.fixture.ts';

it.each(MIGRATIONS.map((_, index) => index + 1))(
  'serves the accounts of database format %i',
  async (version) => {
    const folder = scratch();
    cpSync(join(import.meta.dirname, `examples/database/${version}`), join(folder, 'data'), {
      recursive: true,
    });
    const { device, database } = await startServer({ folder });
    expect(numberFrom(database.connection, 'PRAGMA user_version')).toBe(MIGRATIONS.length);
    const own = device();
    expect((await own.signIn('подсолнух', 'sunflower seeds')).body).toEqual({ name: 'Подсолнух' });
    expect((await own.load('lawn-defense')).body).toEqual({ coins: 250 });
    expect((await own.save({ coins: 300 }, 2, 'lawn-defense')).body).toEqual({ revision: 3 });
  },
);
