// A small Lawn Defense with round numbers, so that tuning the shipped content breaks no test of the rules.
import { document, indexDocuments, smallContent, table } from '../../content/small-content.fixture.ts';
import { Run } from '../../sim/run.ts';
import { game } from './game.ts';
import { addZombie } from './rules/arrivals.ts';
import { battleOf } from './rules/battle.ts';
import { addPlant } from './rules/planting.ts';

const named = { name: 'name', about: 'name', scene: 'model' };

export const plant = (id, behaviours, more = {}) => ({
  id,
  ...named,
  cost: 50,
  rechargeSeconds: 5,
  behaviours,
  ...more,
});
export const zombie = (id, behaviours, more = {}) => ({
  id,
  ...named,
  health: 200,
  secondsPerCell: 2,
  behaviours,
  ...more,
});
export const upgrade = (...modifiers) => ({ about: 'name', modifiers });
export const shoot = (more = {}) => ({
  type: 'shoot',
  damage: 10,
  intervalSeconds: 1,
  speed: 10,
  shot: 'model',
  ...more,
});
export const explode = (more = {}) => ({ type: 'explode', damage: 1000, effect: 'model', ...more });
export const rowIn = ({ rows }, id) => rows.find((row) => row.id === id);
export const GRASS = '.........';
export const WATER = '~~~~~~~~~';
export const ROOF = '=========';

function smallPlants() {
  const tiers = [{ name: 'name', ...upgrade({ type: 'set', stat: 'damage', value: 30 }) }];
  return [
    plant('pea', [shoot()], { cost: 100, tiers }),
    plant('flower', [{ type: 'produce', sun: 25, intervalSeconds: 10, firstSeconds: 5 }]),
    plant('nut', [], { health: 400, startsCharged: false }),
    plant('pad', [{ type: 'carry' }], { ground: 'water' }),
    plant('pot', [{ type: 'carry' }], { ground: 'roof' }),
    plant('buster', [{ type: 'bust', seconds: 2 }], { ground: 'grave' }),
    plant('shroom', [{ type: 'fume', damage: 10, intervalSeconds: 1, effect: 'model' }], { nocturnal: true }),
    plant('lobber', [{ type: 'lob', damage: 10, intervalSeconds: 1, flightSeconds: 0.5, shot: 'model' }]),
    plant('frost', [shoot(), { type: 'chill' }]),
    plant('jaws', [{ type: 'swallow' }]),
    plant('lamp', [{ type: 'light', radius: 2 }]),
    plant('mine', [explode({ trigger: 'touch', armSeconds: 0, columns: 0, lanes: 0 })]),
    plant('bomb', [explode()]),
    plant('chili', [explode({ columns: 10, lanes: 0, fire: true }), { type: 'lava' }]),
  ];
}

function smallZombies() {
  const phases = [{ restSeconds: 2, attacks: [{ type: 'summon', zombies: ['walker'] }] }];
  return [
    zombie('walker', [], { score: 7 }),
    zombie('leader', [], { lanes: 'any' }),
    zombie('dummy', [], { health: 1_000_000, lanes: 'any' }),
    zombie('swimmer', [], { lanes: 'water' }),
    zombie('helmet', [{ type: 'armour', health: 100 }], { points: 3 }),
    zombie('reader', [
      { type: 'armour', health: 50, kind: 'shield' },
      { type: 'rage', factor: 2, gapeSeconds: 1 },
    ]),
    zombie('vaulter', [{ type: 'vault', runFactor: 2, seconds: 1 }]),
    zombie('shy', [{ type: 'flee', afterSeconds: 4, factor: 2 }], { loot: 'prize' }),
    zombie('thief', [{ type: 'raid', markSeconds: 2, dropSeconds: 1, hangSeconds: 4, liftSeconds: 1 }]),
    zombie('boss', [{ type: 'boss', guard: 0.5, blastDamage: 300, blastShare: 0.3, phases }], {
      health: 3000,
      loot: 'prize',
    }),
  ];
}

