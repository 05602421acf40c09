import { rowOf } from '../../../../content/catalog.ts';
import { nextFloat } from '../../../../sim/random.ts';
import { TICK_SECONDS } from '../../../../sim/time.ts';
import type { Nut } from '../../generated/types.ts';
import type { Battle } from '../battle.ts';
import { hurt } from '../damage.ts';
import { dropLoot } from '../drops.ts';
import { areaAround, middleOf, STREET_X } from '../field.ts';
import type { Walker } from '../state.ts';
import { firstBetween, targetsIn } from '../targets.ts';
import { alleyOf, bowlingRules, nutsOf } from './bowling-alley.ts';
import type { RollingNut } from './bowling-state.ts';

function knock(battle: Battle, rolling: RollingNut, nut: Nut, walker: Walker): void {
  const { state } = battle;
  const { combos, plant } = bowlingRules(battle.content);
  const { x, lane } = walker;
  const combo = rolling.struck.push(walker.id);
  const pay = combos[combo - 1] ?? combos.at(-1);
  state.score += pay?.score ?? 0;
  state.tally.bestCombo = Math.max(state.tally.bestCombo ?? 0, combo);
  if (pay?.loot !== undefined) dropLoot(battle, pay.loot, { x, y: middleOf(lane) });
  battle.emit({ type: 'nut-hit', onHit: nut.onHit, lane, x, combo });
  hurt(battle, walker, nut.damage, nut.onHit === 'explode' ? 'blast' : 'straight', battle.plant(plant));
}

function explode(battle: Battle, rolling: RollingNut, nut: Nut, { lane, x }: Walker): void {
  const area = areaAround(lane, Math.floor(x), nut.blastCells);
  const { plant } = bowlingRules(battle.content);
  if (nut.effect !== undefined) battle.emit({ type: 'exploded', plant, effect: nut.effect, area });
  for (const walker of targetsIn(battle, area)) knock(battle, rolling, nut, walker);
}

/** Away from an edge, else back the way it came, and the first time either way. */
function glanceOff(battle: Battle, rolling: RollingNut, lane: number): void {
  rolling.lastLane = lane;
  if (lane === 0) rolling.veer = 1;
  else if (lane === battle.laneCount - 1) rolling.veer = -1;
  else if (rolling.veer !== 0) rolling.veer = -rolling.veer;
  else rolling.veer = nextFloat(battle.state.streams.combat) < 0.5 ? -1 : 1;
}

function bounceOffEdges(battle: Battle, rolling: RollingNut): void {
  const { y, veer } = rolling;
  const isOver = veer < 0 ? y <= middleOf(0) : veer > 0 && y >= middleOf(battle.laneCount - 1);
  if (!isOver) return;
  rolling.veer = -veer;
  rolling.lastLane = null;
  battle.emit({ type: 'nut-bounced', x: rolling.x, lane: Math.floor(y) });
}

/** Says whether it is still rolling. */
function roll(battle: Battle, rolling: RollingNut): boolean {
  const nut = rowOf(nutsOf(battle.content), rolling.nut);
  const step = nut.speed * TICK_SECONDS;
  rolling.x += step;
  rolling.y += rolling.veer * step;
  bounceOffEdges(battle, rolling);
  const { x, y, struck, lastLane } = rolling;
  const lane = Math.floor(y);
  const walker = lane !== lastLane && firstBetween(battle, lane, x - nut.radius, x + nut.radius, struck);
  if (!walker) return x < STREET_X + nut.radius;
  if (nut.onHit === 'explode') {
    explode(battle, rolling, nut, walker);
    return false;
  }
  knock(battle, rolling, nut, walker);
  if (nut.onHit === 'ricochet') glanceOff(battle, rolling, lane);
  return true;
}

export function rollNuts(battle: Battle): void {
  const alley = alleyOf(battle);
  alley.rolling = alley.rolling.filter((rolling) => roll(battle, rolling));
}
