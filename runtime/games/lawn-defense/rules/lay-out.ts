import type { Battle } from './battle.ts';
import { MOWER_X } from './field.ts';
import { addPlant } from './planting.ts';

/** Clears the lawn and sets it up for its first wave. Cards, score and the tally stay. */
export function layOut(battle: Battle): void {
  const { state, lawn, waves, rules, player } = battle;
  state.plants = [];
  state.zombies = [];
  state.shots = [];
  state.lobs = [];
  state.lava = [];
  state.balls = [];
  delete state.rakes;
  state.drops = [];
  state.arrivals = [];
  state.sun = Math.max(0, Math.round(player.startingSun)) + waves.extraSun;
  state.wave = state.waveSeconds = state.waveHealth = 0;
  state.warned = false;
  state.nextWaveSeconds = rules.waves.firstSeconds + waves.extraSeconds;
  state.skySeconds = rules.sun.firstSeconds;
  state.laneLoads = lawn.ground.map(() => 0);
  state.mowers = lawn.ground.map((_, lane) => ({ lane, x: MOWER_X, status: 'parked' }));
  state.graves = lawn.graves.map(({ lane, column, zombie }) => ({ lane, column, zombie: zombie ?? null }));
  for (const { plant, lane, column } of lawn.plants) addPlant(battle, plant, lane, column);
}
