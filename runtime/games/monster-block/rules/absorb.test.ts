import { expect, it } from 'vitest';
import { playReplay, recordReplay } from '../../../sim/replay.ts';
import { Run } from '../../../sim/run.ts';
import { game as monsterBlock } from '../game.ts';
import { penetration } from '../overlap.fixture.ts';
import {
  building,
  bystander,
  car,
  generator,
  play,
  smallCatalog,
  smallDocuments,
} from '../small-game.fixture.ts';

const numbers = Object.entries(smallDocuments([]).rules).flatMap(([group, fields]) =>
  typeof fields === 'object' ? Object.keys(fields).map((field) => [group, field]) : [],
);

/** All that a player would see of a round in which the edit comes after a second. */
function story(change) {
  // Between them the two bots and characters use every rule.
  return [
    ['expert', 'lizard', 45],
    ['casual', 'ball', 20],
  ].map(([name, character, seconds]) => {
    const base = ({ rules }) => void (rules.round.seconds = seconds);
    const run = new Run(monsterBlock, smallCatalog([generator()], base), {
      seed: '1',
      options: { character },
    });
    const seen = [];
    run.onEvent = (event) => seen.push([run.tick, event]);
    const bot = run.createBot(name);
    run.step(50, bot);
    expect(
      run.edit(smallCatalog([generator()], (documents) => [base(documents), change(documents)])),
    ).toBeUndefined();
    while (!run.outcome()) {
      run.step(5, bot);
      seen.push(run.hash());
    }
    return JSON.stringify(seen);
  });
}

const unedited = story(() => {});

it('tries every number that the schema has', () => {
  const { properties } = monsterBlock.schemas['monster-block/rules'].schema;
  expect(numbers).toHaveLength(
    Object.values(properties).flatMap((group) => Object.keys(group.properties ?? {})).length,
  );
});

it.each(numbers)('takes an edit of %s.%s into the round, and plays on differently', (group, field) => {
  const edited = story(({ rules }) => {
    // The base shows only once it juts out further than the parapet.
    const value = field === 'base' ? 0.2 : rules[group][field] / 2;
    rules[group][field] =
      field === 'arc' ? 10 : Number.isInteger(rules[group][field]) ? Math.floor(value) : value;
  });
  expect(edited).not.toEqual(unedited);
});

it('moves at the new speed on the very next tick', () => {
  const game = play([bystander]);
  game.move(0, 1);
  game.wait(1);
  game.edit(({ rules }) => (rules.monster.speed = 20));
  game.wait(0.02);
  expect(game.monster.z).toBeCloseTo(10.4);
});

it('keeps the time played when the round’s length changes, and ends a round that is now over', () => {
  const game = play([building('a', 0, 4)]);
  game.wait(10);
  game.edit(({ rules }) => (rules.round.seconds = 60));
  expect(game.state.secondsLeft).toBe(50);
  game.edit(({ rules }) => (rules.round.seconds = 5));
  game.claw();
  game.stomp();
  game.wait(0.02);
  expect(game.run.outcome()).toMatchObject({ result: 'lost', score: 0 });
});

it('shortens a running cooldown, and keeps the damage done when health changes', () => {
  const game = play([building('a', 0, 4, { floors: 3 }), building('b', 0, -5), bystander]);
  game.stomp();
  game.wait(1);
  game.edit(({ rules }) => [(rules.stomp.cooldownSeconds = 2), (rules.building.extraHealth = 3)]);
  expect(game.state.stomp.cooldownSeconds).toBeCloseTo(1);
  expect(game.healths()).toEqual([3, 0, 5]);
  game.edit(({ rules }) => (rules.building.extraHealth = 0));
  expect(game.healths()).toEqual([1, 0, 2]);
});

it.each([
  ['height', ({ characters }) => (characters.rows[0].height = 7)],
  [
    'footprint',
    ({ footprints }) =>
      (footprints.rows[0].outline = [
        [0.6, 0.6],
        [0, -0.6],
        [-0.6, 0.6],
      ]),
  ],
  ['gap', ({ rules }) => (rules.building.gap = 1)],
])('finds the monster room when a new %s leaves it none in an alley', (_, change) => {
  const game = play([building('a', -3.1, 10), building('b', 3.1, 10)]);
  game.move(0, 1);
  game.wait(1);
  expect(game.edit(change)).toBeUndefined();
  expect(penetration(game.run)).toBe(0);
  expect(Math.hypot(game.monster.x, game.monster.z - 10)).toBeLessThan(7);
});

it('takes a new colour, and refuses a moved building or a deleted character with nothing changed', () => {
  const game = play([bystander, car('car', 1, 0)]);
  expect(game.edit(({ map }) => (map.nodes[0].color = '#123456'))).toBeUndefined();
  const before = game.run.hash();
  expect(game.edit(({ map }) => (map.nodes[0].position = [9, 0, 9]))).toEqual({
    reason: 'refusal.map-changed',
  });
  expect(game.edit(({ map }) => map.nodes.splice(1, 1))).toEqual({ reason: 'refusal.map-changed' });
  expect(
    game.edit(({ characters, footprints }) => (characters.rows[0].id = footprints.rows[0].id = 'newt')),
  ).toEqual({
    reason: 'refusal.unit-deleted',
    values: { id: 'lizard' },
  });
  expect(game.run.hash()).toBe(before);
});

it('replays a round with its live edits to the same state', () => {
  const { run, edit } = play([generator()]);
  const bot = run.createBot('expert');
  run.step(300, bot);
  edit(({ characters }) => (characters.rows[0].height = 5));
  run.step(monsterBlock.tickLimit, bot);
  const replayed = playReplay(
    monsterBlock,
    run.startingCatalog,
    JSON.parse(JSON.stringify(recordReplay(run))),
  );
  expect(run.state.destroyed).toBeGreaterThan(8);
  expect([replayed.refused, replayed.run.hash()]).toEqual([[], run.hash()]);
});
