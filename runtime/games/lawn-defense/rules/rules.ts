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
import { collect, sweepLoot, tickDrops } from './drops.ts';
import type { LawnEmit, LawnEvent } from './events.ts';
import { HOUSE_X } from './field.ts';
import { layOut } from './lay-out.ts';
import type { Commands } from './modes/mode.ts';
import { payMowers, runMowers } from './mowers.ts';
import { dig, playCard } from './planting.ts';
import { tickPlants } from './plants.ts';
import { tickRakes } from './rakes.ts';
import { refuse } from './refusals.ts';
import { flyShots } from './shots.ts';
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
  layOut(battle);
  state.wave = Math.max(0, Math.min(options.startingWave, battle.waves.rows.length) - 1);
  dealSuggestedCards(battle);
  battle.mode.start?.(battle);
  return state;
}

const COMMANDS: Commands = {
  choose: (battle, { cards }) => chooseCards(battle, cards),
  plant: (battle, { plant, lane, column }) => playCard(battle, plant, lane, column),
  dig: (battle, { lane, column }) => dig(battle, lane, column),
  collect,
};

type Handler = (battle: Battle, command: Command) => Refusal | undefined;

function apply(
  content: LawnContent,
  state: LawnState,
  command: Command,
  emit: LawnEmit,
): Refusal | undefined {
  if (state.phase !== 'battle') return refuse('not-now');
  const battle = battleOf(content, state, emit);
  const { mode } = battle;
  const usual = mode.isWaiting?.(battle) ? undefined : COMMANDS[command.type];
  // Each handler is filed under the type of command that it takes.
  const handle = (mode.commands?.[command.type] ?? usual) as Handler | undefined;
  return handle ? handle(battle, command) : refuse('not-now');
}

function win(battle: Battle): void {
  battle.state.phase = 'won';
  payMowers(battle);
  sweepLoot(battle);
}

function judge(battle: Battle): void {
  const { state, mode } = battle;
  const intruder = state.zombies.find(
    ({ x, lane }) => x <= HOUSE_X && state.mowers[lane]?.status !== 'parked',
  );
  if (intruder && mode.guardsHouse !== false) {
    state.phase = 'lost';
    return battle.emit({ type: 'breached', lane: intruder.lane, id: intruder.id });
  }
  const result = mode.result ? mode.result(battle) : areWavesOver(battle) && 'won';
  if (result === 'won') win(battle);
  else if (result === 'lost') state.phase = 'lost';
}

function tick(content: LawnContent, state: LawnState, emit: LawnEmit): void {
  if (state.phase !== 'battle') return;
  const battle = battleOf(content, state, emit);
  if (battle.mode.isWaiting?.(battle)) return;
  state.tick++;
  tickWaves(battle);
  sortTargets(battle);
  // Plants go first, so that a zombie which dies on this tick harms nothing on it.
  tickPlants(battle);
  flyShots(battle);
  burnOnLava(battle);
  runMowers(battle);
  tickRakes(battle);
  tickZombies(battle);
  rollBalls(battle);
  tickDrops(battle);
  if (state.zombies.some(({ activity }) => activity === 'gone'))
    state.zombies = state.zombies.filter(({ activity }) => activity !== 'gone');
  battle.mode.tick?.(battle);
  judge(battle);
}

/** So far, if the run has not ended. */
export function metricsOf(content: LawnContent, state: LawnState): Outcome['metrics'] {
  const battle = battleOf(content, state);
  const counts = Object.entries(state.tally).map(([key, value]) => [key, Math.round(value)] as const);
  return { wave: state.wave, ...Object.fromEntries(counts), ...battle.mode.metrics?.(battle) };
}

function outcome(content: LawnContent, state: LawnState): Outcome | undefined {
  const { phase, score } = state;
  return phase === 'battle' ? undefined : { result: phase, score, metrics: metricsOf(content, state) };
}

export function bookmark(content: LawnContent, state: LawnState): Record<string, number> | undefined {
  const battle = battleOf(content, state);
  return state.phase === 'battle' ? battle.mode.bookmark?.(battle) : undefined;
}

export const rules: Rules<LawnContent, LawnState, Command, LawnEvent> = {
  start,
  apply,
  tick,
  outcome,
  absorb,
};
