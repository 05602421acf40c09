import { rowOf } from '../../../content/catalog.ts';
import { power } from '../../../sim/portable-math.ts';
import { isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { Wave, WaveGroup } from '../generated/types.ts';
import type { HexContent } from './content.ts';
import type { HexEmit } from './events.ts';
import { ORIGIN, xOf, yOf } from './grid.ts';
import { layoutOf } from './layout.ts';
import { draftsOf, newWall, replaced } from './plan.ts';
import type { HexState } from './state.ts';
import { damageByType } from './tower-metrics.ts';

/** Endless health stops growing here, short of what a number can hold. */
const MOST_GROWTH = 1e100;

/** Every tick asks for these. */
const listed = new WeakMap<HexContent, { level: string; waves: Wave[] }>();

export function listedWaves(content: HexContent, level: string): Wave[] {
  const known = listed.get(content);
  if (known?.level === level) return known.waves;
  const { rows } = content.catalog.document(rowOf(content.levels, level).waves ?? '', 'hex-defense/waves');
  listed.set(content, { level, waves: rows });
  return rows;
}

/** Past the last listed wave, the final ones come round again with ever more health. */
export function groupsOf(content: HexContent, level: string, wave: number): WaveGroup[] {
  const waves = listedWaves(content, level);
  if (wave <= waves.length) return waves[wave - 1]?.groups ?? [];
  const { repeatLast, healthPerWave } = content.rules.endless;
  const cycle = Math.min(repeatLast, waves.length);
  const wavesSince = Math.ceil((wave - waves.length) / cycle) * cycle;
  const growth = Math.min(MOST_GROWTH, power(healthPerWave, wavesSince));
  return groupsOf(content, level, wave - wavesSince).map((group) => ({
    ...group,
    health: group.health * growth,
  }));
}

export function startWave(content: HexContent, state: HexState, emit: HexEmit): void {
  const unkept = draftsOf(state).map(({ cell }) => cell);
  const { towers, pins } = replaced(
    state.plan,
    unkept,
    unkept.map((cell) => newWall(content, cell)),
  );
  state.plan = { ...state.plan, pins, towers: towers.map((tower) => ({ ...tower, cooldownSeconds: 0 })) };
  state.phase = 'wave';
  state.undo = [];
  state.waveTicks = 0;
  state.spawned = [];
  state.pastDamage = damageByType(content, state);
  state.ledger = [];
  const boss = groupsOf(content, state.level, state.wave).some(
    ({ enemy }) => rowOf(content.enemies, enemy).boss,
  );
  emit({ type: 'wave-started', wave: state.wave, boss });
}

/** Lets in every enemy that is due, and says whether any are still to come. */
export function spawnEnemies(content: HexContent, state: HexState, groups: readonly WaveGroup[]): boolean {
  const seconds = state.waveTicks++ * TICK_SECONDS;
  let moreToCome = false;
  for (const [index, { enemy, count, delaySeconds, spacingSeconds, health }] of groups.entries()) {
    let spawned = state.spawned[index] ?? 0;
    for (; spawned < count && isDue(delaySeconds + spawned * spacingSeconds - seconds); spawned++) {
      const entry = layoutOf(content, state).waypoints[0] ?? ORIGIN;
      state.enemies.push({
        id: state.nextId++,
        type: enemy,
        damageTaken: 0,
        healthScale: health,
        distance: 0,
        leg: 1,
        x: xOf(entry),
        y: yOf(entry),
        slows: [],
        doses: [],
      });
    }
    state.spawned[index] = spawned;
    moreToCome ||= spawned < count;
  }
  return moreToCome;
}

export function endWave(content: HexContent, state: HexState, emit: HexEmit): void {
  emit({ type: 'wave-ended', wave: state.wave });
  const { regrowthPerWave } = content.rules.energy;
  state.ore = layoutOf(content, state).veins.map(({ ore }, vein) =>
    Math.min(ore, (state.ore[vein] ?? 0) + regrowthPerWave),
  );
  state.shots = [];
  if (!state.beaten && state.wave >= listedWaves(content, state.level).length) {
    state.beaten = true;
    state.phase = 'won';
  } else {
    startRound(state);
  }
}

export function startRound(state: HexState): void {
  state.wave++;
  state.phase = 'build';
  state.plan = { ...state.plan, draftsPlaced: 0, keepsUsed: 0 };
}
