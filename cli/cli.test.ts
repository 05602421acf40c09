import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProgram } from './program.ts';
import {
  addContent,
  diorama,
  dioramaProcess,
  edit,
  folder,
  read,
  useProject,
} from './project-folder.fixture.ts';

useProject('hex-defense');

it('validate reports two faults in two files, each on its line, and nothing is played or released', async () => {
  expect(await diorama('validate --json')).toMatchObject({ status: 0, json: { problems: [] } });
  const weight = edit('loot_tables', /"weight": \d+/, '"weight": -1');
  const input = edit('recipes', /"NI"/, '"NII"');
  expect(await diorama('validate --json')).toMatchObject({
    status: 1,
    json: {
      problems: [
        {
          severity: 'error',
          file: 'hex-defense/loot_tables.json',
          pointer: '/rows/0/entries/0/weight',
          line: weight,
        },
        { severity: 'error', file: 'hex-defense/recipes.json', line: input },
      ],
    },
  });
  expect((await diorama('validate')).stdout).toContain(
    `hex-defense/recipes.json:${input}: TOWER_SILVER needs "NII", which is not a tower. Did you mean "NI"?`,
  );
  expect(await diorama('simulate hex-defense --bot idle --json')).toMatchObject({
    status: 1,
    json: { problems: [{}, {}] },
  });
  expect(await diorama('release --site .')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Nothing was released'),
  });
});

it('a warning fails nothing', async () => {
  edit('rules', /"stat": "damage"/, '"stat": "damge"');
  expect(await diorama('validate --json')).toMatchObject({
    status: 0,
    json: { problems: [{ severity: 'warning' }] },
  });
});

it('list names levels, bots and tables', async () => {
  expect((await diorama('list --json')).json.games).toContainEqual({
    id: 'hex-defense',
    levels: expect.arrayContaining(['island']),
    bots: expect.arrayContaining(['idle', 'casual']),
    handicappedBots: expect.arrayContaining(['expert-no-maze']),
    tables: expect.arrayContaining(['hex-defense/loot_tables', 'hex-defense/recipes']),
  });
});

it('simulate hands the setup’s options to every worker', () => {
  addContent('lawn-defense');
  const line =
    'simulate lawn-defense --bot idle --seeds 1,2 --workers 2 --options {"startingWave":11} --json';
  // Left alone from the first wave, the house falls long before the eleventh.
  expect(dioramaProcess(line).json).toMatchObject({
    options: { startingWave: 11, upgrades: {} },
    runs: [{ metrics: { wave: 11 } }, { metrics: { wave: 11 } }],
  });
});

it('simulate gives the same runs on any number of workers, and replay reproduces one', async () => {
  const one = (await diorama('simulate hex-defense --bot casual --seeds 1,a/b --workers 1 --json')).json;
  const two = dioramaProcess(
    'simulate hex-defense --bot casual --seeds 1,a/b --workers 2 --save-replays runs --json',
  ).json;
  expect(two.runs).toEqual(one.runs);
  expect(one.runs.map(({ seed }) => seed)).toEqual(['1', 'a/b']);
  expect(one.summary).toEqual({
    winRate: expect.any(Number),
    interval: [expect.any(Number), expect.any(Number)],
    seconds: expect.any(Number),
  });

  const replay = 'replay runs/hex-defense-island-casual-a%2Fb.replay.json --json';
  expect(await diorama(replay)).toMatchObject({ status: 0, stderr: '', json: one.runs[1] });
  edit('rules', /"health": \d+/, '"health": 123');
  expect(await diorama(replay)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('The content differs'),
  });
});

it('map bakes a seed into a scene that is the same map for every seed', async () => {
  const { json } = await diorama(
    'map hex-defense --seed 7 --svg map.svg --bake content/hex-defense/scenes/baked.json --json',
  );
  expect(read('map.svg')).toMatch(/^<svg/);
  expect(json.scene.nodes.filter(({ type }) => type === 'checkpoint')).toHaveLength(6);
  expect((await diorama('map hex-defense --seed 8 --json')).json.metrics).not.toEqual(json.metrics);
  edit('levels', /scenes\/island/, 'scenes/baked');
  expect((await diorama('map hex-defense --seed 8 --json')).json.metrics).toEqual(json.metrics);
});

