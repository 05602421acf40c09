import { length } from '../../../sim/portable-math.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Tower } from '../generated/types.ts';
import { addDose, addSlow } from './afflictions.ts';
import type { HexContent } from './content.ts';
import { dealDamage, healthLeft } from './damage.ts';
import { networkOf } from './energy-network.ts';
import type { HexEmit, Point } from './events.ts';
import { isWithin } from './grid.ts';
import type { HexState, Shot, Walker } from './state.ts';
import { atLevel, behaviourOf, statsOf } from './tower-stats.ts';

/** One shot as it left its tower. */
export interface Blow {
  /** An index into the ledger. */
  source: number;
  /** Signal decay and the poor-ore bonus together. They scale poison as they scale the hit. */
  strength: number;
}

/** The living enemies in a circle, furthest along the route first. */
export function enemiesWithin(
  content: HexContent,
  state: HexState,
  { x, y }: Point,
  radius: number,
  most = Infinity,
): Walker[] {
  const found: Walker[] = [];
  for (const walker of state.enemies) {
    if (!isWithin(walker.x - x, walker.y - y, radius) || healthLeft(content, walker) === 0) continue;
    if (found.push(walker) >= most) break;
  }
  return found;
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

/** The stats of the tower behind a blow: with its auras while it stands, and without once it has gone. */
function statsBehind(content: HexContent, state: HexState, { source }: Blow): Tower {
  const entry = state.ledger[source];
  if (!entry) throw new Error('A shot has no entry in the ledger.');
  const standing = networkOf(content, state).powered.find(
    ({ tower }) => tower.cell === entry.cell && tower.type === entry.type,
  );
  return standing?.stats ?? statsOf(content, entry);
}

function strike(
  content: HexContent,
  state: HexState,
  stats: Tower,
  { source, strength }: Blow,
  walker: Walker,
): void {
  dealDamage(content, state, walker, stats.damage * strength, stats.damageType, source);
  for (const behaviour of stats.behaviours) {
    if (behaviour.type === 'slow' && behaviour.seconds > 0) {
      const factor = atLevel(behaviour.factorByLevel, state.ledger[source]?.level ?? 1);
      addSlow(walker, { factor, secondsLeft: behaviour.seconds });
    } else if (behaviour.type === 'poison' && behaviour.seconds > 0) {
      const { stacks, damageType, seconds } = behaviour;
      const damagePerSecond = behaviour.damagePerSecond * strength;
      addDose(walker, { source, kind: stats.id, stacks, damagePerSecond, damageType, secondsLeft: seconds });
    }
  }
}

/** A blow arrives at a point. Its forks and bursts go off there even if its target has died. */
export function land(
  content: HexContent,
  state: HexState,
  stats: Tower,
  blow: Blow,
  at: Point,
  target: Walker | undefined,
  emit: HexEmit,
): void {
  if (target) {
    strike(content, state, stats, blow, target);
    emit({ type: 'hit', enemy: target.id, at });
  }
  for (const behaviour of stats.behaviours) {
    if (behaviour.type !== 'fork' && behaviour.type !== 'burst') continue;
    const { effect, radius, share } = behaviour;
    const others = enemiesWithin(content, state, at, radius).filter((walker) => walker !== target);
    if (behaviour.type === 'burst') emit({ type: 'area', effect, at, radius });
    for (const walker of behaviour.type === 'fork' ? others.slice(0, behaviour.count) : others) {
      strike(content, state, stats, { source: blow.source, strength: blow.strength * share }, walker);
      if (behaviour.type === 'fork') emit({ type: 'beam', effect, from: at, to: pointOf(walker) });
    }
  }
}

/** Says whether the shot is still in the air. */
function fly(content: HexContent, state: HexState, shot: Shot, emit: HexEmit): boolean {
  const target = state.enemies.find(({ id }) => id === shot.target);
  shot.targetX = target?.x ?? shot.targetX;
  shot.targetY = target?.y ?? shot.targetY;
  const stats = statsBehind(content, state, shot);
  const step = (behaviourOf(stats, 'shoot')?.speed ?? 0) * TICK_SECONDS;
  const gap = length(shot.targetX - shot.x, shot.targetY - shot.y);
  if (step > 0 && step < gap) {
    shot.x += ((shot.targetX - shot.x) * step) / gap;
    shot.y += ((shot.targetY - shot.y) * step) / gap;
    return true;
  }
  land(content, state, stats, shot, { x: shot.targetX, y: shot.targetY }, target, emit);
  return false;
}

export function flyShots(content: HexContent, state: HexState, emit: HexEmit): void {
  if (state.shots.length > 0) state.shots = state.shots.filter((shot) => fly(content, state, shot, emit));
}
