import { didYouMean, quote } from '../../../content/wording.ts';
import type { Outcome, Refusal, Rules, Setup } from '../../../sim/game.ts';
import { length } from '../../../sim/portable-math.ts';
import { BadSetup } from '../../../sim/setup.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Command } from '../generated/types.ts';
import { absorb } from './absorb.ts';
import { coolStomp, setClaw, stomp, swingClaw } from './attacks.ts';
import { grabOrThrow, moveCars } from './cars.ts';
import { runClock, secondsLeft } from './clock.ts';
import type { MonsterContent } from './content.ts';
import type { MonsterEmit, MonsterEvent } from './events.ts';
import { layoutOf } from './layout.ts';
import { mark } from './marking.ts';
import { refuse } from './refusals.ts';
import { ageCombo, endRound, multiplier } from './scoring.ts';
import { LONG_AGO } from './state.ts';
import type { MonsterState } from './state.ts';
import { walk } from './walking.ts';

function chosenCharacter({ characters }: MonsterContent, { options }: Setup): string {
  const [first = ''] = characters.keys();
  const id = typeof options.character === 'string' ? options.character : first;
  if (characters.has(id)) return id;
  throw new BadSetup(`monster-block has no character ${quote(id)}.${didYouMean(id, characters.keys())}`);
}

function start(content: MonsterContent, setup: Setup): MonsterState {
  const { spawn, buildings, cars } = layoutOf(content, setup);
  const pose = { x: spawn.x, z: spawn.z, heading: spawn.yaw };
  const state: MonsterState = {
    level: setup.level,
    seed: setup.seed,
    character: chosenCharacter(content, setup),
    phase: 'playing',
    ticks: 0,
    secondsLeft: secondsLeft(content.rules, 0),
    monster: { ...pose, before: pose, move: { x: 0, z: 0 }, speed: 0, walked: 0 },
    claw: { held: false, pressed: false, cooldownSeconds: 0, secondsSince: LONG_AGO },
    stomp: { cooldownSeconds: 0, secondsSince: LONG_AGO },
    buildings: buildings.map(({ health }) => ({ health, secondsSinceHit: LONG_AGO })),
    cars: cars.map(() => ({ state: 'parked' })),
    marked: undefined,
    markedInReach: false,
    carInReach: undefined,
    heldCar: undefined,
    score: 0,
    combo: 0,
    comboSecondsLeft: 0,
    bestCombo: 0,
    destroyed: 0,
    blows: { claw: { count: 0, damage: 0 }, stomp: { count: 0, damage: 0 }, car: { count: 0, damage: 0 } },
  };
  mark(content, state);
  return state;
}

function apply(
  content: MonsterContent,
  state: MonsterState,
  command: Command,
  emit: MonsterEmit,
): Refusal | undefined {
  if (state.phase !== 'playing' || state.secondsLeft === 0) return refuse('round-over');
  switch (command.type) {
    case 'move': {
      const size = Math.max(1, length(command.x, command.z));
      state.monster.move = { x: command.x / size, z: command.z / size };
      return undefined;
    }
    case 'claw':
      setClaw(state, command.held);
      return undefined;
    case 'grab':
    case 'stomp': {
      const refusal = (command.type === 'grab' ? grabOrThrow : stomp)(content, state, emit);
      if (!refusal) mark(content, state);
      return refusal;
    }
  }
}

function tick(content: MonsterContent, state: MonsterState, emit: MonsterEmit): void {
  if (state.phase !== 'playing') return;
  // An edit that cuts the round short ends it before anything more can score.
  if (state.secondsLeft > 0) play(content, state, emit);
  if (state.phase === 'playing' && state.secondsLeft === 0) endRound(content, state, 'time-up', emit);
}

function play(content: MonsterContent, state: MonsterState, emit: MonsterEmit): void {
  runClock(content.rules, state, emit);
  ageCombo(state, emit);
  coolStomp(state, emit);
  for (const building of state.buildings) building.secondsSinceHit += TICK_SECONDS;
  walk(content, state, emit);
  moveCars(content, state, emit);
  if (state.phase !== 'playing') return;
  mark(content, state);
  const { destroyed } = state;
  swingClaw(content, state, emit);
  if (state.destroyed > destroyed) mark(content, state);
}

function outcome({ rules }: MonsterContent, state: MonsterState): Outcome | undefined {
  if (state.phase === 'playing') return undefined;
  const { score, destroyed, bestCombo } = state;
  const byBlow = Object.entries(state.blows).flatMap(([blow, { count, damage }]) => [
    [`damage.${blow}`, damage] as const,
    [`picks.${blow}`, count] as const,
  ]);
  return {
    result: state.phase === 'cleared' ? 'won' : 'lost',
    score,
    metrics: {
      destroyed,
      bestCombo,
      bestMultiplier: multiplier(rules, bestCombo),
      ...Object.fromEntries(byBlow),
    },
  };
}

export const rules: Rules<MonsterContent, MonsterState, Command, MonsterEvent> = {
  start,
  apply,
  tick,
  outcome,
  absorb,
};