it('footprints bakes a lost row back to the shipped file', async () => {
  addContent('monster-block');
  const file = 'content/monster-block/footprints.json';
  const shipped = read(file);
  writeFileSync(join(folder, file), shipped.replace(/,\s*\{ "id": "bolt".*/, ''));
  expect(await diorama('footprints --json')).toMatchObject({
    status: 0,
    json: { changed: ['bolt'], problems: [] },
  });
  expect(JSON.parse(read(file))).toEqual(JSON.parse(shipped));
});

it('release keeps old releases and writes nothing for the same content, and rollback returns to one', async () => {
  mkdirSync(join(folder, 'site'));
  expect(await diorama('release --site site')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a site'),
  });
  writeFileSync(join(folder, 'site/index.html'), '');
  const first = (await diorama('release --site site --json')).json;
  expect((await diorama('release --site site --json')).json).toMatchObject({
    release: first.release,
    files: [],
  });
  edit('loot_tables', /"weight": \d+/, '"weight": 987');
  const second = (await diorama('release --site site --note heavier --json')).json;
  expect(JSON.parse(read('site/content/release.json')).release).toBe(second.release);
  expect(readdirSync(join(folder, 'site/content/releases'))).toHaveLength(2);
  expect(
    read('site/content/history.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).note),
  ).toEqual(['', 'heavier']);

  expect((await diorama('rollback --site site --json')).json.current).toBe(first.release);
  expect((await diorama('releases --site site --prune 1 --json')).json).toMatchObject({
    current: first.release,
    releases: [{ id: first.release, backTo: first.release }, { id: first.release }],
    pruned: { releases: [second.release] },
  });
});

it('odds gives each item’s chance and amount through nested tables, also under a perk', async () => {
  const rows = `{ "id": "chest", "rolls": 2, "entries": [{ "table": "purse", "chance": 0.25 }] },
    { "id": "purse", "entries": [{ "item": "TA", "count": 3 }, { "item": "NI", "weight": 0 }] },`;
  edit('loot_tables', /"rows": \[/, `"rows": [${rows}`);
  expect((await diorama('odds hex-defense/loot_tables chest --json')).json).toMatchObject({
    items: [{ item: 'TA', chance: expect.closeTo(0.4375, 12), expected: 1.5 }],
  });
  const { stdout } = await diorama('odds hex-defense/loot_tables chest --chances 2');
  expect(stdout).toMatch(/TA +75% +3 +1 +2\nNI in purse never drops: its weight is 0\./);
});

it('diff says in words how the content differs from a folder, a site and an older release', async () => {
  addContent('lawn-defense');
  cpSync(join(folder, 'content'), join(folder, 'old/content'), { recursive: true });
  mkdirSync(join(folder, 'site'));
  writeFileSync(join(folder, 'site/index.html'), '');
  const { release } = (await diorama('release --site site --json')).json;
  const plants = 'content/lawn-defense/plants.json';
  const text = read(plants);
  const [match, damage] = /"stat": "damage", "value": (\d+)/.exec(text);
  writeFileSync(join(folder, plants), text.replace(match, `${match}0`));
  const words = `Peashooter ★★ damage: ${damage} → ${damage}0`;
  expect((await diorama('diff old')).stdout).toBe(
    `lawn-defense/plants.json\n  ${words}\n1 change since old.\n`,
  );

  await diorama('release --site site');
  expect((await diorama(`diff site --release ${release} --json`)).json.changes).toEqual([
    {
      kind: 'changed',
      file: 'lawn-defense/plants.json',
      pointer: '/rows/0/tiers/0/modifiers/0/value',
      before: Number(damage),
      after: damage * 10,
      words,
    },
  ]);
  expect(await diorama('diff site --release nope')).toMatchObject({
    status: 1,
    stderr: '"nope" is not a release id.\n',
  });
});

it.each([
  ['simulate hex-defence --bot idle', 2, 'Did you mean "hex-defense"?'],
  ['simulate hex-defense --bot clever', 2, 'has no bot "clever"'],
  ['simulate hex-defense --bot idle --level moon', 2, 'has no level "moon"'],
  ['simulate hex-defense --bot idle --seeds 9..1', 2, 'runs backwards'],
  ['simulate hex-defense --bot idle --workers 0', 2, 'whole number'],
  ['simulate hex-defense --bot idle --options {wave', 2, 'not JSON'],
  ['simulate hex-defense --bot idle --options [3]', 2, 'Give a JSON object'],
  ['simulate hex-defense --bot idle --options {"startingWav":3}', 2, 'Did you mean "startingWave"?'],
  ['simulate hex-defense', 2, '--bot'],
  ['odds hex-defense/towers TA', 2, 'There are no loot tables in "hex-defense/towers".'],
  ['odds hex-defense/loot_tables BASE_TOWER', 2, 'Did you mean "BASE_TOWERS"?'],
  ['odds hex-defense/loot_tables BASE_TOWERS --chances lots', 2, 'Give a number'],
  ['diff nowhere', 1, 'nowhere does not exist'],
  ['diff content/player', 1, 'neither a content folder nor a site'],
  ['diff content --release abc', 2, 'has no releases'],
  ['build --out ', 2, '--out <dir> is empty. Name a folder.'],
  ['replay ', 2, '<file> is empty. Name a file.'],
  [
    'map hex-defense --seed 1 --svg no/map.svg',
    1,
    'no/map.svg cannot be written: its folder does not exist.',
  ],
  ['frobnicate', 2, 'unknown command'],
  ['validate --content nowhere', 1, 'nowhere does not exist'],
  ['replay content/player/launcher.json', 1, 'not a replay'],
  ['replay missing.json', 1, 'missing.json does not exist'],
  ['replay content', 1, 'is a folder'],
])('%s exits with %i and a sentence', async (line, status, words) => {
  expect(await diorama(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
});

it('every command has help with an example, --content and --json', async () => {
  const { commands } = await createProgram();
  expect(commands.length).toBeGreaterThan(20);
  for (const command of commands) {
    expect(await diorama(`${command.name()} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Example:\n  diorama ${command.name()}`),
    });
    expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(['--content', '--json']));
  }
});

it('export-table and import-table take a table out and back, and a refused file changes nothing', async () => {
  const file = 'content/hex-defense/waves.json';
  const original = read(file);
  const { rows } = (await diorama('export-table hex-defense/waves waves.xlsx --json')).json;
  expect(rows).toBeGreaterThan(1);
  expect((await diorama('import-table hex-defense/waves waves.xlsx --remove-missing --json')).json).toEqual({
    changes: [],
    problems: [],
  });

  const [, id] = /"id": "([^"]+)"/.exec(original);
  writeFileSync(join(folder, 'in.csv'), `id;note\n${id};Проверено\n;lost`);
  expect(await diorama('import-table hex-defense/waves in.csv --json')).toMatchObject({
    status: 1,
    json: { changes: [], problems: [{ severity: 'error', file: 'in.csv', line: 3, column: 'id' }] },
  });
  writeFileSync(join(folder, 'in.csv'), `id;note\n${id};Проверено`);
  expect(
    (await diorama('import-table hex-defense/waves in.csv --dry-run --json')).json.changes,
  ).toMatchObject([{ pointer: '/rows/0/note', after: 'Проверено' }]);
  expect(read(file)).toBe(original);
  expect((await diorama('import-table hex-defense/waves in.csv')).status).toBe(0);
  expect(read(file)).toContain('"note": "Проверено"');
  expect(await diorama('export-table hex-defense/wavs out.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "hex-defense/waves"?'),
  });
});

