// Whatever is wrong with a file or a link, it is either refused in words or fit to use.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BadArchive, unzipFiles, zipFiles } from '../runtime/content/archive.ts';
import { Pipeline } from '../runtime/content/pipeline.ts';
import { careerSetup } from '../runtime/player/career.ts';
import { firstRun } from '../runtime/player/first-run.ts';
import { challengeLink, linkWith, readLink } from '../runtime/player/link.ts';
import { BadReplay, parseReplay, playReplay, REPLAY_FORMAT } from '../runtime/sim/replay.ts';
import { resumeRun } from '../runtime/sim/resume.ts';
import { SAVE_FORMAT } from '../runtime/sim/save.ts';
import { BadSetup, levelIds, optionsSchema } from '../runtime/sim/setup.ts';
import { Saves } from '../runtime/stage/saves/saves.ts';
import { memoryStore } from '../runtime/stage/saves/store.ts';
import { AWKWARD_TEXTS, damagedBytes, damagedValue, fuzzing } from './damage.fixture.ts';
import { bytesAt, contentOf, filesOf, firstCatalog, games, jsonAt } from './examples.fixture.ts';

const JSON_PIECES = [...'{}[],:"\\-.0'.split(''), '//', '/*', 'null', '1e999', '\uFEFF', '\\u', '\n'];
const TICKS_PLAYED = 300;

const damagedFile = (path) =>
  fc.oneof(
    { weight: 1, arbitrary: damagedBytes(bytesAt(path), JSON_PIECES).map((bytes) => ({ bytes })) },
    { weight: 4, arbitrary: damagedValue(jsonAt(path)) },
  );
const bytesOf = ({ bytes, value }) => bytes ?? Buffer.from(JSON.stringify(value));

/** Runs `use` on each input. It may throw only `refusals`, and some inputs must go each way. */
async function expectRefusedOrUsed(inputs, runs, refusals, use) {
  const ends = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      ends.add((await use(input)) ?? 'used');
    } catch (error) {
      if (!refusals.some((kind) => error instanceof kind)) throw error;
      expect(error.message).not.toMatch(/undefined|\[object/);
      ends.add('refused');
    }
  });
  await fc.assert(property, fuzzing(runs));
  expect(ends).toEqual(new Set(['used', 'refused']));
}

it.each(filesOf(REPLAY_FORMAT))('a damaged %s is refused, or plays', async (path) => {
  const game = games.get(jsonAt(path).game);
  const catalog = await firstCatalog(game.id);
  await expectRefusedOrUsed(damagedFile(path), 80, [BadReplay, BadSetup], (file) => {
    const { run } = playReplay(game, catalog, parseReplay(bytesOf(file)));
    expect(run.hash()).toMatch(/^[0-9a-f]+$/);
  });
});

it.each(filesOf(SAVE_FORMAT))(
  'a damaged %s is refused and changes nothing, or is played on',
  async (path) => {
    const game = games.get(jsonAt(path).game);
    const catalog = await firstCatalog(game.id);
    await expectRefusedOrUsed(damagedFile(path), 80, [BadSetup], async (file) => {
      const saves = new Saves(game.id, undefined, (save) => game.career?.read(save.progress), memoryStore());
      const before = await saves.importFile(new Blob([bytesAt(path)]));
      const { refusal, ...save } = await saves.importFile(new Blob([bytesOf(file)])).catch((error) => error);
      if (refusal) {
        expect(['save.not-a-save', 'save.too-new', 'save.other-game']).toContain(refusal.reason);
        expect((await saves.load()).save).toEqual(before);
        return 'refused';
      }
      const loaded = await saves.load();
      expect([loaded.save, loaded.keptAside]).toEqual([save, false]);
      firstRun({ game, catalog, link: readLink('?test=1') }, save, expect.unreachable).step(TICKS_PLAYED);
      for (const level of levelIds(catalog)) careerSetup(game, catalog, save, level);
      game.career?.offers(game.load(catalog), game.career.read(save.progress));
      for (const stored of save.runs ?? []) resumeRun(game, catalog, stored, catalog).run.step(TICKS_PLAYED);
      return 'used';
    });
  },
);

describe.each(['hex-defense', 'lawn-defense', 'monster-block'])('%s', (id) => {
  const game = games.get(id);

  it('starts a run from any link, and its challenge link leads to the same one', async () => {
    const catalog = await firstCatalog(id);
    const names = ['level', 'map', 'beat', ...Object.keys(optionsSchema(game)?.schema.properties ?? {})];
    const text = fc.oneof(
      fc.constantFrom(...AWKWARD_TEXTS, ...levelIds(catalog)),
      fc.string({ unit: 'binary' }),
    );
    const search = fc.oneof(
      fc.dictionary(fc.constantFrom(...names), text).map((values) => linkWith('', values)),
      fc
        .array(fc.constantFrom(...names, ...'?&==%+#'.split(''), '%ff', '%00', 'a'))
        .map((parts) => parts.join('')),
    );
    const open = (address, reject) => firstRun({ game, catalog, link: readLink(address) }, undefined, reject);
    const property = fc.property(search, (address) => {
      const run = open(`${address}&test=1`, (name, value) =>
        expect(readLink(address).option(name)).toBe(value),
      );
      const again = open(challengeLink(run, undefined), expect.unreachable);
      expect([again.setup, again.hash()]).toEqual([run.setup, run.hash()]);
    });
    fc.assert(property, fuzzing(40));
  });

  it('places each problem of a damaged document on a line', async () => {
    const files = new Map([...(await contentOf(1))].filter(([file]) => file.startsWith(`${id}/`)));
    const pipeline = new Pipeline(games);
    const { documents } = pipeline.check(files).folders.get(id);
    const damaged = [...documents].map(([name, { source }]) => {
      const file = `${id}/${name}.json`;
      const bytes = damagedBytes(Buffer.from(files.get(file)), JSON_PIECES).map((each) => ({ bytes: each }));
      return fc.tuple(fc.constant(file), fc.oneof(bytes, damagedValue(source), damagedValue(source)));
    });
    const property = fc.property(fc.oneof(...damaged), ([file, damage]) => {
      const { problems } = pipeline.check(new Map([...files, [file, bytesOf(damage).toString()]]));
      const vague = problems.filter(
        ({ line, message }) => !(line >= 1) || /undefined|\[object/.test(message),
      );
      expect(vague).toEqual([]);
    });
    fc.assert(property, fuzzing(100));
  });
});

it('a damaged zip is refused, or gives the files as they were', async () => {
  const files = new Map([...(await contentOf(1))].filter(([file]) => file.startsWith('player/')));
  await expectRefusedOrUsed(damagedBytes(zipFiles(files), ['a', '\0']), 300, [BadArchive], (zip) => {
    for (const text of unzipFiles(zip).values()) expect([...files.values()]).toContain(text);
  });
});
