import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseReplay, playReplay, recordReplay } from '../../../../sim/replay.ts';
import { game } from '../../game.ts';
import { rowIn, smallCatalog, staged } from '../../small-lawn.fixture.ts';
import { asBowling, asIZombie } from './minigames.fixture.ts';

/** Longer than any zombie can take over a lane. */
const LONGEST_TICKS = 50 * 120;

const moves = fc.array(
  fc.record({ choice: fc.nat(5), lane: fc.nat(5), column: fc.nat(8), ticks: fc.nat(100) }),
  { minLength: 60, maxLength: 90 },
);

/** Plays random commands, asks `holds` after every tick, and then replays the run. */
function playAtRandom(catalog, commandFor, holds, atEnd) {
  const property = fc.property(fc.string(), moves, (seed, list) => {
    const { run, state } = staged(catalog, { seed });
    for (const { choice, lane, column, ticks } of list) {
      const before = JSON.stringify(state);
      if (run.send({ ...commandFor(state, choice), lane, column }))
        expect(JSON.stringify(state)).toBe(before);
      for (let tick = 0; tick < ticks; tick++) {
        run.step(1);
        if (!holds(state)) expect.fail(JSON.stringify(state));
      }
    }
    const file = new TextEncoder().encode(JSON.stringify(recordReplay(run)));
    expect(playReplay(game, catalog, parseReplay(file)).run.hash()).toBe(run.hash());
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
    atEnd(run);
  });
  fc.assert(property, { seed: 7, numRuns: 10 });
}

it('keeps every nut on the lawn and the conveyor within its slots, and a game of bowling ends', () => {
  const catalog = smallCatalog((documents) => {
    asBowling(documents);
    documents.bowling.firstWaveSeconds = 1;
    documents.waves.pool = ['walker', 'helmet', 'reader', 'vaulter', 'shy', 'thief'].map((zombie) => ({
      zombie,
    }));
    documents.waves.rows = [6, 10, 14].map((points) => ({ id: String(points), points }));
  });
  const combos = [];
  playAtRandom(
    catalog,
    ({ mode }, choice) => ({ type: 'bowl', id: mode.belt[choice % 3]?.id ?? 0 }),
    ({ mode }) => mode.belt.length <= 4 && mode.rolling.every(({ y }) => y > 0 && y < 5),
    (run) => {
      run.step(LONGEST_TICKS);
      combos.push(run.outcome().metrics.bestCombo);
    },
  );
  expect(Math.max(...combos)).toBeGreaterThan(2);
});

it('never loses I, Zombie with a zombie alive or sun for one, and lets no zombie stall', () => {
  const rows = [
    ['frost', 'flower', 'flower'],
    ['flower', 'flower', 'nut'],
    ['flower', 'mine', 'flower'],
    ['jaws', 'flower', 'flower'],
    ['lobber', 'flower', 'flower'],
  ];
  const catalog = smallCatalog((documents) => {
    asIZombie(
      documents,
      rows.flatMap((row, lane) => row.map((plant, column) => [plant, lane, column + 2])),
    );
    // This nut heals faster than a zombie bites, until the zombie grows hungry.
    rowIn(documents.plants, 'nut').behaviours = [{ type: 'regrow', healthPerSecond: 60 }];
    documents.rules.zombies.hungerSeconds = 5;
  });
  const zombies = ['walker', 'helmet', 'vaulter', 'reader', 'shy', 'boss'];
  const results = new Set();
  playAtRandom(
    catalog,
    (_state, choice) => ({ type: 'send', zombie: zombies[choice] }),
    (state) => {
      const isFed = state.mode.brains.every((left) => left === 0);
      const isSpent = state.zombies.length === 0 && state.sun < 50;
      return state.sun >= 0 && state.phase === (isFed ? 'won' : isSpent ? 'lost' : 'battle');
    },
    (run) => {
      // What sun is left goes on one lane, so that some runs are lost.
      while (!run.send({ type: 'send', zombie: 'walker', lane: 4, column: 5 })) run.step(1);
      run.step(LONGEST_TICKS);
      if (run.state.phase !== 'won') expect(run.state.zombies).toEqual([]);
      results.add(run.state.phase);
    },
  );
  expect([...results]).toEqual(expect.arrayContaining(['won', 'lost']));
});
