import { countDown, isDue } from '../../../sim/time.ts';
import type { RulesDocument } from '../generated/types.ts';
import type { MonsterContent } from './content.ts';
import type { Blow, MonsterEmit } from './events.ts';
import { distanceToBox } from './geometry.ts';
import type { Point } from './geometry.ts';
import { layoutOf } from './layout.ts';
import type { Building } from './layout.ts';
import { isStanding } from './state.ts';
import type { MonsterState } from './state.ts';

export function multiplier(rules: RulesDocument, combo: number): number {
  return Math.min(rules.combo.highestMultiplier, 1 + Math.floor(combo / rules.combo.perMultiplier));
}

/** Before the multiplier. */
export function destructionPoints({ score }: RulesDocument, { height }: Pick<Building, 'height'>): number {
  return Math.round(score.destruction + height * score.perHeight);
}

/** The standing buildings that a stomp or a blast at this point reaches, in order of id. */
export function buildingsWithin(
  content: MonsterContent,
  state: MonsterState,
  at: Point,
  radius: number,
): number[] {
  return layoutOf(content, state).buildings.flatMap(({ collider }, index) =>
    isStanding(state, index) && distanceToBox(collider, at) <= radius ? [index] : [],
  );
}

function collapse(
  { rules }: MonsterContent,
  state: MonsterState,
  index: number,
  building: Building,
  emit: MonsterEmit,
): void {
  const before = multiplier(rules, state.combo);
  // The combo rises first, so the building that reaches a new multiplier is paid at it.
  state.combo += 1;
  state.comboSecondsLeft = rules.combo.seconds;
  state.bestCombo = Math.max(state.bestCombo, state.combo);
  state.destroyed += 1;
  const now = multiplier(rules, state.combo);
  const points = destructionPoints(rules, building) * now;
  state.score += points;
  emit({ type: 'collapse', building: index, points, combo: state.combo, multiplier: now });
  if (now > before) emit({ type: 'multiplier', multiplier: now });
}

/** Deals one blow to standing buildings. All its hits are scored before any of them falls. */
export function strike(
  content: MonsterContent,
  state: MonsterState,
  by: Blow,
  targets: readonly number[],
  emit: MonsterEmit,
): void {
  const { rules } = content;
  const { damage } = rules[by];
  state.blows[by].count += 1;
  if (damage === 0 || targets.length === 0) return;
  const points = rules.score.hit * multiplier(rules, state.combo);
  for (const [index, building] of state.buildings.entries()) {
    if (!targets.includes(index)) continue;
    state.blows[by].damage += Math.min(damage, building.health);
    building.health = Math.max(0, building.health - damage);
    building.secondsSinceHit = 0;
    state.score += points;
    emit({ type: 'hit', building: index, points, by });
  }
  for (const [index, building] of layoutOf(content, state).buildings.entries()) {
    if (targets.includes(index) && !isStanding(state, index)) collapse(content, state, index, building, emit);
  }
  if (state.destroyed === state.buildings.length) endRound(content, state, 'cleared', emit);
}

/** The combo lapses on the tick after its time runs out, so that a building which falls on the dot still counts. */
export function ageCombo(state: MonsterState, emit: MonsterEmit): void {
  if (state.combo > 0 && isDue(state.comboSecondsLeft)) {
    emit({ type: 'combo-lost', combo: state.combo });
    state.combo = 0;
  }
  state.comboSecondsLeft = Math.max(0, countDown(state.comboSecondsLeft));
}

export function endRound(
  { rules }: MonsterContent,
  state: MonsterState,
  phase: 'cleared' | 'time-up',
  emit: MonsterEmit,
): void {
  const cleared = phase === 'cleared';
  const bonus = cleared ? Math.ceil(state.secondsLeft) * rules.score.perSecondLeft : 0;
  const { monster } = state;
  state.phase = phase;
  state.score += bonus;
  state.marked = state.carInReach = undefined;
  state.markedInReach = false;
  monster.before = { x: monster.x, z: monster.z, heading: monster.heading };
  monster.speed = 0;
  emit({ type: 'end', cleared, bonus });
}
