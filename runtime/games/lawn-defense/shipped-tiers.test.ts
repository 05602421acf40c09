// Every tier of every shipped plant is played and measured. It must do what its content states, and fit this table:
// a number is required by the design, and the rest hold however a designer tunes the plant.
import { describe, expect, it } from 'vitest';
import { TRIALS } from './plant-trials.fixture.ts';
import { content, onTestBed } from './shipped.fixture.ts';

const SOME = (value) => value > 0;
const MORE = (value, below) => value > below;
const LESS = (value, below) => value < below;
const KEPT = (value, below) => value === below;
const always = (figure) => [figure, figure, figure];
const TUNED = [SOME, KEPT, KEPT];
const CARRIER = {
  carries: always(1),
  health: [SOME, MORE, KEPT],
  recharge: [SOME, LESS, KEPT],
  hastens: [1, 1, MORE],
};

const DESIGN = {
  peashooter: {
    hit: [20, 25, 25],
    interval: [1.4, 1.15, 1.15],
    crits: [0, 0.15, 0.15],
    critHit: [0, 50, 50],
    targets: [1, 1, 2],
    pierced: [0, 0, 0.5],
    passesPaper: always(0),
  },
  sunflower: { sun: [25, 35, 35], sunInterval: [12, 10, 10], heals: [0, 0, 30] },
  'wall-nut': { health: [400, 700, 1000], absorbs: [0, 0.15, 0.15], returns: [0, 0, 0.3] },
  'potato-mine': {
    armSeconds: [15, 6, 6],
    blast: always(1800),
    cells: [1, 1, 9],
    lavaBurn: [0, 0, SOME],
    lavaSlowsTo: [1, 1, LESS],
  },
  repeater: { volley: [2, 2.2, 2.2], hit: TUNED, burn: [0, 0, SOME], splash: [0, 0, SOME] },
  'snow-pea': {
    hit: always(20),
    slowsTo: always(0.5),
    slowSeconds: [4, 6, 6],
    chillsBehind: [0, 1, 1],
    freezes: [0, 0, 0.15],
    frozenSeconds: [0, 0, 2],
  },
  chomper: { swallows: [1, 1, 2], chewSeconds: [30, 14, 14] },
  'cherry-bomb': { blast: TUNED, cells: [SOME, KEPT, MORE], recharge: [SOME, LESS, KEPT] },
  jalapeno: {
    blast: TUNED,
    cells: always(9),
    recharge: [SOME, LESS, KEPT],
    lavaBurn: [0, 0, SOME],
    lavaSlowsTo: [1, 1, LESS],
  },
  'sun-shroom': {
    sun: TUNED,
    growSeconds: [SOME, LESS, KEPT],
    grownSun: [SOME, KEPT, MORE],
    sunInterval: [SOME, KEPT, LESS],
  },
  'puff-shroom': { cost: always(0), hit: TUNED, reach: [SOME, MORE, KEPT], volley: [1, 1, MORE] },
  'fume-shroom': {
    hit: [SOME, MORE, KEPT],
    reach: [SOME, MORE, KEPT],
    targets: always(3),
    passesPaper: always(1),
    burn: [0, 0, SOME],
  },
  'grave-buster': { bustSeconds: [SOME, LESS, KEPT], cost: [SOME, LESS, KEPT], bustSun: [0, 0, SOME] },
  'lily-pad': CARRIER,
  'flower-pot': CARRIER,
  plantern: { light: [SOME, MORE, KEPT], health: [SOME, MORE, KEPT], hastens: [1, 1, MORE] },
  'cabbage-pult': {
    hit: [SOME, MORE, KEPT],
    interval: [SOME, LESS, KEPT],
    passesPaper: always(1),
    splash: [0, 0, SOME],
    freezes: [0, 0, SOME],
  },
  'melon-pult': {
    hit: [SOME, MORE, KEPT],
    splash: [SOME, MORE, KEPT],
    passesPaper: always(1),
    slowsTo: [1, 1, LESS],
  },
};

