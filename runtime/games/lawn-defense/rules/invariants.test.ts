import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Clock } from '../../../player/clock.ts';
import { parseReplay, playReplay, recordReplay } from '../../../sim/replay.ts';
import { game } from '../game.ts';
import { GRASS, plant, ROOF, rowIn, shoot, smallCatalog, staged, WATER } from '../small-lawn.fixture.ts';
import { isFogged } from './fog.ts';

const CARDS = [
  'flower',
  'nut',
  'pad',
  'pot',
  'buster',
  'lobber',
  'frost',
  'jaws',
  'mine',
  'chili',
  'wild',
  'pea',
];
/** Far longer than any of these levels can last. */
const LONGEST_TICKS = 50 * 1200;

/** Every kind of ground, every trick, a nut that outheals a bite, and with `boss` all of its attacks. */
function lively({ map, rules, waves, plants, zombies }, { boss, bite }) {
  Object.assign(map.nodes[0], { lanes: [GRASS, WATER, ROOF], slopeColumns: 3, fogColumns: 2 });
  map.nodes.push({ id: 'graves', type: 'graveyard-generator', count: 6, lanes: 3 });
  Object.assign(rules.player, { cardSlots: 12, startingSun: 400, magnetRadius: 3 });
  Object.assign(rules.sun, { firstSeconds: 1, leastSeconds: 1, mostSeconds: 2, amount: 50, essenceEvery: 2 });
  Object.assign(rules.waves, { firstSeconds: 10, leastSeconds: 8, mostSeconds: 12 });
  Object.assign(rules.zombies, { paceSpread: 0.2, hungerSeconds: 5 });
  const extras = ['crit', 'pierce', 'splash', 'freeze', 'burn', 'hasten'].map((type) => ({ type }));
  plants.rows.push(plant('wild', [shoot({ extraChance: 0.5 }), ...extras]));
  rowIn(plants, 'nut').behaviours = [{ type: 'regrow', healthPerSecond: 60 }, { type: 'absorb' }];
  rowIn(plants, 'flower').behaviours.push({ type: 'heal' });
  for (const row of zombies.rows) Object.assign(row, { health: 60, secondsPerCell: 3, bite, loot: 'prize' });
  const rolls = ['ice', 'fire'].map((element) => ({ type: 'roll', element, sun: 50, scene: 'model' }));
  const summon = { type: 'summon', zombies: ['thief', 'helmet'] };
  const phases = [
    [summon, ...rolls],
    [{ type: 'crush' }, { type: 'throw', scene: 'model' }, summon],
  ];
  rowIn(zombies, 'boss').behaviours[0].phases = phases.map((attacks) => ({ restSeconds: 1, attacks }));
  waves.pool = ['walker', 'swimmer', 'helmet', 'reader', 'vaulter', 'shy', 'thief'].map((zombie) => ({
    zombie,
  }));
  waves.rows = [1, 2, 3, 4].map((points) => ({ id: String(points), points, flag: points === 4 }));
  waves.rows[1].groups = boss ? [{ zombie: 'boss' }] : [];
  waves.requiredCards = CARDS;
}

const catalogs = [false, true].map((boss) =>
  [20, 45].map((bite) => smallCatalog((documents) => lively(documents, { boss, bite }))),
);
const cell = { lane: fc.integer({ min: 0, max: 3 }), column: fc.integer({ min: 0, max: 8 }) };
const ofType = (type, fields) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const move = fc.oneof(
  { weight: 12, arbitrary: ofType('plant', { plant: fc.constantFrom(...CARDS, 'bomb'), ...cell }) },
  { weight: 4, arbitrary: ofType('collect', { x: cell.column, y: cell.lane }) },
  { weight: 4, arbitrary: ofType('wait', { ticks: fc.integer({ min: 1, max: 150 }) }) },
  ofType('dig', cell),
  ofType('choose', { cards: fc.shuffledSubarray(CARDS, { minLength: 11 }) }),
  ofType('edit', { version: fc.nat(1) }),
);
const games = fc.record({
  seed: fc.string(),
  boss: fc.nat(1),
  moves: fc.array(move, { minLength: 200, maxLength: 300 }),
});

