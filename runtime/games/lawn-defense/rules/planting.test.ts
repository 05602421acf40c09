import { describe, expect, it } from 'vitest';
import { GRASS, ROOF, rowIn, smallRun, WATER } from '../small-lawn.fixture.ts';
import { cardsOnOffer } from './cards.ts';
import { isFogged } from './fog.ts';

const cardsOf = ({ state }) => state.cards.map(({ plant }) => plant);

/** A run with every card in hand, on a lawn with these fields and nodes. */
function onLawn(fields, ...nodes) {
  return smallRun(({ map, rules, plants }) => {
    Object.assign(map.nodes[0], fields);
    map.nodes.push(...nodes);
    rules.player.cardSlots = 12;
    rules.sun.firstSeconds = 3;
    for (const row of plants.rows) row.rechargeSeconds = 0;
  });
}

describe('cards', () => {
  function campaign({ levels, plants, waves }) {
    levels.rows.push({ ...levels.rows[0], id: 'later' });
    for (const row of plants.rows.slice(3)) row.firstLevel = 'later';
    waves.requiredCards = ['chili'];
  }

  it('are on offer once their level is reached, or when required or unlocked', () => {
    const offer = (setup) => cardsOnOffer(smallRun(campaign, setup).battle());
    expect(offer({})).toEqual(['pea', 'flower', 'nut', 'chili']);
    expect(offer({ options: { unlocked: ['mine'] } })).toEqual(['pea', 'flower', 'nut', 'mine', 'chili']);
    expect(offer({ level: 'later' })).toHaveLength(14);
  });

  it('fill six slots with the required, then the suggested, then any that is awake', () => {
    const kit = smallRun(({ waves }) =>
      Object.assign(waves, { requiredCards: ['chili'], suggestedCards: ['bomb', 'lamp'] }),
    );
    expect(cardsOf(kit)).toEqual(['pea', 'flower', 'nut', 'lamp', 'bomb', 'chili']);
  });

  it.each([
    ['too-many-cards', ['chili', 'pea', 'flower', 'nut', 'pad', 'pot', 'lamp']],
    ['card-twice', ['chili', 'pea', 'pea']],
    ['card-locked', ['chili', 'lamp']],
    ['card-required', ['pea']],
  ])('refuse a choice with %s', (reason, cards) => {
    expect(smallRun(campaign).send('choose', { cards })).toBe(reason);
  });

  it('can be chosen only before anything has happened', () => {
    const [early, late] = [smallRun(), smallRun()];
    expect(early.send('choose', { cards: ['lamp', 'pea'] })).toBeUndefined();
    expect(cardsOf(early)).toEqual(['lamp', 'pea']);
    expect(early.play('flower')).toBe('no-card');
    early.play('pea');
    late.run.step();
    for (const kit of [early, late]) expect(kit.send('choose', { cards: ['pea'] })).toBe('not-now');
  });

  it('cost sun and recharge, each by itself', () => {
    const { play, seconds, state } = smallRun();
    expect([play('pea'), play('flower', 1), state.sun]).toEqual([undefined, undefined, 850]);
    seconds(4.98);
    expect(play('pea', 2)).toBe('recharging');
    seconds(0.02);
    expect(play('pea', 2)).toBeUndefined();
  });

  it('may start uncharged', () => {
    const { play, seconds } = smallRun();
    expect(play('nut')).toBe('recharging');
    seconds(5);
    expect(play('nut')).toBeUndefined();
  });

  it('take the last sun, and no more', () => {
    const { play, state } = smallRun(({ rules, waves }) => {
      rules.player.startingSun = 60;
      waves.extraSun = 40;
    });
    expect([play('pea'), play('flower', 1), state.sun]).toEqual([undefined, 'needs-sun', 0]);
  });
});

describe('a cell', () => {
  it('holds one plant, until the shovel frees it for no refund', () => {
    const { play, send, state } = onLawn({});
    expect([play('pea'), play('flower'), play('flower', 0, 5)]).toEqual([undefined, 'occupied', 'off-lawn']);
    const dig = () => send('dig', { lane: 2, column: 0 });
    expect([dig(), dig(), state.sun, state.tally.plantsLost]).toEqual([undefined, 'nothing-to-dig', 900, 0]);
    expect(play('flower')).toBeUndefined();
  });

  it('starts with the plants of its scene, a rider on its carrier whichever is written first', () => {
    const at = { type: 'plant', lane: 0, column: 1 };
    const kit = onLawn({ lanes: [ROOF] }, { id: 'a', plant: 'pea', ...at }, { id: 'b', plant: 'pot', ...at });
    expect([kit.standing(), kit.state.sun]).toEqual([['pot', 'pea'], 1000]);
  });
});

