import { describe, expect, it } from 'vitest';
import { cell, hex, smallRun } from '../small-game.fixture.ts';
import { poorOreBonus } from './energy-network.ts';

const MINE = ['MINER', -5, -2];
const GUN = ['A', -7, -1];
const damageAfter = (kit, seconds) => kit.fight().seconds(seconds) ?? kit.state.enemies[0].damageTaken;

describe('power', () => {
  it('fires only with a chain of miners to a vein, and pays for each shot', () => {
    expect(damageAfter(smallRun().stand(GUN), 1)).toBe(0);
    expect(damageAfter(smallRun().stand(GUN, ['MINER', -6, -2]), 1)).toBe(0);
    const powered = smallRun().stand(GUN, MINE);
    expect(damageAfter(powered, 2.5)).toBe(30);
    expect(powered.state.ore).toEqual([97, 100]);
  });

  it('links up to three hexes, and attackers do not relay', () => {
    const { network } = smallRun().stand(MINE, ['A', -2, -2], ['B', -1, -2]);
    expect([-2, -1].map((q) => network().feeds.has(cell(q, -2)))).toEqual([true, false]);
  });

  it('loses a tenth for each link after the first', () => {
    const kit = smallRun().stand(['MINER', -4, -2], ['MINER', -6, -3], ['MINER', -8, -1], ['A', -8, 2]);
    expect(damageAfter(kit, 0.5)).toBeCloseTo(10 * 0.9 * 0.9);
  });

  it('links an attacker to the miner with the fewest links to ore, not the nearest', () => {
    expect(smallRun().stand(MINE, ['MINER', -3, -3], ['A', -2, -3]).links()).toContain('-2,-3 -5,-2');
  });

  it('never links three miners in a loop', () => {
    expect(smallRun().stand(MINE, ['MINER', -4, -2], ['MINER', -5, -3]).links()).toHaveLength(2);
  });

  it('draws from the next vein along the links once the nearest is dry', () => {
    const kit = smallRun().stand(GUN, MINE, ['MINER', -5, 1], ['MINER', -5, 4]);
    kit.state.ore[0] = 1.5;
    expect(damageAfter(kit, 2.5)).toBeCloseTo(10 + 10 + 10 * 0.9 * 0.9);
    expect(kit.state.ore).toEqual([0, 99]);
    expect(kit.events.filter(({ type }) => type === 'vein-dry')).toEqual([{ type: 'vein-dry', vein: 0 }]);
  });

  it('costs more and hits harder at each level', () => {
    const kit = smallRun().stand([...GUN, 3], MINE);
    expect(damageAfter(kit, 0.5)).toBe(40);
    expect(kit.state.ore[0]).toBe(100 - 2.25);
  });

  it('raises damage on poor ore, in a straight line from 75 down to 15', () => {
    const energy = { poorOreBelow: 75, poorOreFullAt: 15, poorOreBonus: 1.5 };
    expect([90, 75, 45, 15, 1].map((ore) => poorOreBonus(energy, ore))).toEqual([1, 1, 1.25, 1.5, 1.5]);
    const kit = smallRun(({ rules }) => Object.assign(rules.energy, energy)).stand(GUN, MINE);
    kit.state.ore[0] = 45;
    expect(damageAfter(kit, 0.5)).toBe(12.5);
  });

  it('regrows after a wave, but not past what the vein began with', () => {
    const kit = smallRun(({ rules, enemies }) => {
      rules.energy.regrowthPerWave = 5;
      enemies.rows[0].speed = 16;
    });
    kit.state.ore = [0, 98];
    kit.fight().seconds(2);
    expect(kit.state.ore).toEqual([5, 100]);
  });

  it('saves ore while a tower or its miner is switched off', () => {
    for (const at of [hex(-7, -1), hex(-5, -2)]) {
      const kit = smallRun().stand(GUN, MINE);
      kit.send('toggle', { hex: at });
      expect([damageAfter(kit, 1), kit.state.ore[0]]).toEqual([0, 100]);
      kit.send('toggle', { hex: at });
      kit.seconds(0.5);
      expect(kit.state.enemies[0].damageTaken).toBe(10);
    }
  });

  it('hurts an enemy for as long as it stands on a live channel, through walls too', () => {
    const crossing = (change) => {
      const kit = smallRun(({ rules, enemies }) => {
        rules.energy.channelDamagePerSecond = 10;
        Object.assign(enemies.rows[0], { speed: 1, physicalArmour: 99, magicArmour: 99 });
      }).stand(MINE, ['WALL', -5, -1], ['MINER', -5, 1]);
      change(kit.state);
      return damageAfter(kit, 6);
    };
    expect(crossing(() => {})).toBeCloseTo(10);
    expect(crossing((state) => (state.ore[0] = 0))).toBe(0);
  });
});

describe('line mode', () => {
  const relink = (kit, anchor, from, to) =>
    kit.send('relink', { anchor: hex(...anchor), from: hex(...from), to: hex(...to) });

  it('moves an attacker to another miner, until that miner goes', () => {
    const kit = smallRun().stand(MINE, ['A', -3, -3]);
    kit.send('place', { hex: hex(-2, -3) });
    expect(relink(kit, [-3, -3], [-5, -2], [-2, -3])).toBeUndefined();
    expect(kit.links()).toContain('-2,-3 -3,-3');
    expect(kit.network().powered[0].signal).toBe(0.9);
    kit.fight();
    expect([kit.links(), kit.state.plan.pins]).toEqual([['-3,-3 -5,-2'], []]);
  });

  it('moves a link between miners, and the old one does not come back', () => {
    const kit = smallRun().stand(MINE, ['MINER', -3, -3], ['MINER', -3, -4]);
    expect(relink(kit, [-3, -4], [-5, -2], [-3, -3])).toBeUndefined();
    expect(new Set(kit.links())).toEqual(new Set(['-3,-3 -3,-4', '-3,-3 -5,-2']));
  });

  it('refuses a loop, a link out of reach, one without a miner, and one that is not there', () => {
    const kit = smallRun().stand(
      MINE,
      ['MINER', -3, -3],
      ['MINER', -3, -4],
      ['A', -6, -2],
      ['B', -7, -2],
      ['MINER', 3, 3],
    );
    expect(relink(kit, [-5, -2], [-3, -3], [-3, -4])).toBe('link-loop');
    expect(relink(kit, [-6, -2], [-5, -2], [3, 3])).toBe('link-too-far');
    expect(relink(kit, [-6, -2], [-5, -2], [-7, -2])).toBe('link-needs-miner');
    expect(relink(kit, [-6, -2], [3, 3], [-3, -3])).toBe('no-link');
  });
});
