import fc from 'fast-check';
import { expect, it } from 'vitest';
import { document } from '../../../../content/small-content.fixture.ts';
import { game } from '../../game.ts';
import { checkSmall, smallCatalog, smallRun, staged } from '../../small-lawn.fixture.ts';
import { kill } from '../damage.ts';

/** An opening of two flags, with two waves each. */
function endless(documents) {
  const { levels, waves, rules } = documents;
  documents.game.kinds.survival = ['survival'];
  documents.survival = document('lawn-defense/survival', {
    crowdFactor: 2,
    mostPoints: 20,
    healthFactor: 1.5,
    cheerSeconds: 1,
    nextSeconds: 9,
    prizes: [
      { fromFlag: 1, loot: 'essence' },
      { fromFlag: 2, loot: 'prize' },
    ],
  });
  levels.rows[0].mode = 'survival';
  rules.waves.firstSeconds = 1;
  waves.pool = [{ zombie: 'walker' }];
  waves.rows = [1, 2, 3, 4].map((points) => ({ id: String(points), points, flag: points % 2 === 0 }));
}

const catalog = smallCatalog(endless);

/** Kills whatever comes until the next break. */
function holdFlag({ run, state, battle }) {
  while (!battle().mode.isWaiting(battle())) {
    for (const walker of state.zombies) kill(battle(), walker, 'shot');
    run.step(10);
  }
}

function after(flags) {
  const kit = staged(catalog);
  for (let flag = 0; flag < flags; flag++) {
    kit.send('choose', { cards: ['pea', 'nut'] });
    holdFlag(kit);
  }
  return kit;
}

it('is never won, and a loss counts the flags that were held, not those that came', () => {
  const { run, send, heard } = after(3);
  expect(run.outcome()).toBeUndefined();
  send('choose', { cards: ['pea'] });
  run.step(game.tickLimit);
  expect(heard('wave-started').filter(({ flag }) => flag).length).toBeGreaterThan(3);
  expect(run.outcome()).toMatchObject({ result: 'lost', metrics: { flags: heard('flag-held').length } });
});

it('stands still between flags for a new choice of cards, and keeps the garden and the sun', () => {
  const kit = staged(catalog);
  const { state, send, play, seconds, standing, times } = kit;
  play('pea');
  seconds(2);
  expect(send('choose', { cards: ['bomb'] })).toBe('not-now');
  holdFlag(kit);
  const { tick } = state;
  seconds(60);
  expect([state.tick, play('flower', 1), send('choose', { cards: ['bomb', 'bomb'] })]).toEqual([
    tick,
    'not-now',
    'card-twice',
  ]);
  expect(send('choose', { cards: ['bomb'] })).toBeUndefined();
  expect([state.cards.map(({ plant }) => plant), standing(), state.sun]).toEqual([['bomb'], ['pea'], 900]);
  seconds(10);
  expect(times('wave-started').at(-1)).toBeCloseTo(tick / 50 + 9, 1);
});

it('pays each flag its prize once, with nothing left lying', () => {
  const { state } = after(3);
  expect([state.tally['loot.essence'], state.tally['loot.coins'], state.drops]).toEqual([1, 400, []]);
});

it('repeats the last flag with larger crowds, up to a cap, and with ever more health', () => {
  const [opening, later] = [after(1).battle(), after(4).battle()];
  expect(later.waves.rows.map(({ points }) => points)).toEqual([1, 2, 3, 4, 6, 8, 12, 16, 20, 20]);
  const healths = (battle) => [battle.zombie('helmet').health, battle.zombie('helmet').does.armour.health];
  expect([healths(opening), healths(later)]).toEqual([
    [200, 100],
    [675, 337.5],
  ]);
});

it('may be stored once it has begun, as a battle of the campaign may not', () => {
  const bookmark = ({ run }) => game.bookmark(run.content, run.state);
  expect(bookmark(after(0))).toBeUndefined();
  expect([bookmark(after(2)), bookmark(smallRun())]).toEqual([{ flags: 2, wave: 4 }, undefined]);
});

it('changes nothing when it refuses, and goes on from a copy as from the original, whatever is sent', () => {
  const cell = { lane: fc.nat(4), column: fc.nat(8) };
  const ofType = (type, fields) =>
    fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
  const move = fc.oneof(
    ofType('plant', { plant: fc.constantFrom('pea', 'bomb', 'nut'), ...cell }),
    ofType('dig', cell),
    ofType('choose', { cards: fc.subarray(['pea', 'bomb', 'nut'], { minLength: 1 }) }),
  );
  const moves = fc.array(fc.tuple(move, fc.nat(150)), { minLength: 30, maxLength: 40 });
  const holds = (flags, script) => {
    const { run, state } = after(flags);
    const copy = JSON.parse(JSON.stringify(state));
    for (const [command, ticks] of script) {
      const before = JSON.stringify(state);
      if (run.send(command)) expect(JSON.stringify(state)).toBe(before);
      else game.rules.apply(run.content, copy, command, () => {});
      run.step(ticks);
      for (let tick = 0; tick < ticks; tick++) game.rules.tick(run.content, copy, () => {});
    }
    expect(copy).toEqual(state);
  };
  fc.assert(fc.property(fc.nat(3), moves, holds), { seed: 1, numRuns: 5 });
});

it.each([
  ['survivol', '"survivol" is no mode'],
  ['survival', "needs its mode's settings"],
])('reports a level of the mode %s that cannot be played', (mode, message) => {
  const { problems } = checkSmall(({ levels }) => void (levels.rows[0].mode = mode));
  expect(problems).toMatchObject([{ pointer: '/rows/0/mode', message: expect.stringContaining(message) }]);
});