function play({ seed, boss, moves }, send = ({ run }, command) => run.send(command)) {
  const kit = staged(catalogs[boss][0], { seed });
  for (const each of moves) {
    if (each.type === 'wait') kit.run.step(each.ticks);
    else if (each.type === 'edit') expect(kit.run.edit(catalogs[boss][each.version])).toBeUndefined();
    else send(kit, each);
  }
  return kit;
}

const forAll = (numRuns, holds) => fc.assert(fc.property(games, holds), { seed: 5, numRuns });

it('never owes sun, stacks no more than a rider on a carrier, and changes nothing when it refuses', () => {
  const answers = new Set();
  forAll(15, (each) => {
    play(each, ({ run, state }, command) => {
      const before = JSON.stringify(state);
      const refusal = run.send(command);
      answers.add(refusal?.reason.replace('refusal.', '') ?? command.type);
      if (refusal) expect(JSON.stringify(state)).toBe(before);
      expect(Number.isInteger(state.sun) && state.sun >= 0).toBe(true);
      const layers = state.plants.map(
        ({ lane, column, type }) => `${lane} ${column} ${['pad', 'pot'].includes(type)}`,
      );
      expect(new Set(layers).size).toBe(layers.length);
    });
  });
  const taken = ['plant', 'dig', 'collect', 'choose'];
  const refused = [
    'needs-sun',
    'recharging',
    'occupied',
    'grave',
    'needs-pad',
    'needs-pot',
    'off-lawn',
    'not-now',
  ];
  expect([...answers]).toEqual(expect.arrayContaining([...taken, ...refused]));
});

it('comes to an end from wherever the player leaves off', () => {
  const results = new Set();
  forAll(45, (each) => {
    const { run, state } = play(each);
    run.step(LONGEST_TICKS);
    results.add(`${run.outcome()?.result} ${each.boss}`);
    expect(run.outcome()).toBeDefined();
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  });
  expect(results).toEqual(new Set(['won 0', 'won 1', 'lost 0', 'lost 1']));
});

it('replays to the same state', () => {
  forAll(10, (each) => {
    const { run } = play(each);
    const file = new TextEncoder().encode(JSON.stringify(recordReplay(run)));
    const replayed = playReplay(game, run.startingCatalog, parseReplay(file));
    expect([replayed.run.hash(), replayed.refused]).toEqual([run.hash(), []]);
  });
});

it('is the same at both speeds, whatever the frame rate and whatever a view reads between frames', () => {
  forAll(15, (each) => {
    const { run } = play({ ...each, moves: each.moves.filter(({ type }) => type !== 'edit') });
    const frames = [1, 2].map((speed) => {
      const [watched, clock] = [
        staged(run.startingCatalog, run.setup),
        Object.assign(new Clock(), { speed }),
      ];
      const log = [...run.log];
      const bot = {
        act(_content, state, send) {
          while (log[0]?.tick === state.tick) send(log.shift().command);
        },
      };
      let count = 0;
      for (; watched.run.tick < run.tick; count++) {
        watched.run.step(
          Math.min(clock.advance([0.016, 0.007, 0.09][count % 3]), run.tick - watched.run.tick),
          bot,
        );
        isFogged(watched.battle(), 0, 8);
      }
      bot.act(run.content, watched.state, watched.run.send);
      expect(watched.run.hash()).toBe(run.hash());
      return count;
    });
    expect(frames[0] / frames[1]).toBeCloseTo(2, 1);
  });
});

it('goes on from a copy of its state exactly as from the original', () => {
  forAll(10, (each) => {
    const { run, state } = play({ ...each, moves: each.moves.slice(0, 120) });
    const copy = structuredClone(state);
    run.step(1000);
    for (let tick = 0; tick < 1000; tick++) game.rules.tick(run.content, copy, () => {});
    expect(copy).toEqual(state);
  });
});
