// An example is never edited to make a test pass: it stands for files that people have. See docs/contributors/formats.md.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { viewingOf } from '../editor/play/replay-viewing.ts';
import { DRAFT_FORMAT, readDraft, withDraft } from '../editor/project/draft.ts';
import { publishedFiles } from '../editor/project/published-files.ts';
import { HISTORY_FORMAT, readHistory } from '../editor/project/releases/history.ts';
import { readRuntime, RUNTIME_FORMAT } from '../editor/project/releases/runtime-record.ts';
import { validCatalog } from '../runtime/content/check-folder.ts';
import { CONTENT_FORMAT, currentVersion } from '../runtime/content/migrate.ts';
import { Pipeline } from '../runtime/content/pipeline.ts';
import { HISTORY_FILE, RELEASE_FORMAT } from '../runtime/content/release-format.ts';
import { Release } from '../runtime/content/release.ts';
import { parseBytes, readStored } from '../runtime/content/stored.ts';
import { firstRun } from '../runtime/player/first-run.ts';
import { parseReplay, playReplay, REPLAY_FORMAT } from '../runtime/sim/replay.ts';
import { resumeRun } from '../runtime/sim/resume.ts';
import { Run } from '../runtime/sim/run.ts';
import { recordOf, SAVE_FORMAT } from '../runtime/sim/save.ts';
import { levelIds } from '../runtime/sim/setup.ts';
import { PROFILES_FORMAT } from '../runtime/stage/saves/roster.ts';
import { SaveSync } from '../runtime/stage/saves/save-sync.ts';
import { Saves } from '../runtime/stage/saves/saves.ts';
import { readChoices, SETTINGS_FORMAT } from '../runtime/stage/settings.ts';
import { memoryStore } from '../runtime/stage/saves/store.ts';
import { SYNC_FORMAT } from '../runtime/stage/saves/sync-record.ts';
import { MIGRATIONS } from '../server/migrations.ts';
import {
  bytesAt,
  contentOf,
  EXAMPLES,
  faultsIn,
  filesOf,
  firstCatalog,
  games,
  jsonAt,
  siteOf,
  versionsOf,
} from './examples.fixture.ts';

const FORMATS = [
  CONTENT_FORMAT,
  RELEASE_FORMAT,
  HISTORY_FORMAT,
  RUNTIME_FORMAT,
  SAVE_FORMAT,
  REPLAY_FORMAT,
  DRAFT_FORMAT,
  SETTINGS_FORMAT,
  PROFILES_FORMAT,
  SYNC_FORMAT,
];
/** Its first step creates the tables, so that one leads from no older version. */
const DATABASE_FORMAT = { name: 'database', migrations: MIGRATIONS.slice(1) };
const EXAMPLE_GAMES = ['hex-defense', 'lawn-defense', 'monster-block'];

function expectPlayable(catalog) {
  const game = games.get(catalog.folder);
  expect(levelIds(catalog)).toHaveLength(2);
  for (const level of levelIds(catalog)) {
    const run = new Run(game, catalog, { level, seed: '1' });
    run.step(300, run.createBot('casual'));
    expect(run.log, `${game.id} ${level}`).not.toEqual([]);
  }
}

function expectSound(files) {
  const report = new Pipeline(games).check(files);
  expect(faultsIn(report)).toEqual([]);
  return EXAMPLE_GAMES.map((id) => validCatalog(id, report.folders.get(id).documents));
}

it('has an example of each version of each format', () => {
  const found = readdirSync(EXAMPLES).flatMap((name) =>
    readdirSync(join(EXAMPLES, name)).map((version) => `${name}/${version}`),
  );
  const wanted = [...FORMATS, DATABASE_FORMAT].flatMap((format) =>
    versionsOf(format).map((version) => `${format.name}/${version}`),
  );
  expect(found.toSorted()).toEqual(wanted.toSorted());
});

it.each(versionsOf(CONTENT_FORMAT))(
  'content of format %i is sound, and every level plays',
  async (version) => {
    const files = await contentOf(version);
    expect(files.get('player/launcher.json')).toContain(`"version": ${version},`);
    for (const catalog of expectSound(files)) expectPlayable(catalog);
  },
);

describe.each(versionsOf(RELEASE_FORMAT))('a release of format %i', (version) => {
  it('plays from its packs, though they lack every string that the code shows', async () => {
    expect(jsonAt(`release/${version}/content/release.json`).version).toBe(version);
    const release = await Release.open(siteOf(version));
    expect((await release.cards()).map(({ id }) => id)).toEqual(EXAMPLE_GAMES);
    expect((await release.catalog('player', undefined)).all('strings')).toHaveLength(1);
    for (const id of EXAMPLE_GAMES) expectPlayable(await release.catalog(id, games.get(id), 'ru'));
    for (const path of release.paths) expect((await release.bytes(path)).length).toBeGreaterThan(0);
  });

  it('gives the editor its sources, with their comments and notes', async () => {
    const files = await publishedFiles(siteOf(version));
    expectSound(files);
    expect(files.get('hex-defense/rules.json')).toContain('// Round numbers');
    expect(files.get('hex-defense/towers.json')).toContain('The first tower');
  });
});

const withHistory = (bytes) => async (file) => (file === HISTORY_FILE ? bytes : siteOf(1)(file));

