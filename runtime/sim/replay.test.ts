import { expect, it } from 'vitest';
import { game } from '../games/hex-defense/game.ts';
import { smallCatalog, smallRun } from '../games/hex-defense/small-game.fixture.ts';
import { parseReplay, playReplay, recordReplay, replayFileName } from './replay.ts';

const bytes = (value) => new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));
const { run } = smallRun();
run.step(300, run.createBot('casual'));
const replay = recordReplay(run);

it('reads a file that an editor has reformatted and given a byte-order mark', () => {
  expect(parseReplay(bytes(`\uFEFF${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}`))).toEqual(
    replay,
  );
});

it.each([
  ['{"format": "diorama-replay", ', 'Line 1'],
  ['[]', 'not a replay'],
  [{ ...replay, version: 99 }, 'replay format 99'],
  [{ ...replay, endTick: -1 }, 'endTick must be at least 0'],
  [{ ...replay, log: replay.log.toReversed() }, 'not in order'],
])('names what is wrong with a bad file (%#)', (file, cause) => {
  expect(() => parseReplay(bytes(file))).toThrow(cause);
});

it('lists the commands that other content refuses', () => {
  const { refused } = playReplay(
    game,
    smallCatalog(({ rules }) => (rules.round.drafts = 4)),
    replay,
  );
  expect(refused[0]).toEqual({ tick: 40, refusal: { reason: 'refusal.no-drafts-left' } });
});

it('refuses a command that the game does not have, and an edit that is not valid content', () => {
  const playing = (entry) => playReplay(game, run.catalog, { ...replay, log: [{ tick: 0, ...entry }] });
  expect(
    playing({ type: 'command', command: { type: 'place', hex: 'here' } }).refused[0].refusal.reason,
  ).toBe('refusal.bad-command');
  expect(() => playing({ type: 'edit', documents: { towers: null } })).toThrow('The live edit at tick 0');
});

it('names files safely whatever the seed', () => {
  const name = (seed) => replayFileName({ ...replay, setup: { ...replay.setup, seed } });
  expect(name('../a*b')).toBe('hex-defense-field-..%2Fa%2Ab.replay.json');
  expect(name('月'.repeat(200)).length).toBeLessThan(100);
});
