// Flag after flag on one lawn. The level's waves are the opening; after them its last flag comes again and again, harder.
import { power } from '../../../../sim/portable-math.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { SurvivalDocument, Wave, WavesDocument } from '../../generated/types.ts';
import type { Battle } from '../battle.ts';
import { chooseCards } from '../cards.ts';
import { wavesOf } from '../content.ts';
import type { LawnContent } from '../content.ts';
import { dropLoot, sweepLoot } from '../drops.ts';
import { COLUMNS } from '../field.ts';
import { toughened } from '../kits.ts';
import type { LawnState } from '../state.ts';
import { areWavesOver } from '../waves.ts';
import type { Mode } from './mode.ts';

export interface SurvivalState {
  type: 'survival';
  /** How many are held. */
  flags: number;
  /** The tick on which the break after a flag begins, until the player ends it. */
  breakAt: number | null;
}

function survivalOf({ catalog }: LawnContent): SurvivalDocument {
  return catalog.document(catalog.nameOf('survival'), 'lawn-defense/survival');
}

export function flagsHeld({ mode }: LawnState): number {
  return mode?.type === 'survival' ? mode.flags : 0;
}

/** The level's own waves, cut after each flag. */
function openingOf(content: LawnContent, level: string): Wave[][] {
  const { rows } = wavesOf(content, level);
  const ends = rows.flatMap(({ flag }, index) => (flag || index === rows.length - 1 ? index + 1 : []));
  return ends.map((end, index) => rows.slice(ends[index - 1] ?? 0, end));
}

/** The waves that lead up to a flag, counted from 0, with that flag's own. */
export function wavesOfFlag(content: LawnContent, level: string, flag: number): Wave[] {
  const opening = openingOf(content, level);
  const { crowdFactor, mostPoints } = survivalOf(content);
  const factor = power(crowdFactor, Math.max(0, flag + 1 - opening.length));
  return (
    opening[flag] ??
    (opening.at(-1) ?? []).map((wave) => ({
      ...wave,
      points: Math.min(mostPoints, Math.round(wave.points * factor)),
    }))
  );
}

/** The factor on the health of zombies and their armour. */
export function toughness(content: LawnContent, state: LawnState): number {
  const repeats = flagsHeld(state) + 1 - openingOf(content, state.level).length;
  return power(survivalOf(content).healthFactor, Math.max(0, repeats));
}

function wavesSoFar(content: LawnContent, state: LawnState): WavesDocument {
  const written = wavesOf(content, state.level);
  const flags = Array.from({ length: flagsHeld(state) + 1 }, (_, flag) =>
    wavesOfFlag(content, state.level, flag),
  );
  const rows = flags.flat();
  return { ...written, rows, pool: written.pool.filter(({ fromWave }) => fromWave <= rows.length) };
}

/** The loot table that a flag pays, counted from 1. */
function prizeOf(content: LawnContent, flag: number): string | undefined {
  return survivalOf(content).prizes.findLast(({ fromFlag }) => fromFlag <= flag)?.loot;
}

function holdFlag(battle: Battle, survival: SurvivalState): void {
  const { content, state } = battle;
  const { cheerSeconds, nextSeconds, score } = survivalOf(content);
  const prize = prizeOf(content, ++survival.flags);
  survival.breakAt = state.tick + Math.round(cheerSeconds * TICKS_PER_SECOND);
  state.score += score;
  state.nextWaveSeconds = cheerSeconds + nextSeconds;
  // With no wave to measure against, the next one is not hurried.
  state.waveSeconds = state.waveHealth = 0;
  battle.emit({ type: 'flag-held', flags: survival.flags });
  if (prize !== undefined) dropLoot(battle, prize, { x: COLUMNS / 2, y: battle.laneCount / 2 });
  battle.reread();
}

function isWaiting({ state: { mode, tick } }: Battle): boolean {
  return mode?.type === 'survival' && mode.breakAt !== null && tick >= mode.breakAt;
}

export const survival: Mode = {
  waves: wavesSoFar,
  zombie: (content, state, zombie) => toughened(zombie, toughness(content, state)),
  start({ state }) {
    state.mode = { type: 'survival', flags: 0, breakAt: null };
  },
  commands: {
    choose(battle, { cards }) {
      const refusal = chooseCards(battle, cards);
      if (!refusal && battle.state.mode?.type === 'survival') battle.state.mode.breakAt = null;
      return refusal;
    },
  },
  isWaiting,
  tick(battle) {
    const { mode } = battle.state;
    if (mode?.type === 'survival' && areWavesOver(battle)) holdFlag(battle, mode);
    if (isWaiting(battle)) sweepLoot(battle);
  },
  result: () => undefined,
  metrics: ({ state }) => ({ flags: flagsHeld(state) }),
  // The run that waits behind the menus is dealt its cards, and must not take the place of the one just left.
  bookmark: ({ state }) => (state.tick > 0 ? { flags: flagsHeld(state), wave: state.wave } : undefined),
};
