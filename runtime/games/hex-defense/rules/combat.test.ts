import { describe, expect, it } from 'vitest';
import { hex, shoot, smallCatalog, smallRun } from '../small-game.fixture.ts';
import { placeOnRoute } from './board.ts';
import { armourMultiplier } from './damage.ts';

/** Tower A, powered, against slow enemies that stand at these distances along the route. */
function duel(tower, distances = [0], change = (_documents) => {}) {
  const kit = smallRun((documents) => {
    Object.assign(documents.towers.rows[0], tower);
    documents.waves.rows[0].groups = distances.map(() => ({ enemy: 'FOE' }));
    change(documents);
  }).stand(['MINER', -5, -2], ['A', -6, -1]);
  kit.send('toggle', { hex: hex(-6, -1) });
  kit.fight().run.step(1);
  const foes = [...kit.state.enemies];
  for (const [index, foe] of foes.entries())
    placeOnRoute(foe, kit.board().route, (foe.distance = distances[index]));
  kit.send('toggle', { hex: hex(-6, -1) });
  return {
    ...kit,
    foes,
    damage: (seconds) =>
      kit.seconds(seconds) ?? foes.map(({ damageTaken }) => Number(damageTaken.toFixed(6))),
  };
}

describe('armour', () => {
  const enemy = { physicalArmour: 80, magicArmour: -20 };

  it('follows 1 - 0.06a / (1 + 0.06|a|), and pure damage ignores it', () => {
    expect(armourMultiplier(0.06, enemy, 'physical')).toBeCloseTo(1 - 4.8 / 5.8);
    expect(armourMultiplier(0.06, enemy, 'magic')).toBeCloseTo(1 + 1.2 / 2.2);
    expect(armourMultiplier(0.06, enemy, 'pure')).toBe(1);
  });

  it('meets a hit of its own type', () => {
    const [taken] = duel({ damageType: 'magic' }, [0], ({ enemies }) =>
      Object.assign(enemies.rows[0], enemy),
    ).damage(0.5);
    expect(taken).toBeCloseTo(10 * (1 + 1.2 / 2.2));
  });
});

describe('attacks', () => {
  it('aim at the enemy in range that is furthest along the route', () => {
    expect(duel({}, [1, 3, 2, 9]).damage(0.5)).toEqual([0, 10, 0, 0]);
  });

  it('split to two targets for the price of one shot', () => {
    const kit = duel({ behaviours: [shoot({ targets: 2 })] }, [1, 3, 2]);
    expect([kit.damage(0.5), kit.state.ore[0]]).toEqual([[0, 10, 10], 99]);
  });

  it('keep an interval of 1.15 s exact on average', () => {
    const kit = duel({ shotsPerSecond: 1 / 1.15, range: 20, damage: 1 });
    expect(kit.damage(46.01)).toEqual([41]);
  });

  it('bank no shots while nothing is in range', () => {
    const kit = duel({}, [9]);
    kit.seconds(5);
    kit.foes[0].distance = 1;
    expect(kit.damage(0.9)).toEqual([10]);
  });

  it('take time to fly, and land though their tower has been crafted away', () => {
    const kit = duel({ behaviours: [shoot({ speed: 1 })] });
    kit.stand(['B', 0, 7], ['C', 1, 7]);
    expect(kit.damage(0.5)).toEqual([0]);
    expect(kit.send('craft', { hexes: [hex(0, 7), hex(1, 7), hex(-6, -1)] })).toBeUndefined();
    expect(kit.damage(3)).toEqual([10]);
  });

  it('fork into three others, and burst over an area', () => {
    const fork = { type: 'fork', count: 3, radius: 5, share: 0.5, effect: 'model' };
    expect(duel({ behaviours: [shoot(), fork] }, [3, 2.5, 2, 1, 0]).damage(0.1)).toEqual([10, 5, 5, 5, 0]);
    const burst = { type: 'burst', radius: 1.2, share: 0.2, effect: 'model' };
    expect(duel({ behaviours: [shoot(), burst] }, [3, 2.5, 2, 1]).damage(0.1)).toEqual([10, 2, 2, 0]);
  });

  it('pulse at everything in range', () => {
    expect(duel({ behaviours: [{ type: 'pulse', effect: 'model' }] }, [0, 2, 4, 9]).damage(0.5)).toEqual([
      10, 10, 10, 0,
    ]);
  });

  it('sweep only the sector that the beam has turned to', () => {
    const sweep = { type: 'sweep', sectorDegrees: 60, turnDegreesPerSecond: 90, effect: 'model' };
    const kit = duel({ shotsPerSecond: 5, behaviours: [sweep] }, [4, 0]);
    expect(kit.damage(0.7).map(Boolean)).toEqual([true, false]);
    expect(kit.damage(1.5).map(Boolean)).toEqual([true, true]);
  });

  it('pay experience and score for a kill, and credit no more damage than the enemy had health', () => {
    const kit = duel({ damage: 5000 });
    kit.seconds(0.1);
    expect(kit.state).toMatchObject({ experience: 5, score: 7, ledger: [{ type: 'A', damage: 1000 }] });
    expect(kit.events).toContainEqual({ type: 'level-up', level: 2 });
  });
});

