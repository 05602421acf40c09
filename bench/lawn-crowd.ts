import { game } from '../runtime/games/lawn-defense/game.ts';
import { addZombie } from '../runtime/games/lawn-defense/rules/arrivals.ts';
import { battleOf } from '../runtime/games/lawn-defense/rules/battle.ts';
import type { Battle } from '../runtime/games/lawn-defense/rules/battle.ts';
import { addPlant } from '../runtime/games/lawn-defense/rules/planting.ts';
import { Run } from '../runtime/sim/run.ts';
import { TICKS_PER_SECOND } from '../runtime/sim/time.ts';
import type { Row } from './row.ts';
import { shipped } from './shipped.ts';
import { speedRow } from './simulation.ts';

/** Each of the five lanes, from the house. */
const LANE = ['sunflower', 'melon-pult', 'repeater', 'repeater', 'snow-pea', 'wall-nut'];
const HORDE = ['basic', 'cone', 'bucket', 'newspaper', 'pole-vaulter', 'football', 'cone'];
const ZOMBIES = 50;
const ROUNDS = 30;
const ROUND_SECONDS = 120;
/** PvZ-Emulator's figure, in times real time. */
const PEER = 570;

/** Replaces whatever has fallen on either side, so that every tick is a crowded one. */
function refill(battle: Battle): void {
  const { state, laneCount } = battle;
  while (state.zombies.length < ZOMBIES)
    addZombie(battle, HORDE[state.nextId % HORDE.length] ?? '', state.nextId % laneCount, 0).x = 9;
  if (state.plants.length === LANE.length * laneCount) return;
  for (let lane = 0; lane < laneCount; lane++)
    for (const [column, type] of LANE.entries())
      if (!battle.plantAt(lane, column)) addPlant(battle, type, lane, column);
}

export async function lawnCrowd(): Promise<Row> {
  const { catalog } = await shipped(game.id);
  const ticks = ROUND_SECONDS * TICKS_PER_SECOND;
  const row = speedRow('sim-lawn-crowded', 1200, () => {
    for (let seed = 1; seed <= ROUNDS; seed++) {
      const run = new Run(game, catalog, { seed: String(seed), level: '1-5' });
      run.step(ticks, { act: (content, state) => refill(battleOf(content, state)) });
      if (run.tick < ticks) throw new Error(`The crowded lawn fell on seed ${seed}.`);
    }
    return ROUNDS * ticks;
  });
  return { ...row, peer: PEER, ratio: row.ours / PEER, peerName: 'PvZ-Emulator (C++, quoted)' };
}