it('reads graves through instances, beside scenery that it leaves folded', () => {
  const { state } = smallRun((documents) => {
    const { map } = documents;
    const instance = (scene) => ({ id: scene, type: 'instance', scene });
    documents.plot = { ...map, nodes: [{ id: 'grave', type: 'grave', lane: 1, column: 6 }] };
    documents.corner = { ...map, nodes: [instance('plot')] };
    map.nodes.push(instance('model'), { ...instance('corner'), parent: 'model' });
  });
  expect(state.graves).toEqual([{ lane: 1, column: 6, zombie: null }]);
});

describe('by day', () => {
  it('sun falls on the lawn, and mushrooms sleep', () => {
    const { seconds, times, stand, post, state } = onLawn({});
    stand('shroom');
    const target = post(2);
    seconds(20);
    expect(times('dropped')).toEqual([3, 11, 19]);
    expect(target.damage).toBe(0);
    for (const { x, y, count } of state.drops)
      expect([x > 0 && x < 9, y > 0 && y < 5, count]).toEqual([true, true, 25]);
  });
});

describe('at night', () => {
  const grave = (column, more = {}) => ({ id: `grave-${column}`, type: 'grave', lane: 2, column, ...more });

  it('no sun falls, and mushrooms are awake', () => {
    const { seconds, heard, stand, post } = onLawn({ biome: 'night' });
    stand('shroom');
    const target = post(2);
    seconds(20);
    expect([heard('dropped'), target.damage]).toEqual([[], 200]);
  });

  it('a grave takes no plant until it is busted', () => {
    const { play, seconds, standing } = onLawn({ biome: 'night' }, grave(5));
    expect([play('pea', 5), play('buster', 4), play('buster', 5)]).toEqual([
      'grave',
      'only-grave',
      undefined,
    ]);
    seconds(1.98);
    expect(play('pea', 5)).toBe('occupied');
    seconds(0.02);
    expect([play('pea', 5), standing()]).toEqual([undefined, ['pea']]);
  });

  it('the graves that still stand release zombies on the last wave, and not before', () => {
    const { stand, seconds, heard, state } = smallRun(({ map, waves, rules }) => {
      map.nodes.push(grave(4), grave(5, { zombie: 'helmet' }), grave(6));
      waves.rows = [{ id: '1' }, { id: '2' }];
      rules.waves.firstSeconds = 1;
    });
    stand('buster', 6);
    seconds(21.9);
    expect(heard('rose').map(({ seconds: when }) => when)).toEqual([21, 21]);
    expect(state.zombies.map(({ type, x, activity }) => [type, x, activity])).toEqual([
      ['walker', 4.5, 'rise'],
      ['helmet', 5.5, 'rise'],
    ]);
    seconds(1);
    expect(state.zombies[0].x).toBeLessThan(4.5);
  });

  it('a graveyard is dealt evenly from the seed, and leaves out what falls in water', () => {
    const scatter = (seed, lanes = Array(5).fill(GRASS)) =>
      smallRun(
        ({ map }) => {
          map.nodes[0].lanes = lanes;
          map.nodes.push({ id: 'yard', type: 'graveyard-generator', count: 10, fromColumn: 5 });
        },
        { seed },
      ).state.graves;
    expect(
      scatter('a')
        .map(({ lane }) => lane)
        .toSorted((a, b) => a - b),
    ).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
    expect(Math.min(...scatter('a').map(({ column }) => column))).toBeGreaterThanOrEqual(5);
    expect(scatter('a')).toEqual(scatter('a'));
    expect(scatter('a')).not.toEqual(scatter('b'));
    expect(scatter('a', [WATER, GRASS, GRASS, GRASS, GRASS])).toEqual(
      scatter('a').filter(({ lane }) => lane > 0),
    );
  });
});

