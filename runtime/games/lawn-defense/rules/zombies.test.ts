import { describe, expect, it } from 'vitest';
import { plant, rowIn, shoot, smallRun } from '../small-lawn.fixture.ts';

describe('a zombie', () => {
  it('walks at its pace, and is hit only once it is in sight', () => {
    const { walk, stand, seconds, times } = smallRun();
    const walker = walk('walker');
    stand('pea');
    seconds(4);
    expect(walker.x).toBeCloseTo(8);
    expect(times('fired')[0]).toBeCloseTo(0.8, 1);
  });

  it('bites 20 a second, and walks on when the plant is eaten', () => {
    const { walk, stand, seconds, times } = smallRun();
    const [walker, nut] = [walk('walker', 5.1), stand('nut', 4)];
    seconds(10.1);
    expect([nut.damage, walker.x]).toEqual([200, 5.1]);
    seconds(12);
    expect(times('plant-gone')).toEqual([20.02]);
    expect(walker.x).toBeLessThan(4.2);
  });

  it('walks on when its plant is dug up', () => {
    const { walk, stand, seconds, send } = smallRun();
    const walker = walk('walker', 5.1);
    stand('nut', 4);
    seconds(2);
    send('dig', { lane: 2, column: 4 });
    seconds(2);
    expect([walker.activity, walker.x]).toEqual(['walk', expect.closeTo(4.1)]);
  });

  it('leaves alone a plant that is put down behind it', () => {
    const { walk, stand, seconds, heard } = smallRun();
    walk('walker', 4.2);
    stand('nut', 4);
    seconds(2);
    expect(heard('bitten')).toEqual([]);
  });

  it('harms nothing on the tick of its death, or after', () => {
    const bitesBefore = (armSeconds) => {
      const kit = smallRun(({ plants }) => (rowIn(plants, 'bomb').behaviours[0].armSeconds = armSeconds));
      kit.walk('walker', 5.1);
      kit.stand('nut', 4);
      kit.stand('bomb', 4, 1);
      kit.seconds(3);
      return kit.times('bitten');
    };
    expect([bitesBefore(1.02), bitesBefore(1.04)]).toEqual([[0.52], [0.52, 1.02]]);
  });

  it('gets through a plant that heals faster than it bites, in the end', () => {
    const { walk, stand, seconds, standing } = smallRun(({ plants, rules }) => {
      rowIn(plants, 'nut').behaviours = [{ type: 'regrow', healthPerSecond: 100 }];
      rules.zombies.hungerSeconds = 10;
    });
    walk('walker', 5.1);
    stand('nut', 4);
    seconds(45);
    expect(standing()).toEqual(['nut']);
    seconds(30);
    expect(standing()).toEqual([]);
  });

  it('walks and bites at half its pace while chilled', () => {
    const { walk, stand, seconds } = smallRun();
    const [walking, eating] = [walk('dummy', 8, 0), walk('dummy', 5.1)];
    stand('frost', 0, 0);
    stand('frost');
    const nut = stand('nut', 4);
    seconds(2);
    const [x, damage] = [walking.x, nut.damage];
    seconds(4);
    expect([x - walking.x, nut.damage - damage, eating.x]).toEqual([expect.closeTo(1), 40, 5.1]);
  });

  it('keeps the stronger of two chills', () => {
    const { post, stand, seconds } = smallRun(({ plants }) =>
      plants.rows.push(plant('breeze', [shoot(), { type: 'chill', factor: 0.9, seconds: 1 }])),
    );
    const target = post(8);
    stand('frost', 5);
    stand('breeze');
    seconds(0.9);
    expect([target.damage, target.chillFactor, target.chillSeconds > 3]).toEqual([20, 0.5, true]);
  });
});

describe('a helmet', () => {
  it.each(['pea', 'lobber'])('takes all that a %s deals, and then falls', (type) => {
    const { post, stand, seconds, heard } = smallRun();
    const target = post(3, 2, 'helmet');
    stand(type);
    seconds(8.9);
    expect([target.armourDamage, target.damage, heard('armour-fell').length]).toEqual([90, 0, 0]);
    seconds(3);
    expect([target.armourDamage, target.damage, heard('armour-fell').length]).toEqual([100, 20, 1]);
  });

  it('passes on what it cannot take', () => {
    const { post, stand, seconds } = smallRun(
      ({ plants }) => (rowIn(plants, 'bomb').behaviours[0].damage = 130),
    );
    const target = post(1.5, 2, 'helmet');
    stand('bomb');
    seconds(2);
    expect([target.armourDamage, target.damage]).toEqual([100, 30]);
  });
});

describe('a paper', () => {
  it.each([
    ['pea', 30, 0],
    ['lobber', 0, 30],
    ['shroom', 0, 30],
  ])('takes from a %s %i, and its reader %i', (type, paper, body) => {
    const { post, stand, seconds } = smallRun(({ map }) => (map.nodes[0].biome = 'night'));
    const target = post(3, 2, 'reader');
    stand(type);
    seconds(2.9);
    expect([target.armourDamage, target.damage]).toEqual([paper, body]);
  });

  it('once gone leaves its reader gaping, and then twice as fast on foot and at the table', () => {
    const { walk, stand, seconds, send, heard } = smallRun();
    const reader = walk('reader', 9);
    stand('pea', 5);
    while (heard('armour-fell').length === 0) seconds(0.02);
    send('dig', { lane: 2, column: 5 });
    const { x } = reader;
    seconds(1);
    expect(reader.x).toBe(x);
    seconds(2);
    expect(x - reader.x).toBeCloseTo(2, 1);
    const nut = stand('nut', Math.floor(reader.x - 0.4));
    seconds(1);
    const { damage } = nut;
    seconds(2);
    expect([nut.damage - damage, heard('enraged').length]).toEqual([80, 1]);
  });
});

