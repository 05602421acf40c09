// Zomboss and Boss Rush: each wave is a round, which comes only once the last is beaten.
import type { BossFight } from '../../generated/types.ts';
import type { Battle } from '../battle.ts';
import type { LawnContent } from '../content.ts';
import { dropSun } from '../drops.ts';
import { COLUMNS } from '../field.ts';
import type { Mode } from './mode.ts';

/** A level that has no row is played as the campaign is. */
export function fightOf({ catalog }: LawnContent, level: string): BossFight | undefined {
  return [...catalog.rows('boss-fight', 'lawn-defense/boss-fights').values()].find(
    (fight) => fight.level === level,
  );
}

export function isRoundOn({ state }: Battle): boolean {
  return state.zombies.length + state.arrivals.length > 0;
}

export function roundsBeaten(battle: Battle): number {
  return battle.state.wave - Number(isRoundOn(battle));
}

export const bossFight: Mode = {
  zombie(content, { level }, zombie) {
    const loot = zombie.behaviours.some(({ type }) => type === 'boss') && fightOf(content, level)?.loot;
    return loot ? { ...zombie, loot } : zombie;
  },
  tick(battle) {
    const { content, state, waves } = battle;
    const fight = fightOf(content, state.level);
    if (!fight || state.waveHealth === 0 || state.wave >= waves.rows.length) return;
    state.nextWaveSeconds = fight.restSeconds;
    if (isRoundOn(battle)) return;
    // With no wave to measure against, the rest is not cut short.
    state.waveSeconds = state.waveHealth = 0;
    battle.emit({ type: 'round-beaten', round: state.wave });
    if (fight.sun > 0) dropSun(battle, fight.sun, { x: COLUMNS / 2, y: battle.laneCount / 2 });
  },
  metrics: (battle) => ({ rounds: roundsBeaten(battle), fightSeconds: Math.round(battle.secondsSince(0)) }),
};
