// The small lawn as a level of Wall-nut Bowling, or of I, Zombie.
import { document } from '../../../../content/small-content.fixture.ts';

const nut = (id, onHit, more = {}) => ({
  id,
  name: 'name',
  scene: 'model',
  weight: 1,
  onHit,
  damage: 200,
  speed: 4,
  radius: 0.35,
  ...more,
});

export function asBowling(documents) {
  documents.game.kinds.nut = ['bowling'];
  documents.levels.rows[0].mode = 'bowling';
  documents.bowling = document('lawn-defense/bowling', {
    columns: 3,
    plant: 'nut',
    firstWaveSeconds: 600,
    conveyor: { slots: 4, startsWith: 2, seconds: 2 },
    combos: [{ score: 0 }, { score: 100 }, { score: 1000, loot: 'mower' }],
    look: { boards: 'model', line: 'model', callout: 'model' },
    rows: [nut('plain', 'ricochet'), nut('hot', 'explode', { effect: 'model' }), nut('giant', 'plough')],
  });
}

/** `garden` lists plants as `[plant, lane, column]`. */
export function asIZombie(documents, garden: [string, number, number][] = []) {
  const { game, levels, waves, map, rules } = documents;
  const prices = { walker: 50, helmet: 75, vaulter: 75, reader: 75, shy: 100 };
  game.kinds['i-zombie'] = ['i-zombie'];
  levels.rows[0].mode = 'i-zombie';
  Object.assign(waves, { rows: [], pool: Object.keys(prices).map((zombie) => ({ zombie })) });
  rules.player.startingSun = 250;
  map.nodes.push(
    ...garden.map(([plant, lane, column]) => ({
      id: `plant-${lane}-${column}`,
      type: 'plant',
      plant,
      lane,
      column,
    })),
  );
  documents['i-zombie'] = document('lawn-defense/i-zombie', {
    firstColumn: 5,
    brainSeconds: 2,
    winLoot: 'prize',
    score: { plant: 10, brain: 100, sun: 1 },
    prices: Object.entries(prices).map(([zombie, sun]) => ({ zombie, sun })),
    bounties: [{ plant: 'flower', sun: 150 }],
    look: { brain: 'model', eaten: 'model', turf: 'model', line: 'model', callout: 'model' },
  });
}