describe('slows and poisons', () => {
  const once = { damage: 0, shotsPerSecond: 0.01 };
  const poison = (more) => ({ type: 'poison', damagePerSecond: 10, damageType: 'pure', seconds: 2, ...more });

  it('let each slow expire on its own clock, with the strongest in force', () => {
    const slow = (factor, seconds) => ({ type: 'slow', factorByLevel: [factor], seconds });
    const { foes, seconds } = duel({ ...once, behaviours: [shoot(), slow(0.25, 1), slow(0.5, 3)] });
    seconds(0.02);
    const walked = [1, 2, 1].map((wait) => {
      const from = foes[0].distance;
      seconds(wait);
      return Number(((foes[0].distance - from) / wait / 0.2).toFixed(6));
    });
    expect(walked).toEqual([0.25, 0.5, 1]);
  });

  it('poison for exactly their rate and time', () => {
    expect(duel({ ...once, behaviours: [shoot(), poison()] }).damage(5)).toEqual([20]);
  });

  it('stack only as far as content allows', () => {
    const rate = (stacks) => {
      const kit = duel({ damage: 0, shotsPerSecond: 5, behaviours: [shoot(), poison({ stacks })] });
      const [before] = kit.damage(3);
      return Math.round(kit.damage(1)[0] - before);
    };
    expect([rate(1), rate(3)]).toEqual([10, 30]);
  });
});

describe('auras', () => {
  const banner = ({ towers }) =>
    Object.assign(towers.rows[1], {
      shotsPerSecond: 0,
      range: 2,
      behaviours: [{ type: 'aura', factorByLevel: [2, 4], orePerSecond: 1 }],
    });
  const free = { orePerShot: 0 };

  it('speed up towers in range, by the strongest alone', () => {
    const shots = (...banners) => {
      const kit = duel(free, [0], banner);
      kit.stand(...banners);
      return kit.damage(1.9)[0] / 10;
    };
    expect([shots(['B', -6, -2]), shots(['B', -6, -2], ['B', -7, -1, 2]), shots(['B', -3, -3])]).toEqual([
      4, 8, 2,
    ]);
  });

  it('pay only while a tower that they boost is firing', () => {
    const spent = (distance) => {
      const kit = duel(free, [distance], banner);
      kit.stand(['B', -6, -2]).seconds(2);
      return 100 - kit.state.ore[0];
    };
    expect(spent(0)).toBeCloseTo(2);
    expect(spent(9)).toBe(0);
  });

  it('go with a tower that is consumed in mid-wave', () => {
    const kit = duel(free, [0], banner);
    kit.stand(['B', -6, -2], ['A', 0, 7], ['C', 1, 7]);
    expect(kit.network().powered[0].stats.shotsPerSecond).toBe(2);
    kit.send('craft', { hexes: [hex(0, 7), hex(1, 7), hex(-6, -2)] });
    expect(kit.network().powered[0].stats.shotsPerSecond).toBe(1);
  });
});

describe('live edits', () => {
  it('reach the next shot', () => {
    const kit = duel({});
    kit.seconds(0.5);
    expect(kit.run.edit(smallCatalog(({ towers }) => (towers.rows[0].damage = 77)))).toBeUndefined();
    expect(kit.damage(1)).toEqual([87]);
  });

  it('reach an enemy on the field, the player’s health and the veins', () => {
    const kit = duel({});
    kit.seconds(0.5);
    kit.run.edit(
      smallCatalog(({ enemies, rules, map }) => {
        enemies.rows[0].health = 10;
        rules.player.health = 150;
        map.nodes[4].ore = 50;
      }),
    );
    kit.run.step(1);
    expect(kit.state).toMatchObject({ enemies: [], health: 150, ore: [49, 100] });
  });

  it('are refused, and change nothing, when the map moves or a unit on the field goes', () => {
    const { run } = duel({});
    const [hash, catalog] = [run.hash(), run.catalog];
    expect(run.edit(smallCatalog(({ map }) => (map.nodes[2].hex = hex(3, 3)))).reason).toBe(
      'refusal.map-changed',
    );
    const renamed = smallCatalog(({ enemies, waves }) => {
      enemies.rows[0].id = 'OTHER';
      waves.rows = [{ id: '1', groups: [{ enemy: 'OTHER' }] }];
    });
    expect(run.edit(renamed)).toEqual({ reason: 'refusal.unit-deleted', values: { id: 'FOE' } });
    expect(run.edit(smallCatalog(({ levels }) => (levels.rows[0].id = 'other'))).reason).toBe(
      'refusal.level-deleted',
    );
    expect(run.hash()).toBe(hash);
    expect(run.catalog).toBe(catalog);
  });
});
