// A small Hex Defense with round numbers, so that tuning the shipped content breaks no test of the rules.
import { expect } from 'vitest';
import { document, indexDocuments, smallContent, table } from '../../content/small-content.fixture.ts';
import { Run } from '../../sim/run.ts';
import { game } from './game.ts';
import { boardOf } from './rules/board.ts';
import { networkOf } from './rules/energy-network.ts';
import { cellOf, hexOf } from './rules/grid.ts';
import { newTower } from './rules/plan.ts';
import { startWave } from './rules/waves.ts';

export const hex = (q, r) => ({ q, r });
export const cell = (q, r) => cellOf({ q, r });
export const shoot = (more = {}) => ({ type: 'shoot', speed: 0, effect: 'model', ...more });

const unit = { name: 'name', scene: 'model' };
const attacker = (id, more) => ({
  id,
  ...unit,
  damage: 10,
  damageType: 'pure',
  shotsPerSecond: 1,
  range: 3,
  orePerShot: 1,
  behaviours: [shoot()],
  ...more,
});
const RADIUS = 8;
const SIDE = 2 * RADIUS + 1;

/** A flat field that enemies cross along row 0, from q = -8 to 8, with veins north and south of them. */
export function smallDocuments() {
  return {
    ...indexDocuments(game, { tower: ['towers'], item: ['towers'], unit: ['towers'], enemy: ['enemies'] }),
    levels: table('levels', [{ id: 'field', name: 'name', scene: 'map', waves: 'waves' }]),
    model: document('scene', { nodes: [] }),
    map: document('hex-defense/scene', {
      nodes: [
        {
          id: 'ground',
          type: 'terrain',
          radius: RADIUS,
          heights: Array(SIDE).fill('1'.repeat(SIDE)),
          cover: ['#'.padEnd(SIDE, '.'), ...Array(SIDE - 1).fill('.'.repeat(SIDE))],
        },
        { id: 'in', type: 'portal', role: 'entry', hex: hex(-8, 0) },
        { id: 'stop', type: 'checkpoint', order: 1, hex: hex(4, 0) },
        { id: 'out', type: 'portal', role: 'exit', hex: hex(8, 0) },
        {
          id: 'north',
          type: 'vein',
          label: 'name',
          color: '#00ffff',
          ore: 100,
          hexes: [hex(-5, -2), hex(-4, -2)],
        },
        { id: 'south', type: 'vein', label: 'name', color: '#ffff00', ore: 100, hexes: [hex(-5, 4)] },
      ],
    }),
    towers: table('hex-defense/towers', [
      attacker('A'),
      attacker('B'),
      attacker('C'),
      attacker('ABC', { role: 'crafted', damage: 100 }),
      { id: 'MINER', ...unit, role: 'miner', range: 3 },
      { id: 'WALL', ...unit, role: 'wall' },
    ]),
    enemies: table('hex-defense/enemies', [
      { id: 'FOE', ...unit, health: 1000, speed: 0.2, experience: 5, score: 7 },
    ]),
    waves: table(
      'hex-defense/waves',
      ['1', '2', '3'].map((id) => ({ id, groups: [{ enemy: 'FOE' }] })),
    ),
    loot: table('loot', [
      { id: 'FIRST', entries: [{ item: 'A' }] },
      { id: 'SECOND', entries: [{ item: 'A', level: 2 }] },
      { id: 'ANY', entries: [{ item: 'A' }, { item: 'B' }, { item: 'C' }] },
    ]),
    recipes: table('recipes', [
      { id: 'ABC', inputs: [{ item: 'A' }, { item: 'B' }, { item: 'C' }], output: { item: 'ABC' } },
    ]),
    rules: document('hex-defense/rules', {
      player: {
        health: 100,
        levels: [
          { experience: 0, loot: 'FIRST' },
          { experience: 5, loot: 'SECOND' },
        ],
      },
      round: {
        drafts: 5,
        keeps: 2,
        merges: [
          { drafts: 2, levels: 1 },
          { drafts: 4, levels: 2 },
        ],
        miner: 'MINER',
        minerWaves: 1,
        minerCycle: 10,
        wall: 'WALL',
        downgradeLoot: 'ANY',
      },
      towerLevels: {
        highest: 6,
        eachLevel: [
          { type: 'multiply', stat: 'damage', value: 2 },
          { type: 'multiply', stat: 'orePerShot', value: 1.5 },
        ],
      },
      energy: {
        decayPerLink: 0.9,
        poorOreBelow: 0,
        poorOreFullAt: 0,
        poorOreBonus: 1,
        channelDamagePerSecond: 0,
        regrowthPerWave: 0,
      },
      armourFactor: 0.06,
      endless: { repeatLast: 2, healthPerWave: 2 },
      debugTowers: [{ item: 'ABC', level: 3 }],
    }),
  };
}

export const { checkSmall, smallCatalog } = smallContent(game, smallDocuments);

export function smallRun(change?, seed = 'test') {
  const run = new Run(game, smallCatalog(change), { seed });
  const events = [];
  run.onEvent = (event) => events.push(event);
  const kit = {
    run,
    events,
    state: run.state,
    /** The reason for a refusal, without its prefix. */
    send: (type, more = {}) => run.send({ type, ...more })?.reason.replace('refusal.', ''),
    at: (q, r) => run.state.plan.towers.find((tower) => tower.cell === cell(q, r)),
    board: () => boardOf(run.content, run.state),
    network: () => networkOf(run.content, run.state),
    links: () =>
      kit.network().links.map(({ ends }) =>
        ends
          .map((end) => Object.values(hexOf(end)).join())
          .toSorted((a, b) => a.localeCompare(b))
          .join(' '),
      ),
    seconds: (seconds) => run.step(Math.round(seconds * 50)),
    /** Stands kept towers, each as [type, q, r, level]. */
    stand(...towers) {
      const added = towers.map(([type, q, r, level]) => newTower(cell(q, r), type, level));
      run.state.plan = { ...run.state.plan, towers: [...run.state.plan.towers, ...added] };
      return kit;
    },
    fight() {
      startWave(run.content, run.state, run.onEvent);
      return kit;
    },
    /** Places five drafts along the south, a miner on ore first, and ends the phase. */
    draft() {
      for (const q of [-5, -4, -3, -2, -6]) expect(kit.send('place', { hex: hex(q, 4) })).toBeUndefined();
      expect(kit.send('end-build')).toBeUndefined();
      return kit;
    },
  };
  return kit;
}
