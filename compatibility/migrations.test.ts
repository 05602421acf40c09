// Each test lends a real format a step, to show that every way in takes it.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DRAFT_FORMAT, readDraft } from '../editor/project/draft.ts';
import { Project } from '../editor/project/project.ts';
import { unzipFiles, zipFiles } from '../runtime/content/archive.ts';
import { CONTENT_FORMAT, currentVersion, migrate, Unreadable } from '../runtime/content/migrate.ts';
import { RELEASE_FORMAT } from '../runtime/content/release-format.ts';
import { Release } from '../runtime/content/release.ts';
import { readStored } from '../runtime/content/stored.ts';
import { parseReplay, playReplay, REPLAY_FORMAT } from '../runtime/sim/replay.ts';
import { SAVE_FORMAT } from '../runtime/sim/save.ts';
import { readChoices, Settings, SETTINGS_FORMAT } from '../runtime/stage/settings.ts';
import { bytesAt, contentOf, faultsIn, firstCatalog, games, jsonAt, siteOf } from './examples.fixture.ts';

const RULES = 'hex-defense/rules.json';
const asBytes = (value) => Buffer.from(JSON.stringify(value));

function addStep(format, step) {
  const { migrations } = format;
  format.migrations = [...migrations, step];
  onTestFinished(() => void (format.migrations = migrations));
}

function tenfold(document) {
  if ('armourFactor' in document) document.armourFactor *= 10;
}

async function hexFiles(change = (text) => text) {
  const files = [...(await contentOf(1))].filter(([file]) => /^(player|hex-defense)\//.test(file));
  return new Map(files.map(([file, data]) => [file, file === RULES ? change(data) : data]));
}

describe('a format with two steps', () => {
  const format = {
    name: 'test',
    migrations: [(value) => value.steps.push('a'), (value) => value.steps.push('b')],
  };

  it.each([
    [1, ['a', 'b']],
    [2, ['b']],
    [3, []],
  ])('takes version %i through %j', (version, steps) => {
    const value = { version, steps: [] };
    migrate(format, value);
    expect(value).toEqual({ version: 3, steps });
  });

  it('refuses version 4 by name, and leaves it as it is', () => {
    const value = { version: 4, steps: [] };
    expect(() => migrate(format, value)).toThrow(/test format 4.*up to format 3/);
    expect(value).toEqual({ version: 4, steps: [] });
  });

  it('calls a value that a step trips over unreadable', () => {
    expect(() => migrate(format, { version: 1 })).toThrow(Unreadable);
  });
});

describe('a step of the content format', () => {
  it('reaches a folder, a zip, a pack, and the live edit in a replay', async () => {
    addStep(CONTENT_FORMAT, tenfold);
    const files = await hexFiles();
    for (const source of [files, unzipFiles(zipFiles(files))])
      expect(new Project(games, source).document(RULES).value.armourFactor).toBeCloseTo(0.6);
    const catalog = await firstCatalog('hex-defense');
    expect(catalog.find('rules').armourFactor).toBeCloseTo(0.6);
    const { run } = playReplay(
      games.get('hex-defense'),
      catalog,
      parseReplay(bytesAt('replay/1/hex-defense.json')),
    );
    expect(run.catalog.find('rules').armourFactor).toBeCloseTo(0.5);
  });

  it('rewrites a document with its first edit, in the same step, and keeps its comments', async () => {
    const files = await hexFiles((text) => text.replace('"armourFactor"', '"armour"'));
    addStep(CONTENT_FORMAT, (document) => {
      if ('armour' in document) document.armourFactor = document.armour;
      delete document.armour;
    });
    const project = new Project(games, files);
    project.edit('Set', [{ file: RULES, op: 'set', path: ['armourFactor'], value: 0.1 }]);
    expect(project.document(RULES).source).toMatchObject({
      version: currentVersion(CONTENT_FORMAT),
      armourFactor: 0.1,
    });
    expect(faultsIn(project.report)).toEqual([]);
    expect(project.files.get(RULES)).toContain('// Round numbers');
    expect(project.dirtyFiles).toEqual([RULES]);
    project.undo();
    expect(project.files).toEqual(files);
  });

  it('is taken once by each document that the editor updates', async () => {
    addStep(CONTENT_FORMAT, tenfold);
    const project = new Project(games, await hexFiles());
    project.upgrade();
    project.upgrade();
    expect(project.history.labels).toHaveLength(1);
    expect(project.dirtyFiles).toEqual([...project.files.keys()].filter((file) => file.endsWith('.json')));
    expect(project.document(RULES).source.armourFactor).toBeCloseTo(0.6);
    expect(project.document(RULES).value.armourFactor).toBeCloseTo(0.6);
  });

  it('makes a problem of a document that does not fit it', async () => {
    addStep(CONTENT_FORMAT, (document) => 'armourFactor' in document && document.lost.field);
    const problems = new Project(games, await hexFiles()).problemsIn(RULES);
    expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('does not fit') }]);
  });
});

it.each([
  [
    'release',
    RELEASE_FORMAT,
    async () => (await Release.open(siteOf(1))).manifest,
    { files: { lent: 'files/0' } },
  ],
  [
    'save',
    SAVE_FORMAT,
    () => readStored(SAVE_FORMAT, jsonAt('save/1/hex-defense.json')),
    { options: { lent: 1 } },
  ],
  ['replay', REPLAY_FORMAT, () => parseReplay(bytesAt('replay/1/hex-defense.json')), { contentHash: 'lent' }],
  ['draft', DRAFT_FORMAT, () => readDraft(jsonAt('draft/1/no-version.json')), { draft: [] }],
  [
    'settings',
    SETTINGS_FORMAT,
    () => readChoices(bytesAt('settings/1/no-version.json').toString()),
    { language: 'zh' },
  ],
])('a step of the %s format reaches what is stored', async (_name, format, open, change) => {
  addStep(format, (value) => Object.assign(value, change));
  expect(await open()).toMatchObject(change);
});

describe('a newer format', () => {
  it.each([
    ['release', () => Release.open(async () => asBytes({ version: 99 }))],
    ['save', () => readStored(SAVE_FORMAT, { format: 'diorama-save', version: 99 })],
    ['replay', () => parseReplay(asBytes({ format: 'diorama-replay', version: 99 }))],
    ['draft', () => readDraft({ version: 99 })],
    ['settings', () => readChoices('{"version":99}')],
  ])('of %s is refused by name', async (name, open) => {
    await expect(async () => open()).rejects.toThrow(`This is ${name} format 99`);
  });

  it('of a document is a problem on its line, and no update touches it', async () => {
    const project = new Project(
      games,
      await hexFiles((text) => text.replace('"version": 1', '"version": 99')),
    );
    project.upgrade();
    expect(project.problemsIn(RULES)).toMatchObject([
      { line: 3, message: expect.stringContaining('content format 99') },
    ]);
    expect(project.isDirty(RULES)).toBe(false);
  });

  it('of settings is not written over, though a choice holds for the visit', () => {
    let stored = '{"version":99,"volume":0.1}';
    vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_key, text) => (stored = text) });
    vi.stubGlobal('matchMedia', () => new EventTarget());
    onTestFinished(() => void vi.unstubAllGlobals());
    const settings = new Settings();
    expect(settings.choose({ muted: true })).toBe(false);
    expect([settings.loudness, stored]).toEqual([0, '{"version":99,"volume":0.1}']);
    stored = 'no JSON';
    expect(settings.choose({ volume: 1 })).toBe(true);
    expect(JSON.parse(stored)).toEqual({ version: currentVersion(SETTINGS_FORMAT), volume: 1, muted: true });
  });
});
