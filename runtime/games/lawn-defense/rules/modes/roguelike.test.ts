import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { document, table } from '../../../../content/small-content.fixture.ts';
import { parseReplay, playReplay, recordReplay } from '../../../../sim/replay.ts';
import { game } from '../../game.ts';
import { checkSmall, GRASS, smallCatalog, staged, WATER } from '../../small-lawn.fixture.ts';
import { kill } from '../damage.ts';
import { draftOf } from './roguelike-drafts.ts';

const named = { name: 'name', about: 'name', scene: 'model' };
const relic = (id, ...levels) => ({
  id,
  ...named,
  levels: levels.map((modifier) => ({ modifiers: [modifier] })),
});
const health = (value) => ({ type: 'multiply', stat: 'health', value });
const grant = (behaviour) => ({ type: 'grant', behaviour });

/** Two floors of one zombie each. The second has water, and lends a pad. */
function tower(
  documents,
  { seeds = ['pea', 'bomb', 'shroom'], relics = [relic('bark', health(3), health(5))] } = {},
) {
  Object.assign(documents.game.kinds, { relic: ['relics'], roguelike: ['roguelike'] });
  documents.levels.rows[0].mode = 'roguelike';
  documents.rules.waves.firstSeconds = 2;
  documents.relics = table('lawn-defense/relics', relics);
  documents.pool = document('lawn-defense/scene', {
    nodes: [{ id: 'lawn', type: 'lawn', biome: 'night', lanes: [GRASS, WATER, GRASS] }],
  });
  documents.wet = { ...documents.waves, requiredCards: ['pad'] };
  documents.roguelike = document('lawn-defense/roguelike', {
    startingSeeds: ['pea', 'flower'],
    seeds,
    floorScore: 500,
    restSeconds: 1,
    rows: [
      { id: 'ground', name: 'name', scene: 'map', waves: 'waves' },
      { id: 'top', name: 'name', scene: 'pool', waves: 'wet', toughness: 2 },
    ],
  });
}

const plain = smallCatalog(tower);

function climbing(catalog = plain, setup = {}) {
  const kit = staged(catalog, setup);
  const cards = () => kit.state.cards.map(({ plant }) => plant);
  return {
    ...kit,
    cards,
    offer: () => draftOf(kit.battle())?.options,
    enter(...options) {
      for (const option of options) expect(kit.send('draft', { option })).toBeUndefined();
      expect(kit.send('choose', { cards: cards() })).toBeUndefined();
    },
    clear() {
      kit.seconds(2.1);
      for (const walker of kit.state.zombies) kill(kit.battle(), walker, 'shot');
      kit.seconds(1.1);
    },
  };
}

it('stands still until a seed, a relic and the cards are chosen, in that order', () => {
  const { state, seconds, send, play, offer, enter, cards } = climbing();
  seconds(5);
  expect(offer().toSorted()).toEqual(['bomb', 'pea']);
  expect([play('pea'), send('choose', { cards: ['pea'] }), state.tick]).toEqual(['not-now', 'not-now', 0]);
  expect(['bark', 'shroom', 'nut'].map((option) => send('draft', { option }))).toEqual(
    Array(3).fill('not-offered'),
  );
  enter('bomb', 'bark');
  expect(cards()).toEqual(['pea', 'flower', 'bomb']);
  expect([play('pea'), send('draft', { option: 'pea' })]).toEqual([undefined, 'not-now']);
});

it('takes seeds, stars and relics up to a bare lawn with tougher zombies, and is won at the top', () => {
  const { run, state, battle, play, offer, enter, clear, cards } = climbing();
  enter('pea', 'bark');
  play('flower');
  clear();
  expect([state.plants, state.sun, state.mowers.length, run.outcome()]).toEqual([[], 1000, 3, undefined]);
  expect(state.tally['loot.coins']).toBe(5);
  // The pea has no star left to gain, and the mushroom is awake here.
  expect(offer().toSorted()).toEqual(['bomb', 'shroom']);
  enter('shroom', 'bark');
  expect(cards()).toEqual(['pea', 'flower', 'pad', 'shroom']);
  expect(battle().plant('pea')).toMatchObject({ tier: 2, health: 500 });
  expect(battle().zombie('helmet')).toMatchObject({ health: 400, does: { armour: { health: 200 } } });
  clear();
  expect(run.outcome()).toMatchObject({
    result: 'won',
    score: 2 * 500 + 2 * 7 + 8 * 1000,
    metrics: { floors: 2, floor: 2, relics: 1 },
  });
  expect(run.setup.options.upgrades).toEqual({});
});