it.each(filesOf(HISTORY_FORMAT))('%s lists its releases, the latest first', async (path) => {
  expect((await readHistory(withHistory(bytesAt(path)))).entries).toMatchObject([
    { release: '38f907e5c292cbad', note: 'Сильнее', game: 'hex-defense' },
    { release: '0123456789abcdef', time: '2026-01-30T09:00:00.000Z' },
  ]);
});

it.each(filesOf(RUNTIME_FORMAT))('%s says what its site can run', async (path) => {
  expect(await readRuntime(async () => bytesAt(path))).toMatchObject({
    formats: { content: 1, release: 1 },
    folders: { player: { strings: ['menu.play'] } },
  });
});

it('refuses a site’s newer history or runtime record by name', async () => {
  const newer = Buffer.from('{"version":99}');
  await expect(readHistory(withHistory(newer))).rejects.toThrow('history format 99');
  await expect(readRuntime(async () => newer)).rejects.toThrow('runtime format 99');
});

it.each(filesOf(SAVE_FORMAT))('%s keeps its records and its career, and starts a run', async (path) => {
  const save = readStored(SAVE_FORMAT, parseBytes(bytesAt(path)));
  const game = games.get(save.game);
  expect(save.version).toBe(currentVersion(SAVE_FORMAT));
  expect(recordOf(save, 'gone')).toMatchObject({ rounds: 7, best: { score: 4321, seed: 'семя' } });
  const link = { test: true, option: () => undefined };
  const { setup } = firstRun({ game, catalog: await firstCatalog(game.id), link }, save, expect.unreachable);
  const career = game.career?.read(save.progress);
  expect({ ...setup, career }).toMatchObject(
    {
      'hex-defense': { level: 'field' },
      'monster-block': { options: { character: 'ball' } },
      'lawn-defense': {
        level: 'night',
        options: { upgrades: { pea: 2, roots: 1 } },
        career: { cleared: ['yard', 'gone'], materials: { coins: 250, essence: 3 } },
      },
    }[game.id],
  );
});

it('continues a stored run, whatever the rules have become', async () => {
  const [stored] = readStored(SAVE_FORMAT, jsonAt('save/2/hex-defense.json')).runs;
  const catalog = await firstCatalog('hex-defense');
  const { run } = resumeRun(games.get('hex-defense'), catalog, stored, catalog);
  expect(run.state.plan.draftsPlaced).toBe(2);
  run.step(300, run.createBot('casual'));
  expect(run.state.plan.picks).not.toEqual([]);
});

describe.each(filesOf(REPLAY_FORMAT))('%s', (path) => {
  it('plays with its commands and its live edit', async () => {
    const replay = parseReplay(bytesAt(path));
    const [game, catalog] = [games.get(replay.game), await firstCatalog(replay.game)];
    const { run, refused } = playReplay(game, catalog, replay);
    expect(new Set(run.log.map(({ type }) => type))).toEqual(new Set(['command', 'edit']));
    // Later rules may refuse some of it. The rules that made it may not, unless their version rises.
    expect(replay.rulesVersion === game.rulesVersion ? refused : []).toEqual([]);
  });

  it('opens on its release under later rules that lack one of its commands, with a warning', async () => {
    const replay = jsonAt(path);
    const game = games.get(replay.game);
    replay.log.unshift({ type: 'command', tick: 0, command: { type: 'retired' } });
    // As when a schema has gained a default since.
    replay.contentHash = 'of-its-day';
    const draft = await firstCatalog(game.id);
    const { content, remark } = await viewingOf(Buffer.from(JSON.stringify(replay)), {
      games: new Map([[game.id, { ...game, rulesVersion: 999 }]]),
      draftOf: () => draft,
      read: siteOf(1),
    });
    expect(content.label).toBe(`release ${replay.release.slice(0, 8)}`);
    expect(remark).toContain('these are version 999');
    expect(playReplay(game, content.catalog, replay).refused[0].tick).toBe(0);
  });
});

it.each(filesOf(DRAFT_FORMAT))('%s changes, adds and deletes a file', async (path) => {
  const { draft, revision } = readDraft(jsonAt(path));
  const [hex] = expectSound(withDraft(await contentOf(1), draft));
  expect(revision).toBe(3);
  expect(hex.find('enemies').rows[0].health).toBe(45);
  expect([hex.find('spare'), hex.find('targets')]).toEqual([expect.anything(), undefined]);
});

it.each(filesOf(SETTINGS_FORMAT))('%s keeps every choice', (path) => {
  expect(readChoices(bytesAt(path).toString())).toEqual({
    volume: 0.4,
    muted: true,
    language: 'ru',
    reducedMotion: true,
  });
});

it.each(filesOf(PROFILES_FORMAT))('%s names the profile that was last used', (path) => {
  const { profiles, last } = readStored(PROFILES_FORMAT, jsonAt(path));
  expect(profiles.find(({ id }) => id === last).name).toBe('Садовник');
});

it.each(filesOf(SYNC_FORMAT))('%s keeps its account, and a backup that can be restored', async (path) => {
  const saves = new Saves('lawn-defense', undefined, undefined, memoryStore());
  await saves.transact(() => ({ sync: jsonAt(path) }));
  const sync = new SaveSync(saves);
  const { link, backups } = await sync.read();
  expect(link).toMatchObject({ account: 'Садовник', revision: 7 });
  await sync.restore(backups[0]);
  expect((await saves.load()).save.progress).toEqual({ cleared: ['yard', 'night'] });
});