describe.each([
  ['at the pool', WATER, 'pad', 'pot', 'water'],
  ['on the roof', ROOF, 'pot', 'pad', 'roof'],
])('%s', (_, lane, carrier, wrongCarrier, ground) => {
  const lanes = [GRASS, GRASS, lane];

  it(`a plant needs a ${carrier}, which stands nowhere else and carries one`, () => {
    const { play, standing } = onLawn({ lanes });
    expect([play('pea'), play(carrier, 0, 0)]).toEqual([`needs-${carrier}`, `only-${ground}`]);
    expect(play(wrongCarrier)).toMatch(/^only-/);
    expect([play(carrier), play(carrier), play('pea'), play('flower')]).toEqual([
      undefined,
      'occupied',
      undefined,
      'occupied',
    ]);
    expect(standing()).toEqual([carrier, 'pea']);
  });

  it(`the shovel and a zombie take the plant first, and then the ${carrier}`, () => {
    const { stand, send, walk, seconds, heard } = onLawn({ lanes });
    for (const column of [0, 5]) for (const type of [carrier, 'lamp']) stand(type, column);
    for (const _again of [1, 2]) send('dig', { lane: 2, column: 0 });
    walk('dummy', 6.1);
    seconds(11);
    expect(heard('plant-gone').map(({ plant, fate }) => `${plant} ${fate}`)).toEqual([
      'lamp dug',
      `${carrier} dug`,
      'lamp eaten',
      `${carrier} eaten`,
    ]);
  });
});

it('at the pool only swimmers take the water lanes, and a pool cleaner guards them', () => {
  const { seconds, state, heard } = smallRun(({ map, waves, rules }) => {
    map.nodes[0].lanes = [GRASS, GRASS, WATER, WATER, GRASS, GRASS];
    waves.rows[0].groups = ['walker', 'swimmer'].map((zombie) => ({ zombie, count: 20, spacingSeconds: 0 }));
    rules.waves.firstSeconds = 0;
  });
  seconds(1);
  const lanesOf = (wanted) =>
    new Set(state.zombies.flatMap(({ type, lane }) => (type === wanted ? lane : [])));
  expect([lanesOf('walker'), lanesOf('swimmer')]).toEqual([new Set([0, 1, 4, 5]), new Set([2, 3])]);
  seconds(20);
  expect(
    heard('mower-started')
      .map(({ ground }) => ground)
      .join(),
  ).toBe('grass,grass,water,water,grass,grass');
});

describe('fog', () => {
  const fogged = ({ battle }, lane) =>
    [...Array(9).keys()].filter((column) => isFogged(battle(), lane, column));

  it('hides the right of the lawn, but not from plants', () => {
    const kit = onLawn({ fogColumns: 4 });
    kit.stand('pea');
    const target = kit.post(8);
    kit.seconds(1);
    expect([fogged(kit, 2), target.damage]).toEqual([[5, 6, 7, 8], 10]);
  });

  it('clears around a light for as long as that stands', () => {
    const kit = onLawn({ fogColumns: 4 });
    kit.play('lamp', 5);
    expect([fogged(kit, 2), fogged(kit, 0)]).toEqual([[8], [6, 7, 8]]);
    kit.send('dig', { lane: 2, column: 5 });
    expect(fogged(kit, 2)).toEqual([5, 6, 7, 8]);
  });
});

describe('a slope of five columns', () => {
  function dealtFrom(type, column, x = 8) {
    const kit = smallRun(({ map, plants }) => {
      map.nodes[0].slopeColumns = 5;
      rowIn(plants, type).behaviours[0].intervalSeconds = 60;
    });
    kit.stand(type, column);
    const target = kit.post(x);
    kit.seconds(2);
    return [target.damage, kit.heard('hit-slope').length];
  }

  it.each([0, 1, 2, 3, 4])('stops a straight shot from column %i, and lets a lob pass', (column) => {
    expect(dealtFrom('pea', column)).toEqual([0, 1]);
    expect(dealtFrom('lobber', column)).toEqual([10, 0]);
  });

  it('stops none from the flat, or at point-blank range', () => {
    expect(dealtFrom('pea', 5)).toEqual([10, 0]);
    expect(dealtFrom('pea', 1, 2.2)).toEqual([10, 0]);
  });
});
