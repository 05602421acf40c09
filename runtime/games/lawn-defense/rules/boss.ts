import { pick, shuffled } from '../../../sim/random.ts';
import { countDown, isDue } from '../../../sim/time.ts';
import type { BossAttack, BossBehaviour } from '../generated/types.ts';
import { addZombie, chooseLane } from './arrivals.ts';
import { counters } from './balls.ts';
import type { Battle } from './battle.ts';
import { begin } from './damage.ts';
import { dropSun } from './drops.ts';
import { COLUMNS, holds, middleOf } from './field.ts';
import { crushPlants } from './planting.ts';
import type { Area, Fight, Walker } from './state.ts';

/** The attack that a boss is signalling, or will signal next. */
export function attackOf(battle: Battle, { type, fight }: Walker): BossAttack | undefined {
  const attacks = fight ? battle.zombie(type).does.boss?.phases[fight.phase]?.attacks : undefined;
  return attacks?.[(fight?.turn ?? 0) % attacks.length];
}

/** Of all blocks of a size from a column on, one of those that hold the most plants. */
function fullestBlock(
  battle: Battle,
  wantedLanes: number,
  columns: number,
  fromColumn: number,
): Area | undefined {
  const { state, laneCount } = battle;
  const lanes = Math.min(wantedLanes, laneCount);
  const blocks: { area: Area; plants: number }[] = [];
  for (let firstLane = 0; firstLane + lanes <= laneCount; firstLane++) {
    for (
      let firstColumn = Math.min(fromColumn, COLUMNS - columns);
      firstColumn + columns <= COLUMNS;
      firstColumn++
    ) {
      const area = {
        firstLane,
        lastLane: firstLane + lanes - 1,
        firstColumn,
        lastColumn: firstColumn + columns - 1,
      };
      blocks.push({ area, plants: state.plants.filter((plant) => holds(area, plant)).length });
    }
  }
  return shuffled(state.streams.zombies, blocks).toSorted((a, b) => b.plants - a.plants)[0]?.area;
}

function aim(battle: Battle, attack: BossAttack): Area {
  const whole = { firstLane: 0, lastLane: battle.laneCount - 1, firstColumn: 0, lastColumn: COLUMNS - 1 };
  if (attack.type === 'summon') return whole;
  if (attack.type !== 'roll')
    return (
      fullestBlock(battle, attack.lanes, attack.columns, attack.type === 'crush' ? attack.fromColumn : 0) ??
      whole
    );
  const lane = pick(battle.state.streams.zombies, [...battle.lawn.ground.keys()]) ?? 0;
  return { ...whole, firstLane: lane, lastLane: lane };
}

function warn(battle: Battle, walker: Walker, fight: Fight, attack: BossAttack): void {
  const area = aim(battle, attack);
  begin(walker, 'warn');
  fight.target = area;
  fight.stagger = 0;
  battle.emit({ type: 'boss-warning', id: walker.id, attack: attack.type, area });
  if (attack.type !== 'roll') return;
  fight.stoopSeconds = attack.warningSeconds + attack.stoopSeconds;
  for (const card of battle.state.cards)
    if (counters(battle.plant(card.plant), attack.element)) card.usedAt = null;
  if (attack.sun > 0) dropSun(battle, attack.sun, { x: walker.x - 2, y: middleOf(area.firstLane) });
}

function land(battle: Battle, walker: Walker, attack: BossAttack, area: Area): void {
  const { state } = battle;
  if (attack.type === 'roll') {
    const { element, scene, speed } = attack;
    state.balls.push({ id: state.nextId++, element, scene, speed, lane: area.firstLane, x: walker.x - 0.5 });
  } else if (attack.type === 'summon') {
    for (const type of attack.zombies) {
      const lane = chooseLane(battle, type, state.streams.zombies);
      if (lane === undefined) continue;
      state.laneLoads[lane] = (state.laneLoads[lane] ?? 0) + 1;
      addZombie(battle, type, lane, 0);
    }
  } else crushPlants(battle, area);
}

function endTurn(battle: Battle, walker: Walker, how: 'boss-attack' | 'boss-staggered'): void {
  const [attack, { fight }] = [attackOf(battle, walker), walker];
  if (!attack || !fight?.target) return;
  battle.emit({ type: how, id: walker.id, attack: attack.type, area: fight.target });
  if (how === 'boss-attack') land(battle, walker, attack, fight.target);
  fight.target = null;
  fight.turn++;
  begin(walker, 'stand');
}

/** Fire that comes during the warning is not wasted. */
export function meltComingBall(battle: Battle, walker: Walker, fire: Area): void {
  const [attack, lane] = [attackOf(battle, walker), walker.fight?.target?.firstLane];
  if (attack?.type !== 'roll' || attack.element !== 'ice' || lane === undefined) return;
  if (lane >= fire.firstLane && lane <= fire.lastLane) endTurn(battle, walker, 'boss-staggered');
}

export function fightOn(battle: Battle, walker: Walker, fight: Fight, { phases }: BossBehaviour): void {
  fight.stoopSeconds = Math.max(0, countDown(fight.stoopSeconds));
  const phase = Math.floor((walker.damage * phases.length) / battle.zombie(walker.type).health);
  if (phase !== fight.phase) {
    endTurn(battle, walker, 'boss-staggered');
    Object.assign(fight, { phase, turn: 0, target: null, stoopSeconds: 0 });
    begin(walker, 'stand');
    battle.emit({ type: 'boss-phase', id: walker.id, phase: phase + 1 });
  }
  const attack = attackOf(battle, walker);
  if (!attack) return;
  if (walker.activity === 'stand') {
    if (isDue((phases[phase]?.restSeconds ?? 0) - walker.activitySeconds))
      warn(battle, walker, fight, attack);
  } else if ('staggerDamage' in attack && fight.stagger >= attack.staggerDamage)
    endTurn(battle, walker, 'boss-staggered');
  else if (isDue(attack.warningSeconds - walker.activitySeconds)) endTurn(battle, walker, 'boss-attack');
}
