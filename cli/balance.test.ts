import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { diorama, dioramaProcess, edit, folder, read, useProject } from './project-folder.fixture.ts';

useProject('hex-defense', 'monster-block');

it('simulate --against finds no change in a copy, and detects the towers’ doubled damage', async () => {
  cpSync(join(folder, 'content'), join(folder, 'earlier'), { recursive: true });
  const line = 'simulate hex-defense --bot casual --against earlier --workers 1 --json --seeds';
  const same = (await diorama(`${line} 1`)).json;
  expect(same.against.runs).toEqual(same.runs);
  expect(same.comparisons.filter(({ significant }) => significant)).toEqual([]);

  edit('towers', /(?<="damage(?:PerSecond)?": )[\d.]+/g, (amount) => 2 * amount);
  const score = dioramaProcess(`${line} 1..10`).json.comparisons.find(({ measure }) => measure === 'score');
  expect(score.significant).toBe(true);
  expect(score.difference.value).toBeGreaterThan(0);
});

it('sweep and tune turn a number and change no file', async () => {
  const before = read('content/monster-block/rules.json');
  const call =
    'monster-block rules/round/seconds --bot idle --seeds 1,2 --measure seconds --from 10 --to 50 --workers 1 --json';
  expect((await diorama(`sweep ${call} --steps 3`)).json).toMatchObject({
    file: 'monster-block/rules.json',
    pointer: '/round/seconds',
    points: [10, 30, 50].map((value) => ({ value, estimate: { value } })),
  });
  expect(await diorama(`tune ${call} --target 25`)).toMatchObject({
    status: 0,
    json: { verdict: 'confirmed', value: 25 },
  });
  expect(await diorama(`tune ${call} --target 70`)).toMatchObject({
    status: 1,
    json: { verdict: 'out-of-reach', value: 50 },
  });
  expect(await diorama(`sweep ${call} --from -5`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot be -5'),
  });
  expect(read('content/monster-block/rules.json')).toBe(before);
});

it('check fails on a missed target, and names its line', async () => {
  const rows = [
    { id: 'loses', max: 0 },
    { id: 'wins', min: 0.5 },
  ].map((row) => JSON.stringify({ ...row, bot: 'idle', seeds: '1..2' }));
  writeFileSync(
    join(folder, 'content/monster-block/targets.json'),
    `{ "$schema": "../../schemas/targets.schema.json", "version": 1, "rows": [\n${rows.join(',\n')}] }`,
  );
  expect(await diorama('check --game monster-block --workers 1')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('monster-block/targets.json:3: wins is missed'),
  });
  expect(await diorama('check --only loses --workers 1 --json')).toMatchObject({
    status: 0,
    json: { problems: [], targets: [{ game: 'monster-block', id: 'loses', met: true }] },
  });
});