describe('a vaulter', () => {
  it('runs, vaults the first plant, and then walks and eats the second', () => {
    const { walk, stand, seconds, heard } = smallRun();
    const [vaulter, first, second] = [walk('vaulter', 9.1), stand('nut', 6), stand('nut', 3)];
    seconds(1);
    expect(vaulter.x).toBeCloseTo(8.1);
    seconds(4.04);
    expect(vaulter.x).toBeCloseTo(5.1, 1);
    seconds(4);
    expect([first.damage, second.damage > 0, heard('vaulted').length]).toEqual([0, true, 1]);
  });

  it('leaps as far as its behaviour says', () => {
    const { walk, stand, seconds } = smallRun(({ zombies }) => {
      rowIn(zombies, 'vaulter').behaviours[0].cells = 2;
    });
    walk('vaulter', 7.1);
    const nuts = [6, 5, 4].map((column) => stand('nut', column));
    seconds(4);
    expect(nuts.map(({ damage }) => damage > 0)).toEqual([false, false, true]);
  });

  it('clears a mine, and treads on the next', () => {
    const { walk, stand, seconds, state, heard } = smallRun();
    walk('vaulter', 9);
    for (const column of [6, 3]) stand('mine', column);
    seconds(10);
    expect([state.plants.map(({ column }) => column), heard('killed').length]).toEqual([[6], 1]);
  });

  it('in the air does not keep a mine from going off under another', () => {
    const { walk, stand, seconds, times } = smallRun();
    walk('vaulter', 7.1);
    walk('walker', 7.3);
    stand('mine', 6);
    seconds(1);
    expect(times('exploded')[0]).toBeLessThan(0.2);
  });
});

describe('a shy zombie', () => {
  it('turns in time and leaves the lawn, with no score and no loot', () => {
    const { walk, seconds, times, state } = smallRun();
    walk('shy');
    seconds(10);
    expect([...times('fleeing'), ...times('escaped')]).toEqual([expect.closeTo(4, 1), expect.closeTo(6, 1)]);
    expect([state.zombies, state.drops, state.score]).toEqual([[], [], 0]);
  });

  it('drops its loot if it is killed on the way', () => {
    const { walk, stand, seconds, state } = smallRun();
    walk('shy');
    seconds(4);
    stand('bomb', 8, 1);
    seconds(2);
    expect(state.drops.map(({ item }) => item)).toEqual(Array(4).fill('gold'));
  });
});

describe('a raider', () => {
  it('marks a plant, comes down, and leaves with it', () => {
    const { call, stand, seconds, times, heard, state } = smallRun();
    stand('nut', 3, 4);
    const thief = call('thief');
    expect([thief.lane, thief.x]).toEqual([4, 3.5]);
    seconds(9);
    expect(['marked', 'dropping', 'plant-gone', 'escaped'].flatMap(times)).toEqual([0, 2, 7, 8]);
    expect([heard('plant-gone')[0].fate, thief.haul, state.zombies]).toEqual(['stolen', 'nut', []]);
  });

  it('can be hit only while it hangs, and steals nothing if it is killed', () => {
    const { call, stand, seconds, times, standing } = smallRun(
      ({ zombies }) => (rowIn(zombies, 'thief').health = 30),
    );
    stand('nut', 3);
    stand('pea');
    call('thief');
    seconds(9);
    expect(times('fired')[0]).toBeCloseTo(3, 1);
    expect([times('killed').length, standing()]).toEqual([1, ['nut', 'pea']]);
  });

  it('never shares a mark, takes a rider and not its carrier, and leaves an empty lawn in peace', () => {
    const { call, stand, seconds, standing, state } = smallRun();
    for (const column of [3, 5]) for (const type of ['pot', 'nut']) stand(type, column);
    call('thief');
    call('thief');
    seconds(9);
    expect(standing()).toEqual(['pot', 'pot']);
    state.plants = [];
    call('thief');
    seconds(9);
    expect(state.zombies).toEqual([]);
  });
});

describe('a mower', () => {
  it('clears its own lane once, and the next zombie there wins', () => {
    const { walk, post, seconds, state, run, heard, send } = smallRun();
    walk('dummy', 0.5);
    post(9);
    const bystander = post(5, 1);
    seconds(4);
    expect(state.zombies).toEqual([bystander]);
    expect(heard('killed').map(({ death }) => death)).toEqual(['mown', 'mown']);
    expect(state.mowers.map(({ status }) => status).join()).toBe('parked,parked,spent,parked,parked');
    walk('walker', 0);
    seconds(1.9);
    expect(run.outcome()).toBeUndefined();
    seconds(0.2);
    expect([run.outcome().result, heard('breached')[0].lane]).toEqual(['lost', 2]);
    expect(send('collect', { x: 0, y: 0 })).toBe('not-now');
  });

  it('catches a zombie that crosses its whole length in one tick', () => {
    const { walk, seconds, heard, run } = smallRun();
    walk('walker', 0.1).gait = 300;
    seconds(1);
    expect([heard('killed').length, run.outcome()]).toEqual([1, undefined]);
  });
});
