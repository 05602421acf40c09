import { describe, expect, it } from 'vitest';
import { rowIn, smallCatalog, smallRun } from '../small-lawn.fixture.ts';
import { hurt } from './damage.ts';

const crush = { type: 'crush', warningSeconds: 3, columns: 2, lanes: 2, fromColumn: 5, staggerDamage: 500 };
const van = { type: 'throw', warningSeconds: 3, columns: 3, lanes: 2, staggerDamage: 500, scene: 'model' };
const summon = { type: 'summon', warningSeconds: 3, zombies: ['thief', 'helmet'] };
const roll = (element) => ({
  type: 'roll',
  element,
  warningSeconds: 3,
  stoopSeconds: 2,
  speed: 1,
  sun: 75,
  scene: 'model',
});
const COUNTERS = { ice: 'chili', fire: 'frost' };

/** A boss of 3000 health with a list of attacks for each phase. The first is signalled at 20 s and lands at 23 s. */
function phased(...phases) {
  return ({ zombies, plants, waves }) => {
    rowIn(zombies, 'boss').behaviours[0].phases = phases.map((attacks) => ({ restSeconds: 20, attacks }));
    waves.requiredCards = ['chili', 'frost'];
    for (const id of ['chili', 'frost', 'pea'])
      Object.assign(rowIn(plants, id), { rechargeSeconds: 100, startsCharged: false });
  };
}

function fight(...phases) {
  const kit = smallRun(phased(...phases));
  const boss = kit.call('boss');
  return {
    ...kit,
    boss,
    wound: (amount) => hurt(kit.battle(), boss, amount, 'straight', kit.battle().plant('pea')),
  };
}

const cells = ({ plants }) => plants.map(({ column, lane }) => [column, lane].join());

describe('a boss', () => {
  it('is hit from every lane, through its guard, and shrugs off chill and jaws', () => {
    const { stand, seconds, boss } = fight([summon]);
    for (const lane of [0, 1, 2, 3]) stand('frost', 7, lane);
    stand('jaws', 8, 4);
    seconds(0.9);
    expect([boss.damage, boss.chillSeconds, boss.activity]).toEqual([(4 * 10 + 40) / 2, 0, 'stand']);
  });

  it('cannot be felled by bombs alone, nor by what they leave', () => {
    const { stand, seconds, boss } = fight([crush]);
    const damage = Array.from({ length: 20 }, () => {
      stand('chili');
      seconds(2);
      return boss.damage;
    });
    expect([damage[0], damage.at(-1)]).toEqual([300, 900]);
  });

  it.each([crush, van, summon, roll('ice'), roll('fire')])('signals a $type before it lands', (attack) => {
    const { seconds, heard } = fight([attack]);
    seconds(24);
    const [[warning], [blow]] = [heard('boss-warning'), heard('boss-attack')];
    expect([warning.seconds, blow.seconds, blow.attack]).toEqual([20, 23, attack.type]);
    expect(blow.area).toEqual(warning.area);
  });

  it('takes its attacks in turn, and changes them at two thirds and one third of its health', () => {
    const { seconds, wound, heard } = fight([crush, roll('ice')], [roll('fire')], [van]);
    const phases = () => heard('boss-phase').map(({ phase }) => phase);
    wound(1998);
    seconds(70);
    expect(phases()).toEqual([]);
    wound(2);
    seconds(30);
    wound(1998);
    seconds(1);
    expect(phases()).toEqual([2]);
    wound(2);
    seconds(24);
    expect(phases()).toEqual([2, 3]);
    expect(
      heard('boss-attack')
        .map(({ attack }) => attack)
        .join(),
    ).toBe('crush,roll,crush,roll,throw');
  });

  it('drops the attack that it is signalling when its phase ends', () => {
    const { seconds, wound, heard, state } = fight([summon], [crush], [van]);
    seconds(21);
    wound(2000);
    seconds(5);
    expect([heard('boss-staggered').length, state.zombies.length]).toEqual([1, 1]);
  });

  it('takes its army and its balls with it, and leaves its loot to the victor', () => {
    const { seconds, wound, walk, state, run } = fight([roll('ice')]);
    walk('dummy').gait = 0;
    state.wave = 1;
    seconds(24);
    expect(state.balls).toHaveLength(1);
    wound(6000);
    seconds(0.02);
    expect(state.balls).toEqual([]);
    expect(run.outcome()).toMatchObject({ result: 'won', metrics: { kills: 2, 'loot.coins': 205 } });
  });

  it('calls in zombies, and raiders at once mark their plants', () => {
    const { seconds, stand, state } = fight([summon]);
    stand('nut', 2, 0);
    seconds(23);
    expect(state.zombies.map(({ type, activity }) => `${type} ${activity}`)).toEqual([
      'boss stand',
      'thief mark',
      'helmet walk',
    ]);
  });

  it('signals anew when a live edit swaps the attack that it was signalling', () => {
    const { seconds, stand, run, standing, times } = fight([summon]);
    stand('nut');
    seconds(22);
    expect(run.edit(smallCatalog(phased([crush])))).toBeUndefined();
    seconds(24);
    expect([standing(), times('boss-warning'), times('boss-attack')]).toEqual([['nut'], [20, 42], [45]]);
  });
});

