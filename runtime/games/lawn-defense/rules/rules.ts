import type { Outcome, Refusal, Rules, Setup } from '../../../sim/game.ts';
import { createStream } from '../../../sim/random.ts';
import type { Command, Options } from '../generated/types.ts';
import { absorb } from './absorb.ts';
import { rollBalls } from './balls.ts';
import { battleOf } from './battle.ts';
import type { Battle } from './battle.ts';
import { burnOnLava } from './blasts.ts';
import { chooseCards, dealSuggestedCards } from './cards.ts';
import type { LawnContent } from './content.ts';
import { collect, dropLoot, sweepLoot, tickDrops } from './drops.ts';
import type { LawnEmit, LawnEvent } from './events.ts';
import { HOUSE_X, middleOf, MOWER_X } from './field.ts';
import { runMowers } from './mowers.ts';
import { addPlant, dig, playCard } from './planting.ts';
import { tickPlants } from './plants.ts';
import { refuse } from './refusals.ts';
import { flyShots } from './shots.ts';
import { count } from './state.ts';
import type { LawnState } from './state.ts';
import { sortTargets } from './targets.ts';
import { areWavesOver, tickWaves } from './waves.ts';
import { tickZombies } from './zombies.ts';

function emptyState({ level, seed }: Setup, { upgrades, unlocked }: Options): LawnState {
  return {
    level,
    seed,
    upgrades: { ...upgrades },
    unlocked: [...unlocked],
    phase: 'battle',
    tick: 0,
    sun: 0,
    score: 0,
    cards: [],
    plants: [],
    zombies: [],
    shots: [],
    lobs: [],
    lava: [],
    balls: [],
    mowers: [],
    graves: [],
    drops: [],
    wave: 0,
    waveSeconds: 0,
    nextWaveSeconds: 0,
    waveHealth: 0,
    warned: false,
    arrivals: [],
    laneLoads: [],
    skySeconds: 0,
    tally: { kills: 0, flags: 0, suns: 0, planted: 0, plantsLost: 0, mowersLeft: 0 },
    streams: {
      sky: createStream(seed, 'sky'),
      combat: createStream(seed, 'combat'),
      loot: createStream(seed, 'loot'),
      zombies: createStream(seed, 'zombies'),
    },
    nextId: 1,
  };
}

function start(content: LawnContent, setup: Setup): LawnState {
  // `completeSetup` has checked the options against their schema.
  const options = setup.options as unknown as Options;
  const state = emptyState(setup, options);
  const battle = battleOf(content, state);
  const { lawn, waves, rules, player } = battle;
  state.sun = Math.max(0, Math.round(player.startingSun)) + waves.extraSun;
  state.wave = Math.min(options.startingWave, waves.rows.length) - 1;
  state.nextWaveSeconds = rules.waves.firstSeconds + waves.extraSeconds;
  state.skySeconds = rules.sun.firstSeconds;
  state.laneLoads = lawn.ground.map(() => 0);
  state.mowers = lawn.ground.map((_, lane) => ({ lane, x: MOWER_X, status: 'parked' }));
  state.graves = lawn.graves.map(({ lane, column, zombie }) => ({ lane, column, zombie: zombie ?? null }));
  for (const { plant, lane, column } of lawn.plants) addPlant(battle, plant, lane, column);
  dealSuggestedCards(battle);
  return state;
}

function apply(
  content: LawnContent,
  state: LawnState,
  command: Command,
  emit: LawnEmit,
): Refusal | undefined {
  if (state.phase !== 'battle') return refuse('not-now');
  const battle = battleOf(content, state, emit);
  switch (command.type) {
    case 'choose':
      return chooseCards(battle, command.cards);
    case 'plant':
      return playCard(battle, command.plant, command.lane, command.column);
    case 'dig':
      return dig(battle, command.lane, command.column);
    case 'collect':
      return collect(battle, command);
  }
}

function win(battle: Battle): void {
  const { state, rules } = battle;
  state.phase = 'won';
  for (const { lane, x, status } of state.mowers) {
    if (status !== 'parked') continue;
    state.score += rules.score.mower;
    count(state, 'mowersLeft');
    dropLoot(battle, rules.mowers.loot, { x, y: middleOf(lane) });
  }
  sweepLoot(battle);
}

function tick(content: LawnContent, state: LawnState, emit: LawnEmit): void {
  if (state.phase !== 'battle') return;
  const battle = battleOf(content, state, emit);
  state.tick++;
  tickWaves(battle);
  sortTargets(battle);
  // Plants go first, so that a zombie which dies on this tick harms nothing on it.
  tickPlants(battle);
  flyShots(battle);
  burnOnLava(battle);
  runMowers(battle);
  tickZombies(battle);
  rollBalls(battle);
  tickDrops(battle);
  if (state.zombies.some(({ activity }) => activity === 'gone'))
    state.zombies = state.zombies.filter(({ activity }) => activity !== 'gone');
  const intruder = state.zombies.find(
    ({ x, lane }) => x <= HOUSE_X && state.mowers[lane]?.status !== 'parked',
  );
  if (intruder) {
    state.phase = 'lost';
    emit({ type: 'breached', lane: intruder.lane, id: intruder.id });
  } else if (areWavesOver(battle)) win(battle);
}

function outcome(_content: LawnContent, { phase, score, wave, tally }: LawnState): Outcome | undefined {
  if (phase === 'battle') return undefined;
  const counts = Object.entries(tally).map(([key, value]) => [key, Math.round(value)] as const);
  return { result: phase, score, metrics: { wave, ...Object.fromEntries(counts) } };
}

export const rules: Rules<LawnContent, LawnState, Command, LawnEvent> = {
  start,
  apply,
  tick,
  outcome,
  absorb,
};