it('is lost for good with one floor', () => {
  const { run, state, enter, clear, seconds } = climbing();
  enter('pea', 'bark');
  clear();
  enter('bomb', 'bark');
  for (const mower of state.mowers) mower.status = 'spent';
  seconds(60);
  expect(run.outcome()).toMatchObject({ result: 'lost', metrics: { floors: 1, floor: 2 } });
  expect(game.bookmark(run.content, state)).toBeUndefined();
});

it('keeps perks beside relics, and skips a draft that has nothing to offer', () => {
  const catalog = smallCatalog((documents) => tower(documents, { seeds: ['pea'] }));
  const { battle, enter } = climbing(catalog, { options: { upgrades: { roots: 1, pea: 2 } } });
  enter('bark');
  expect(battle().plant('pea').health).toBe(600);
});

it('offers the same for a seed however the floor below was played, and not the same for every seed', () => {
  const seeds = ['nut', 'bomb', 'mine', 'jaws', 'frost', 'lobber', 'chili'];
  const catalog = smallCatalog((documents) => tower(documents, { seeds }));
  const secondOffer = (seed, plants) => {
    const { offer, enter, clear, play } = climbing(catalog, { seed });
    enter(offer()[0], 'bark');
    for (const card of plants) play(card);
    clear();
    return offer();
  };
  expect(secondOffer('a', [])).toHaveLength(3);
  expect(secondOffer('a', ['pea'])).toEqual(secondOffer('a', []));
  expect(secondOffer('b', [])).not.toEqual(secondOffer('a', []));
});

it('goes on when an edit takes away a relic that is held and the floor that it is on', () => {
  const { run, battle, enter, clear } = climbing();
  enter('pea', 'bark');
  const edited = smallCatalog((documents) => {
    tower(documents, { relics: [] });
    documents.roguelike.rows.pop();
  });
  expect(run.edit(edited)).toBeUndefined();
  expect(battle().plant('pea').health).toBe(100);
  clear();
  expect(run.outcome().result).toBe('won');
});

it.each([
  ['needs a land lane', ({ pool }) => (pool.nodes[0].lanes = [WATER])],
  ['With level 1 of bark', ({ relics }) => (relics.rows[0].levels[0].modifiers = [health(0)])],
  ['under the kind "roguelike"', ({ game: index }) => delete index.kinds.roguelike],
])('reports faulty content: %s', (words, change) => {
  const result = checkSmall((documents) => {
    tower(documents);
    change(documents);
  });
  expect((result.problems ?? result).map(({ message }) => message).join()).toContain(words);
});

describe('with every behaviour of relics', () => {
  const relics = ['chain', 'leech', 'taint', 'resonate'].map((type) => relic(type, grant({ type })));
  const catalog = smallCatalog((documents) => tower(documents, { relics }));
  const options = fc.constantFrom('pea', 'bomb', 'shroom', 'flower', 'pad', ...relics.map(({ id }) => id));
  const move = fc.oneof(
    options.map((option) => ({ type: 'draft', option })),
    fc
      .tuple(options, fc.nat(4), fc.nat(8))
      .map(([plant, lane, column]) => ({ type: 'plant', plant, lane, column })),
    fc.subarray(['pea', 'flower', 'pad'], { minLength: 2 }).map((cards) => ({ type: 'choose', cards })),
    fc.integer({ min: 1, max: 150 }),
  );

  it('changes nothing when it refuses, replays, and comes to an end under any bot', () => {
    const floors = new Set();
    const moves = fc.array(move, { minLength: 120, maxLength: 160 });
    const property = fc.property(
      fc.string(),
      moves,
      fc.constantFrom('idle', 'casual', 'expert'),
      (seed, each, bot) => {
        const { run, state } = staged(catalog, { seed });
        for (const command of each) {
          const before = JSON.stringify(state);
          if (typeof command === 'number') run.step(command);
          else if (run.send(command)) expect(JSON.stringify(state)).toBe(before);
        }
        floors.add(state.mode.floor);
        expect(JSON.parse(JSON.stringify(state))).toEqual(state);
        run.step(50 * 600, run.createBot(bot));
        expect(run.outcome()).toBeDefined();
        const file = new TextEncoder().encode(JSON.stringify(recordReplay(run)));
        expect(playReplay(game, catalog, parseReplay(file)).run.hash()).toBe(run.hash());
      },
    );
    fc.assert(property, { seed: 5, numRuns: 12 });
    expect(floors).toEqual(new Set([0, 1]));
  });
});