function bedOf(id, tier) {
  const bed = onTestBed({ [id]: tier });
  return { ...bed, id, kit: bed.battle().plant(id) };
}

it('covers eighteen shipped plants of three tiers each', () => {
  expect(Object.keys(DESIGN).map((id) => content.plants.get(id).tiers.length + 1)).toEqual(Array(18).fill(3));
});

describe.each(Object.entries(DESIGN))('%s', (id, figures) => {
  it.each([1, 2, 3])(`at tier %i has its ${Object.keys(figures).join(', ')}`, (tier) => {
    for (const [name, byTier] of Object.entries(figures)) {
      const [{ measure, stated, tolerance }, wanted, bed] = [TRIALS[name], byTier[tier - 1], bedOf(id, tier)];
      const [figure, below, measured] = [stated(bed.kit), stated(bedOf(id, tier - 1).kit), measure(bed)];
      expect(Math.abs(measured - figure), `${name} is ${measured}, not ${figure}`).toBeLessThanOrEqual(
        figure && tolerance,
      );
      const fits = typeof wanted === 'number' ? figure === wanted : wanted(figure, below);
      expect(fits, `${name} is ${figure}, after ${below}`).toBe(true);
    }
  });
});

describe.each([0, 1, 2, 3])('at level %i', (level) => {
  it('Magnetic lawn widens the reach of the pointer, and at last needs none', () => {
    const { state, send, seconds, battle } = onTestBed({ 'magnetic-lawn': level });
    const drop = (x) => state.drops.push({ id: 0, item: null, count: 1, x, y: 0, from: null, droppedAt: 0 });
    for (const x of [0.99, 1.01, 1.29, 1.31, 1.59, 1.61, 9]) drop(x * battle().rules.player.magnetRadius);
    if (level < 3) send('collect', { x: 0, y: 0 });
    seconds(2);
    expect(state.sun - 1000).toBe([1, 3, 5, 7][level]);
  });

  it('Seed money adds to the starting sun', () => {
    expect(onTestBed({ 'seed-money': level }).state.sun - 1000).toBe([0, 50, 100, 150][level]);
  });

  it('Quick watering shortens the recharge that a tier has left', () => {
    const recharge = (upgrades) =>
      TRIALS.recharge.measure({ ...onTestBed({ jalapeno: 2, ...upgrades }), id: 'jalapeno' });
    expect(recharge({ 'quick-watering': level }) / recharge({})).toBeCloseTo([1, 0.9, 0.8, 0.7][level]);
  });

  it('Deep roots toughens plants, and no zombie', () => {
    const bed = { ...onTestBed({ 'deep-roots': level }), id: 'wall-nut' };
    expect(TRIALS.health.measure(bed)).toBe([400, 480, 540, 600][level]);
    expect(bed.battle().zombie('walker').health).toBe(200);
  });

  it('Golden hand multiplies the chances of drops, up to certainty', () => {
    const loot = onTestBed({}).run.catalog.find('loot');
    const [prize] = loot.rows;
    const entries = [0.25, 0.8].map((chance, index) => ({
      ...prize.entries[0],
      item: ['gold', 'coins'][index],
      count: 1,
      chance,
    }));
    const changes = { loot: { ...loot, rows: loot.rows.with(0, { ...prize, pick: 'each', entries }) } };
    const { post, stand, seconds, state } = onTestBed({ 'golden-hand': level }, changes);
    for (let count = 0; count < 2000; count++) post(5, 2, 'shy');
    stand('jalapeno');
    seconds(2);
    const share = (wanted) => state.drops.filter(({ item }) => item === wanted).length / 2000;
    expect(Math.abs(share('gold') - 0.25 * [1, 1.3, 1.6, 2][level])).toBeLessThan(0.03);
    expect(share('coins') === 1).toBe(level > 0);
  });
});
