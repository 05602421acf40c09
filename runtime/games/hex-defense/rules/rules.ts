import type { Outcome, Refusal, Rules, Setup } from '../../../sim/game.ts';
import type { Command } from '../generated/types.ts';
import { absorb } from './absorb.ts';
import { boardOf } from './board.ts';
import { debugPlace, endBuild, placeDraft, removeWall, undo } from './building.ts';
import type { HexContent } from './content.ts';
import { craft } from './crafting.ts';
import { playerLevel } from './drafts.ts';
import { settleEnemies, walkEnemies } from './enemies.ts';
import { networkOf } from './energy-network.ts';
import type { HexEmit, HexEvent } from './events.ts';
import { fireTowers } from './firing.ts';
import { cellOf } from './grid.ts';
import { flyShots } from './impacts.ts';
import { downgrade, keep, merge } from './keeping.ts';
import { layoutOf } from './layout.ts';
import { newWall } from './plan.ts';
import { refuse } from './refusals.ts';
import type { HexState } from './state.ts';
import { relink, toggle } from './switching.ts';
import { towerMetrics } from './tower-metrics.ts';
import { endWave, groupsOf, spawnEnemies, startRound } from './waves.ts';

function start(content: HexContent, { level, seed, options }: Setup): HexState {
  const { walls, veins } = layoutOf(content, { level, seed });
  return {
    level,
    seed,
    phase: 'build',
    wave: Number(options.startingWave),
    health: content.rules.player.health,
    experience: 0,
    score: 0,
    ore: veins.map(({ ore }) => ore),
    plan: {
      towers: walls.map((cell) => newWall(content, cell)),
      pins: [],
      draftsPlaced: 0,
      keepsUsed: 0,
      picks: [],
    },
    undo: [],
    waveTicks: 0,
    spawned: [],
    enemies: [],
    shots: [],
    ledger: [],
    pastDamage: {},
    nextId: 1,
    totals: { kills: 0, leaks: 0, crafts: 0, oreSpent: 0 },
    beaten: false,
    godMode: false,
    usedDebug: false,
  };
}

/** A vein is dry when it holds no more than grows back in a wave. */
function refillDryVeins(content: HexContent, state: HexState): void {
  state.ore = layoutOf(content, state).veins.map(({ ore: full }, vein) => {
    const left = state.ore[vein] ?? 0;
    return left > content.rules.energy.regrowthPerWave ? left : full;
  });
  state.usedDebug = true;
}

function apply(content: HexContent, state: HexState, command: Command, emit: HexEmit): Refusal | undefined {
  if (state.phase === 'lost' || (state.phase === 'won') !== (command.type === 'go-endless'))
    return refuse('not-now');
  switch (command.type) {
    case 'place':
      return placeDraft(content, state, cellOf(command.hex), emit);
    case 'remove-wall':
      return removeWall(content, state, cellOf(command.hex));
    case 'end-build':
      return endBuild(content, state, emit);
    case 'keep':
      return keep(content, state, cellOf(command.hex), emit);
    case 'merge':
      return merge(content, state, command.hexes.map(cellOf), emit);
    case 'downgrade':
      return downgrade(content, state, cellOf(command.hex), emit);
    case 'undo':
      return undo(state);
    case 'craft':
      return craft(content, state, command.hexes.map(cellOf), emit);
    case 'toggle':
      return toggle(content, state, cellOf(command.hex));
    case 'relink':
      return relink(content, state, {
        anchor: cellOf(command.anchor),
        from: cellOf(command.from),
        to: cellOf(command.to),
      });
    case 'debug-place':
      return debugPlace(content, state, cellOf(command.hex), command.preset, emit);
    case 'go-endless':
      startRound(state);
      return undefined;
    case 'debug-refill':
      refillDryVeins(content, state);
      return undefined;
    case 'god-mode':
      state.godMode = !state.godMode;
      state.usedDebug = true;
      return undefined;
  }
}

function tick(content: HexContent, state: HexState, emit: HexEmit): void {
  if (state.phase !== 'wave') return;
  const { route } = boardOf(content, state);
  const network = networkOf(content, state);
  const moreToCome = spawnEnemies(content, state, groupsOf(content, state.level, state.wave));
  walkEnemies(content, state, route, network, emit);
  flyShots(content, state, emit);
  fireTowers(content, state, network, emit);
  settleEnemies(content, state, route, emit);
  if (state.health === 0) state.phase = 'lost';
  else if (!moreToCome && state.enemies.length === 0) endWave(content, state, emit);
}

function outcome(content: HexContent, state: HexState): Outcome | undefined {
  if (state.phase !== 'won' && state.phase !== 'lost') return undefined;
  const { wave, health, score, totals } = state;
  return {
    result: state.beaten ? 'won' : 'lost',
    score,
    ...(state.usedDebug && { unranked: true }),
    ...(state.beaten && state.phase === 'lost' && { overtime: true }),
    metrics: {
      wave,
      health,
      playerLevel: playerLevel(content, state.experience),
      routeLength: boardOf(content, state).route.cells.length - 1,
      ...totals,
      oreSpent: Math.round(totals.oreSpent),
      ...towerMetrics(content, state),
    },
  };
}

export const rules: Rules<HexContent, HexState, Command, HexEvent> = { start, apply, tick, outcome, absorb };
