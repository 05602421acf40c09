// A small Monster Block with round numbers, so that tuning the shipped content breaks no test of the rules.
import { expect } from 'vitest';
import { checkValues } from '../../content/check-folder.ts';
import { Run } from '../../sim/run.ts';
import { game } from './game.ts';

const document = (schema, body) => ({ $schema: `../../schemas/${schema}.schema.json`, version: 1, ...body });
const table = (schema, rows) => document(schema, { rows });

/** Its collider is 4 by 4. */
export const building = (id, x, z, more = {}) => ({
  id,
  type: 'building',
  position: [x, 0, z],
  width: 3.6,
  depth: 3.6,
  floors: 2,
  ...more,
});
export const car = (id, x, z) => ({ id, type: 'car', position: [x, 0, z] });
export const generator = (more = {}) => ({
  id: 'city',
  type: 'city-generator',
  colors: ['#111111', '#222222'],
  carColors: ['#333333'],
  startCarDistance: 2,
  ...more,
});

/** A building out of everyone's way, so that a round goes on when the others have fallen. */
export const bystander = building('zz', -25, -25);

/** A platform 60 wide. The monster starts in its middle, facing +Z, and is 2 wide, 1 to its nose and 2 to its tail. */
export function smallDocuments(nodes) {
  const isGenerated = nodes.some(({ type }) => type === 'city-generator');
  const ground = isGenerated
    ? []
    : [
        { id: 'table', type: 'platform', size: 60 },
        { id: 'start', type: 'spawn' },
      ];
  const character = { name: 'name', about: 'name', height: 4, scene: 'model', color: '#00ff00' };
  return {
    game: document('game', {
      title: 'name',
      tagline: 'name',
      kinds: {
        level: ['levels'],
        rules: ['rules'],
        character: ['characters'],
        footprint: ['footprints'],
        title: ['titles'],
        string: ['strings'],
      },
    }),
    strings: document('strings', {
      language: 'en',
      rows: ['name', ...game.strings].map((id) => ({ id, text: id })),
    }),
    levels: table('levels', [{ id: 'town', name: 'name', scene: 'map' }]),
    model: document('scene', { nodes: [] }),
    map: document('monster-block/scene', { nodes: [...structuredClone(nodes), ...ground] }),
    characters: table('monster-block/characters', [
      { id: 'lizard', ...character },
      { id: 'ball', ...character },
    ]),
    footprints: table('monster-block/footprints', [
      {
        id: 'lizard',
        source: '',
        outline: [
          [0.25, 0.25],
          [0.25, -0.25],
          [0, -0.5],
          [-0.25, -0.25],
          [-0.25, 0.25],
        ],
      },
      {
        id: 'ball',
        source: '',
        outline: [
          [0, 0.2],
          [0.2, 0],
          [0, -0.2],
          [-0.2, 0],
        ],
      },
    ]),
    titles: table('monster-block/titles', [
      { id: 'great', from: 1000, text: 'name' },
      { id: 'small', from: 0, text: 'name' },
    ]),
    rules: document('monster-block/rules', {
      round: { seconds: 45, countdownSeconds: 5 },
      monster: { speed: 10, turnSpeed: 900, stride: 2 },
      building: { floorHeight: 2, extraHealth: 1, base: 0.05, parapet: 0.1, awning: 0.5, gap: 0.1 },
      claw: { damage: 1, intervalSeconds: 0.42, reach: 1.5, arc: 140 },
      stomp: { damage: 3, radius: 5, cooldownSeconds: 7 },
      car: {
        reach: 3,
        liftSeconds: 0.22,
        throwRange: 14,
        throwArc: 80,
        flightSeconds: 0.4,
        damage: 4,
        blastRadius: 4,
      },
      score: { hit: 20, car: 75, destruction: 180, perHeight: 50, perSecondLeft: 100 },
      combo: { seconds: 3.5, perMultiplier: 2, highestMultiplier: 5 },
    }),
  };
}

export function checkSmall(nodes, change = () => {}) {
  const documents = smallDocuments(nodes);
  change(documents);
  const { problems, catalog } = checkValues(game.id, game, documents, []);
  return { problems, catalog, errors: problems.filter(({ severity }) => severity === 'error') };
}

export function smallCatalog(nodes, change) {
  const { errors, catalog } = checkSmall(nodes, change);
  expect(errors).toEqual([]);
  return catalog;
}

/** A run, with its events kept and its commands as verbs. */
export function play(nodes, change) {
  const run = new Run(game, smallCatalog(nodes, change), { seed: 'test' });
  const events = [];
  run.onEvent = (event) => events.push(event);
  return {
    run,
    state: run.state,
    monster: run.state.monster,
    events: (...types) => events.filter(({ type }) => types.includes(type)),
    healths: () => run.state.buildings.map(({ health }) => health),
    wait: (seconds) => run.step(Math.round(seconds * 50)),
    move: (x, z) => run.send({ type: 'move', x, z }),
    claw: (held = true) => run.send({ type: 'claw', held }),
    grab: () => run.send({ type: 'grab' }),
    stomp: () => run.send({ type: 'stomp' }),
    edit: (next, nextNodes = nodes) =>
      run.edit(
        smallCatalog(nextNodes, (documents) => {
          change?.(documents);
          next(documents);
        }),
      ),
  };
}