it('seeds lists the maps that meet a condition in order, and refuses a figure that they lack', async () => {
  const { json } = await diorama(
    'seeds hex-defense --seeds 1..40 --where ore>255 --sort routeLength --workers 1 --json',
  );
  const lengths = json.maps.map(({ metrics }) => metrics.routeLength);
  expect(json).toMatchObject({ measured: 40, matched: lengths.length, failures: [] });
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(Math.min(...json.maps.map(({ metrics }) => metrics.ore))).toBeGreaterThan(255);
  expect(new Set(lengths).size).toBeGreaterThan(1);
  expect(await diorama('seeds hex-defense --where rock>3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "rocks"?'),
  });
});

it.skipIf(process.platform === 'win32')(
  'a write that the disk cuts short is told, and leaves the file as it was',
  async () => {
    const file = 'content/hex-defense/towers.json';
    const [original, files] = [read(file), readdirSync(join(folder, 'content/hex-defense'))];
    writeFileSync(join(folder, 'in.csv'), 'id,note\nTA,Mine');
    // The first run may have to bundle the command, which the limit would stop.
    dioramaProcess('--version');
    expect(dioramaProcess('import-table hex-defense/towers in.csv', { fileBlocks: 2 })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${file} cannot be written`),
    });
    expect(read(file)).toBe(original);
    expect(readdirSync(join(folder, 'content/hex-defense'))).toEqual(files);
  },
);
