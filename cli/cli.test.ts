import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { addContent, diorama, edit, folder, read, useProject } from './project-folder.fixture.ts';

useProject('hex-defense');

it('validate reports two faults in two files, each on its line, and nothing is played or released', () => {
  expect(diorama('validate --json')).toMatchObject({ status: 0, json: { problems: [] } });
  const weight = edit('loot_tables', /"weight": \d+/, '"weight": -1');
  const input = edit('recipes', /"NI"/, '"NII"');
  expect(diorama('validate --json')).toMatchObject({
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
  expect(diorama('validate').stdout).toContain(
    `hex-defense/recipes.json:${input}: TOWER_SILVER needs "NII", which is not a tower. Did you mean "NI"?`,
  );
  expect(diorama('simulate hex-defense --bot idle --json')).toMatchObject({
    status: 1,
    json: { problems: [{}, {}] },
  });
  expect(diorama('release --site .')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Nothing was released'),
  });
});

it('a warning fails nothing', () => {
  edit('rules', /"stat": "damage"/, '"stat": "damge"');
  expect(diorama('validate --json')).toMatchObject({
    status: 0,
    json: { problems: [{ severity: 'warning' }] },
  });
});

it('list names levels, bots and tables', () => {
  expect(diorama('list --json').json.games).toContainEqual({
    id: 'hex-defense',
    levels: expect.arrayContaining(['island']),
    bots: expect.arrayContaining(['idle', 'casual']),
    tables: expect.arrayContaining(['hex-defense/loot_tables', 'hex-defense/recipes']),
  });
});

it('simulate hands the setup’s options to every worker', () => {
  addContent('lawn-defense');
  const line =
    'simulate lawn-defense --bot idle --seeds 1,2 --workers 2 --options {"startingWave":11} --json';
  // Left alone from the first wave, the house falls long before the eleventh.
  expect(diorama(line).json).toMatchObject({
    options: { startingWave: 11, upgrades: {} },
    runs: [{ metrics: { wave: 11 } }, { metrics: { wave: 11 } }],
  });
});

it('simulate gives the same runs on any number of workers, and replay reproduces one', () => {
  const one = diorama('simulate hex-defense --bot casual --seeds 1..3,a/b --workers 1 --json').json;
  const two = diorama(
    'simulate hex-defense --bot casual --seeds 1..3,a/b --workers 2 --save-replays runs --json',
  ).json;
  expect(two.runs).toEqual(one.runs);
  expect(one.runs.map(({ seed }) => seed)).toEqual(['1', '2', '3', 'a/b']);
  expect(one.summary).toEqual({
    winRate: expect.any(Number),
    interval: [expect.any(Number), expect.any(Number)],
    seconds: expect.any(Number),
  });

  const replay = 'replay runs/hex-defense-island-casual-a%2Fb.replay.json --json';
  expect(diorama(replay)).toMatchObject({ status: 0, stderr: '', json: one.runs[3] });
  edit('rules', /"health": \d+/, '"health": 123');
  expect(diorama(replay)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('The content differs'),
  });
});

it('map bakes a seed into a scene that is the same map for every seed', () => {
  const { json } = diorama(
    'map hex-defense --seed 7 --svg map.svg --bake content/hex-defense/scenes/baked.json --json',
  );
  expect(read('map.svg')).toMatch(/^<svg/);
  expect(json.scene.nodes.filter(({ type }) => type === 'checkpoint')).toHaveLength(6);
  expect(diorama('map hex-defense --seed 8 --json').json.metrics).not.toEqual(json.metrics);
  edit('levels', /scenes\/island/, 'scenes/baked');
  expect(diorama('map hex-defense --seed 8 --json').json.metrics).toEqual(json.metrics);
});

