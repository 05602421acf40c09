import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseReplay, playReplay, recordReplay } from '../../../sim/replay.ts';
import { game } from '../game.ts';
import { hex, shoot, smallCatalog, smallRun } from '../small-game.fixture.ts';
import { hexOf } from './grid.ts';
import { findRoute } from './routing.ts';

function lively({ rules, loot, enemies, towers, waves }, damage = 10) {
  loot.rows[0].entries = [{ table: 'ANY', weight: 2 }, { table: 'SECOND' }, { item: 'MINER', weight: 2 }];
  enemies.rows[0].speed = 4;
  Object.assign(towers.rows[0], {
    damage,
    orePerShot: 30,
    behaviours: [shoot({ speed: 5 }), { type: 'poison' }],
  });
  waves.rows = Array.from({ length: 30 }, (_, id) => ({
    id: String(id),
    groups: [{ enemy: 'FOE', count: 2 }],
  }));
  rules.energy.channelDamagePerSecond = 10;
}

// Crowded round the entry and the northern vein, where routes get cut and links form.
const place = fc.record({ q: fc.integer({ min: -8, max: -4 }), r: fc.integer({ min: -3, max: 1 }) });
const moves = fc.array(
  fc.record({
    type: fc.constantFrom(
      ...Array(8).fill('place'),
      ...Array(4).fill('keep'),
      'end-build',
      'end-build',
      'merge',
      'downgrade',
      'craft',
      'toggle',
      'relink',
      'relink',
      'remove-wall',
      'undo',
      'wait',
      'wait',
      'edit',
    ),
    place,
    picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  }),
  { minLength: 150, maxLength: 250 },
);

function commandFor({ type, place: { q, r }, picks }, { state, network }) {
  const pool = state.plan.towers.filter(({ draft }) => state.phase !== 'select' || draft > 0);
  const hexes = picks.map((pick) => (pool.length > 0 ? hexOf(pool[pick % pool.length].cell) : hex(q, r)));
  const [anchor, from] = network().links[picks[1] % network().links.length]?.ends.map(hexOf) ?? hexes;
  if (type === 'relink') return { type, anchor, from, to: hexes[0] };
  if (type === 'merge' || type === 'craft') return { type, hexes: hexes.slice(type === 'merge' ? 1 : 0) };
  return type === 'undo' || type === 'end-build'
    ? { type }
    : { type, hex: type === 'place' ? hex(q, r) : hexes[0] };
}

/** What is left when loose ends are cut off for as long as there are any. */
function loopsIn(links) {
  const ends = links.flat();
  const inner = links.filter((link) => link.every((cell) => ends.indexOf(cell) !== ends.lastIndexOf(cell)));
  return inner.length === links.length ? links : loopsIn(inner);
}

it('keeps the route whole, the net free of loops and ore above nothing, and replays to the same state', () => {
  const taken = new Set();
  const edits = [5, 50].map((damage) => smallCatalog((documents) => lively(documents, damage)));
  fc.assert(
    fc.property(fc.string(), moves, (seed, sequence) => {
      const kit = smallRun(lively, seed);
      const { run, state } = kit;
      for (const move of sequence) {
        if (move.type === 'wait') run.step(150);
        else if (move.type === 'edit') run.edit(edits[move.picks[0] % 2]);
        else {
          const before = JSON.stringify(state);
          const refusal = run.send(commandFor(move, kit));
          taken.add(refusal?.reason ?? move.type);
          if (refusal) expect(JSON.stringify(state)).toBe(before);
        }
        expect(findRoute(kit.board().open, kit.board().layout.waypoints)).toBeDefined();
        expect(Math.min(...state.ore)).toBeGreaterThanOrEqual(0);
        if (state.ore.includes(0)) taken.add('dry vein');
        expect(loopsIn(kit.network().links.map(({ ends }) => ends))).toEqual([]);
      }
      const file = new TextEncoder().encode(JSON.stringify(recordReplay(run)));
      const replayed = playReplay(game, run.startingCatalog, parseReplay(file));
      expect([replayed.run.hash(), replayed.refused]).toEqual([run.hash(), []]);
    }),
    { seed: 3, numRuns: 30 },
  );
  expect([...taken]).toEqual(
    expect.arrayContaining([
      'relink',
      'dry vein',
      'downgrade',
      'undo',
      'refusal.cuts-route',
      'refusal.link-loop',
    ]),
  );
});

it('goes on from a copy of its state exactly as from the original', () => {
  const { run, state } = smallRun(lively).stand(['MINER', -5, -2], ['A', -6, -1]).fight();
  run.step(60);
  const copy = structuredClone(state);
  run.step(100);
  for (let tick = 0; tick < 100; tick++) game.rules.tick(run.content, copy, () => {});
  expect(copy).toEqual(state);
});
