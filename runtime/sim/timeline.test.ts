import { expect, it } from 'vitest';
import { Catalog } from '../content/catalog.ts';
import { Run } from './run.ts';
import { Timeline } from './timeline.ts';

const documents = (pace) => ({
  game: { $schema: '../../schemas/game.schema.json', kinds: { level: ['levels'] } },
  levels: { $schema: '../../schemas/levels.schema.json', rows: [{ id: 'one' }] },
  rules: { pace },
});
const catalog = new Catalog('walk', documents(1));
const paced = (pace) => catalog.with({ rules: { pace } });
const game = {
  id: 'walk',
  schemas: {},
  load: (content) => content.find('rules'),
  rules: {
    start: () => ({ at: 0 }),
    apply: (_rules, state, leap) => void (state.at += leap),
    tick: ({ pace }, state) => void (state.at += pace),
    outcome: (_rules, { at }) => (at >= 1e6 ? { result: 'won' } : undefined),
    absorb: () => undefined,
  },
};

/** A hundred ticks, a leap of 1000, and a hundred more. */
function walked() {
  const timeline = new Timeline(new Run(game, catalog, { seed: '' }));
  timeline.run.step(100);
  timeline.run.send(1000);
  timeline.run.step(100);
  return timeline;
}

it('follows the recording after a rewind, and only then lets a bot act', () => {
  const run = walked().seek(60);
  run.step(141, { act: (_rules, _state, send) => send(0.5) });
  expect(run.state.at).toBe(1201.5);
});

it('drops what came later when a command is sent, snapshots too', () => {
  const timeline = walked();
  timeline.seek(60).send(5);
  expect(timeline.endTick).toBe(60);
  timeline.run.step(140);
  expect(timeline.seek(170).state.at).toBe(175);
});

it('keeps the commands to come through an edit, and remembers how they were played', () => {
  const timeline = walked();
  timeline.seek(60).edit(paced(2));
  expect(timeline.seek(200).state.at).toBe(60 + 1000 + 280);
  expect(timeline.seek(59).state.at).toBe(59);
  expect(timeline.asPlayed.log).toEqual([{ type: 'command', tick: 100, command: 1000 }]);
});

it('does not let an older edit take back one made after a rewind', () => {
  const timeline = walked();
  timeline.run.edit(paced(7));
  timeline.seek(150).edit(paced(2));
  expect(timeline.seek(200).content.pace).toBe(2);
});

it('ends where an edited run now ends', () => {
  const timeline = walked();
  timeline.seek(10).edit(paced(1e5));
  expect([timeline.seek(200).tick, timeline.endTick]).toEqual([20, 20]);
});

it('keeps at most 64 snapshots however long the run', () => {
  const timeline = walked();
  timeline.run.step(300_000);
  expect(timeline.snapshotCount).toBeLessThanOrEqual(64);
  expect(timeline.snapshotCount).toBeGreaterThanOrEqual(32);
  expect(timeline.seek(123_456).state.at).toBe(124_456);
});