it('footprints bakes a lost row back to the shipped file', () => {
  addContent('monster-block');
  const file = 'content/monster-block/footprints.json';
  const shipped = read(file);
  writeFileSync(join(folder, file), shipped.replace(/,\s*\{ "id": "bolt".*/, ''));
  expect(diorama('footprints --json')).toMatchObject({
    status: 0,
    json: { changed: ['bolt'], problems: [] },
  });
  expect(JSON.parse(read(file))).toEqual(JSON.parse(shipped));
});

it('release keeps old releases and writes nothing for the same content, and rollback returns to one', () => {
  mkdirSync(join(folder, 'site'));
  expect(diorama('release --site site')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a site'),
  });
  writeFileSync(join(folder, 'site/index.html'), '');
  const first = diorama('release --site site --json').json;
  expect(diorama('release --site site --json').json).toMatchObject({ release: first.release, files: [] });
  edit('loot_tables', /"weight": \d+/, '"weight": 987');
  const second = diorama('release --site site --note heavier --json').json;
  expect(JSON.parse(read('site/content/release.json')).release).toBe(second.release);
  expect(readdirSync(join(folder, 'site/content/releases'))).toHaveLength(2);
  expect(
    read('site/content/history.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).note),
  ).toEqual(['', 'heavier']);

  expect(diorama('rollback --site site --json').json.current).toBe(first.release);
  expect(diorama('releases --site site --prune 1 --json').json).toMatchObject({
    current: first.release,
    releases: [{ id: first.release, backTo: first.release }, { id: first.release }],
    pruned: { releases: [second.release] },
  });
});

it('odds gives each item’s chance and amount through nested tables, also under a perk', () => {
  const rows = `{ "id": "chest", "rolls": 2, "entries": [{ "table": "purse", "chance": 0.25 }] },
    { "id": "purse", "entries": [{ "item": "TA", "count": 3 }, { "item": "NI", "weight": 0 }] },`;
  edit('loot_tables', /"rows": \[/, `"rows": [${rows}`);
  expect(diorama('odds hex-defense/loot_tables chest --json').json).toMatchObject({
    items: [{ item: 'TA', chance: expect.closeTo(0.4375, 12), expected: 1.5 }],
  });
  const { stdout } = diorama('odds hex-defense/loot_tables chest --chances 2');
  expect(stdout).toMatch(/TA +75% +3 +1 +2\nNI in purse never drops: its weight is 0\./);
});

it('diff says in words how the content differs from a folder, a site and an older release', () => {
  addContent('lawn-defense');
  cpSync(join(folder, 'content'), join(folder, 'old/content'), { recursive: true });
  mkdirSync(join(folder, 'site'));
  writeFileSync(join(folder, 'site/index.html'), '');
  const { release } = diorama('release --site site --json').json;
  const plants = 'content/lawn-defense/plants.json';
  const text = read(plants);
  const [match, damage] = /"stat": "damage", "value": (\d+)/.exec(text);
  writeFileSync(join(folder, plants), text.replace(match, `${match}0`));
  const words = `Peashooter ★★ damage: ${damage} → ${damage}0`;
  expect(diorama('diff old').stdout).toBe(`lawn-defense/plants.json\n  ${words}\n1 change since old.\n`);

  diorama('release --site site');
  expect(diorama(`diff site --release ${release} --json`).json.changes).toEqual([
    {
      kind: 'changed',
      file: 'lawn-defense/plants.json',
      pointer: '/rows/0/tiers/0/modifiers/0/value',
      before: Number(damage),
      after: damage * 10,
      words,
    },
  ]);
  expect(diorama('diff site --release nope')).toMatchObject({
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
  ['frobnicate', 2, 'unknown command'],
  ['validate --content nowhere', 1, 'nowhere does not exist'],
  ['replay content/player/launcher.json', 1, 'not a replay'],
  ['replay missing.json', 1, 'missing.json does not exist'],
  ['replay content', 1, 'is a folder'],
])('%s exits with %i and a sentence', (line, status, words) => {
  expect(diorama(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
});

it.each([
  'validate',
  'check',
  'list',
  'simulate',
  'sweep',
  'tune',
  'replay',
  'map',
  'odds',
  'diff',
  'release',
])('%s has help with an example', (name) => {
  expect(diorama(`${name} --help`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Example:\n  diorama ${name}`),
  });
});

it('export-table and import-table take a table out and back, and a refused file changes nothing', () => {
  const file = 'content/hex-defense/waves.json';
  const original = read(file);
  const { rows } = diorama('export-table hex-defense/waves waves.xlsx --json').json;
  expect(rows).toBeGreaterThan(1);
  expect(diorama('import-table hex-defense/waves waves.xlsx --remove-missing --json').json).toEqual({
    changes: [],
    problems: [],
  });

  const [, id] = /"id": "([^"]+)"/.exec(original);
  writeFileSync(join(folder, 'in.csv'), `id;note\n${id};Проверено\n;lost`);
  expect(diorama('import-table hex-defense/waves in.csv --json')).toMatchObject({
    status: 1,
    json: { changes: [], problems: [{ severity: 'error', file: 'in.csv', line: 3, column: 'id' }] },
  });
  writeFileSync(join(folder, 'in.csv'), `id;note\n${id};Проверено`);
  expect(diorama('import-table hex-defense/waves in.csv --dry-run --json').json.changes).toMatchObject([
    { pointer: '/rows/0/note', after: 'Проверено' },
  ]);
  expect(read(file)).toBe(original);
  expect(diorama('import-table hex-defense/waves in.csv').status).toBe(0);
  expect(read(file)).toContain('"note": "Проверено"');
  expect(diorama('export-table hex-defense/wavs out.csv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "hex-defense/waves"?'),
  });
});

it('seeds lists the maps that meet a condition in order, and refuses a figure that they lack', () => {
  const { json } = diorama(
    'seeds hex-defense --seeds 1..40 --where ore>255 --sort routeLength --workers 2 --json',
  );
  const lengths = json.maps.map(({ metrics }) => metrics.routeLength);
  expect(json).toMatchObject({ measured: 40, matched: lengths.length, failures: [] });
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(Math.min(...json.maps.map(({ metrics }) => metrics.ore))).toBeGreaterThan(255);
  expect(new Set(lengths).size).toBeGreaterThan(1);
  expect(diorama('seeds hex-defense --where rock>3')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "rocks"?'),
  });
});
