import { createStream, nextBetween, nextFloat, pickWeighted } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import { countDown, isDue, TICK_SECONDS, TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Wave } from '../generated/types.ts';
import { addZombie, chooseLane, lanesFor } from './arrivals.ts';
import type { Battle } from './battle.ts';
import type { LawnContent } from './content.ts';
import { begin, healthLeft } from './damage.ts';
import { middleOf } from './field.ts';
import { fullHealth } from './kits.ts';
import { count } from './state.ts';
import type { LawnState } from './state.ts';

/** The types that a level announces: all but its secret one. */
export function zombiesComing(battle: Battle): string[] {
  const { waves, rules, lawn, content } = battle;
  const coming = new Set([
    ...waves.rows.flatMap(({ flag, groups }) => [
      ...(flag ? [rules.waves.flagZombie] : []),
      ...groups.map(({ zombie }) => zombie),
    ]),
    ...waves.pool.filter(({ weight }) => weight > 0).map(({ zombie }) => zombie),
    ...lawn.graves.map(({ zombie }) => zombie ?? rules.waves.graveZombie),
  ]);
  for (const type of coming) {
    const attacks = battle.zombie(type).does.boss?.phases.flatMap((phase) => phase.attacks) ?? [];
    for (const attack of attacks)
      if (attack.type === 'summon') for (const zombie of attack.zombies) coming.add(zombie);
  }
  return [...content.zombies.keys()].filter((type) => coming.has(type));
}

function drawFromPool(battle: Battle, points: number, stream: Stream): string[] {
  const drawn: string[] = [];
  const open = battle.waves.pool.filter(
    ({ zombie, fromWave }) =>
      fromWave <= battle.state.wave && lanesFor(battle.lawn, battle.zombie(zombie)).length > 0,
  );
  for (let left = points; ;) {
    const entry = pickWeighted(
      stream,
      open.filter(({ zombie }) => battle.zombie(zombie).points <= left),
    );
    if (!entry) return drawn;
    drawn.push(entry.zombie);
    left -= battle.zombie(entry.zombie).points;
  }
}

function openGraves(battle: Battle): void {
  const { state, rules } = battle;
  for (const { zombie, lane, column } of state.graves) {
    const walker = addZombie(battle, zombie ?? rules.waves.graveZombie, lane, state.wave);
    if (walker.activity !== 'walk') continue;
    walker.x = middleOf(column);
    begin(walker, 'rise');
    battle.emit({ type: 'rose', zombie: walker.type, id: walker.id });
  }
}

function startWave(battle: Battle, { flag, points, groups }: Wave): void {
  const { state, waves } = battle;
  const rules = battle.rules.waves;
  const wave = ++state.wave;
  const last = wave >= waves.rows.length;
  // A stream for each wave: whatever the player does, and whatever an earlier wave holds, the same zombies come.
  const stream = createStream(state.seed, 'wave', wave);
  const send = (zombie: string, seconds: number, lane = chooseLane(battle, zombie, stream)): void => {
    if (lane === undefined) return;
    state.laneLoads[lane] = (state.laneLoads[lane] ?? 0) + 1;
    state.waveHealth += fullHealth(battle.zombie(zombie));
    state.arrivals.push({ zombie, lane, wave, dueAt: state.tick + Math.round(seconds * TICKS_PER_SECOND) });
  };
  state.nextWaveSeconds += nextBetween(stream, rules.leastSeconds, rules.mostSeconds);
  state.waveSeconds = state.waveHealth = 0;
  state.warned = false;
  battle.emit({ type: 'wave-started', wave, flag, last });
  if (flag) {
    state.score += battle.rules.score.flag;
    count(state, 'flags');
    send(rules.flagZombie, 0);
  }
  for (const { zombie, count: size, lane, delaySeconds, spacingSeconds } of groups)
    for (let index = 0; index < size; index++) send(zombie, delaySeconds + index * spacingSeconds, lane);
  for (const [index, zombie] of drawFromPool(battle, points, stream).entries())
    send(zombie, index === 0 && !flag ? 0 : nextBetween(stream, 0, rules.spreadSeconds));
  if (waves.secret?.wave === wave && nextFloat(stream) < waves.secret.chance) send(waves.secret.zombie, 0);
  if (last) openGraves(battle);
}

function isMostlyDead(battle: Battle): boolean {
  const { state, rules } = battle;
  if (state.waveHealth === 0 || state.waveSeconds < rules.waves.shortestSeconds || state.arrivals.length > 0)
    return false;
  let left = 0;
  for (const walker of state.zombies)
    if (walker.wave === state.wave) left += healthLeft(battle.zombie(walker.type), walker);
  return left <= state.waveHealth * rules.waves.hurryBelow;
}

function awaitWave(battle: Battle, next: Wave): void {
  const { state, waves } = battle;
  const { hurrySeconds, warningSeconds } = battle.rules.waves;
  state.waveSeconds += TICK_SECONDS;
  state.nextWaveSeconds = countDown(state.nextWaveSeconds);
  const hurried = next.flag ? Math.max(hurrySeconds, warningSeconds) : hurrySeconds;
  if (state.nextWaveSeconds > hurried && isMostlyDead(battle)) state.nextWaveSeconds = hurried;
  if (next.flag && !state.warned && state.nextWaveSeconds <= warningSeconds) {
    state.warned = true;
    battle.emit({ type: 'flag-warning', last: next === waves.rows.at(-1) });
  }
  if (isDue(state.nextWaveSeconds)) startWave(battle, next);
}

export function tickWaves(battle: Battle): void {
  const { state } = battle;
  const next = battle.waves.rows[state.wave];
  if (next) awaitWave(battle, next);
  if (!state.arrivals.some(({ dueAt }) => dueAt <= state.tick)) return;
  for (const { zombie, lane, wave, dueAt } of state.arrivals)
    if (dueAt <= state.tick) addZombie(battle, zombie, lane, wave);
  state.arrivals = state.arrivals.filter(({ dueAt }) => dueAt > state.tick);
}

export function areWavesOver({ state, waves }: Battle): boolean {
  return state.wave >= waves.rows.length && state.arrivals.length === 0 && state.zombies.length === 0;
}

/** Whether a wave has come, or is no further off than a flag's warning. */
export function isWaveAtHand({ rules }: LawnContent, state: LawnState, wave: number): boolean {
  return (
    state.wave >= wave || (state.wave === wave - 1 && state.nextWaveSeconds <= rules.waves.warningSeconds)
  );
}