/** Five lanes of grass by day. Neither sun nor zombies come for ten minutes, unless a test asks for them. */
export function smallDocuments() {
  return {
    ...indexDocuments(game, {
      biome: ['biomes'],
      plant: ['plants'],
      unit: ['plants'],
      zombie: ['zombies'],
      perk: ['perks'],
      resource: ['resources'],
      item: ['plants', 'perks', 'resources'],
    }),
    levels: table('levels', [{ id: 'yard', name: 'name', scene: 'map', waves: 'waves' }]),
    model: document('scene', { nodes: [] }),
    map: document('lawn-defense/scene', {
      nodes: [{ id: 'lawn', type: 'lawn', biome: 'day', lanes: Array(5).fill(GRASS) }],
    }),
    biomes: table('lawn-defense/biomes', [
      { id: 'day', name: 'name', about: 'name' },
      { id: 'night', name: 'name', about: 'name', sunFalls: false, night: true },
    ]),
    plants: table('lawn-defense/plants', smallPlants()),
    zombies: table('lawn-defense/zombies', smallZombies()),
    waves: table('lawn-defense/waves', [{ id: '1', groups: [{ zombie: 'walker' }] }]),
    perks: table('lawn-defense/perks', [
      { id: 'roots', ...named, levels: [upgrade({ type: 'multiply', stat: 'health', value: 2 })] },
    ]),
    resources: table('lawn-defense/resources', [
      { id: 'coins', ...named },
      { id: 'essence', ...named },
      { id: 'gold', ...named, worth: { item: 'coins', count: 50 } },
    ]),
    loot: table('loot', [
      { id: 'prize', entries: [{ item: 'gold', count: 4 }] },
      { id: 'mower', entries: [{ item: 'coins' }] },
      { id: 'essence', entries: [{ item: 'essence' }] },
    ]),
    recipes: table('recipes', [
      { id: 'pea-2', inputs: [{ item: 'coins' }], output: { item: 'pea', level: 2 } },
      { id: 'roots-1', inputs: [{ item: 'coins' }], output: { item: 'roots' } },
    ]),
    rules: document('lawn-defense/rules', {
      player: { cardSlots: 6, startingSun: 1000, magnetRadius: 1, dropChance: 1 },
      sun: {
        amount: 25,
        firstSeconds: 600,
        leastSeconds: 8,
        mostSeconds: 8,
        lifeSeconds: 10,
        essenceEvery: 10,
        essenceLoot: 'essence',
      },
      waves: {
        firstSeconds: 600,
        leastSeconds: 20,
        mostSeconds: 20,
        hurryBelow: 0.25,
        hurrySeconds: 2,
        shortestSeconds: 5,
        warningSeconds: 4,
        spreadSeconds: 2,
        flagZombie: 'leader',
        graveZombie: 'walker',
      },
      zombies: { biteSeconds: 0.5, paceSpread: 0, riseSeconds: 1, hungerSeconds: 600 },
      mowers: { speed: 5, loot: 'mower' },
      score: { flag: 100, mower: 1000 },
    }),
  };
}

export const { checkSmall, smallCatalog } = smallContent(game, smallDocuments);

/** A run, with ways to set a scene in it and to hear what happens. */
export function staged(catalog, setup = {}) {
  const run = new Run(game, catalog, { seed: 'test', ...setup });
  const { state } = run;
  const events = {};
  const heard = (type) => (events[type] ??= []);
  run.onEvent = (event) => heard(event.type).push({ ...event, seconds: state.tick / 50 });
  const battle = () => battleOf(run.content, state, run.onEvent);
  /** The reason for a refusal, without its prefix. */
  const send = (type, more = {}) => run.send({ type, ...more })?.reason.replace('refusal.', '');
  const walk = (type, x = 10, lane = 2) => Object.assign(addZombie(battle(), type, lane, 0), { x });
  return {
    run,
    state,
    battle,
    send,
    walk,
    play: (card, column = 0, lane = 2) => send('plant', { plant: card, lane, column }),
    stand: (type, column = 0, lane = 2) => addPlant(battle(), type, lane, column),
    call: (type) => addZombie(battle(), type, 2, 0),
    /** A zombie that stays where it is put. */
    post: (x, lane = 2, type = 'dummy') => Object.assign(walk(type, x, lane), { gait: 0 }),
    seconds: (seconds) => run.step(Math.round(seconds * 50)),
    heard,
    times: (type) => heard(type).map(({ seconds }) => seconds),
    standing: () => state.plants.map(({ type }) => type),
  };
}

export function smallRun(change?, setup = {}) {
  return staged(smallCatalog(change), setup);
}