describe.each([
  ['a foot', crush, ['0,0', '1,0', '2,1', '8,0']],
  ['a van', van, ['8,0', '5,3', '6,4']],
])('%s', (_, attack, spared) => {
  function garden() {
    const kit = fight([attack]);
    for (const [column, lane] of [
      [0, 0],
      [1, 0],
      [2, 1],
      [8, 0],
      [5, 3],
      [6, 4],
    ])
      kit.stand('nut', column, lane);
    kit.seconds(21);
    return kit;
  }

  it('flattens the fullest block in its reach, and nothing else', () => {
    const { seconds, state, wound } = garden();
    wound(499);
    seconds(3);
    expect(cells(state)).toEqual(spared);
  });

  it('is called off by enough damage during the warning, such as a bomb', () => {
    const { seconds, state, stand, heard } = garden();
    stand('chili', 4, 2);
    seconds(3);
    expect([state.plants.length, heard('boss-staggered').length]).toEqual([6, 1]);
  });
});

describe.each(['ice', 'fire'])('a ball of %s', (element) => {
  function warned() {
    const kit = fight([roll(element)]);
    kit.seconds(20);
    return { ...kit, lane: kit.heard('boss-warning')[0].area.firstLane };
  }

  it('flattens its lane, and spares the others and the house', () => {
    const { seconds, stand, state, lane, run } = warned();
    const other = (lane + 1) % 5;
    for (const column of [0, 4, 8]) stand('nut', column, lane);
    stand('nut', 4, other);
    seconds(15);
    expect([cells(state), state.balls, run.outcome()]).toEqual([[`4,${other}`], [], undefined]);
  });

  it('has its counter recharged and paid for at the warning, and is stopped by it', () => {
    const { seconds, play, state, lane, heard, stand } = warned();
    expect(state.drops.map(({ item, count }) => [item, count])).toEqual([[null, 75]]);
    stand('nut', 1, lane);
    seconds(4);
    expect([play('pea'), play(COUNTERS[element], 0, lane)]).toEqual(['recharging', undefined]);
    seconds(12);
    expect([heard('ball-stopped').length, state.tally.plantsLost]).toEqual([1, 0]);
  });

  it('rolls on through the other counter, a plain bomb, and its own counter in another lane', () => {
    const { seconds, stand, state, lane } = warned();
    seconds(4);
    stand(COUNTERS[element === 'ice' ? 'fire' : 'ice'], 0, lane);
    stand('bomb', 6, lane);
    stand(COUNTERS[element], 0, (lane + 1) % 5);
    seconds(2);
    expect(state.balls).toHaveLength(1);
  });

  it('makes the boss stoop, and take full damage until it rises', () => {
    const { seconds, wound, boss } = warned();
    seconds(4.9);
    wound(100);
    seconds(0.2);
    wound(100);
    expect(boss.damage).toBe(150);
  });
});

it('never rolls an ice ball whose lane is burnt during the warning', () => {
  const { seconds, heard, stand, state } = fight([roll('ice')]);
  seconds(20);
  stand('chili', 0, heard('boss-warning')[0].area.firstLane);
  seconds(4);
  expect([state.balls, heard('boss-staggered').length]).toEqual([[], 1]);
});
