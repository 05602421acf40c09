import { cos, length, radians, sin, TURN } from '../../../sim/portable-math.ts';
import { countDown, isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { PulseBehaviour, ShootBehaviour, SweepBehaviour, Tower } from '../generated/types.ts';
import type { HexContent } from './content.ts';
import { ledgerIndex } from './damage.ts';
import { poorOreBonus, spendOre } from './energy-network.ts';
import type { EnergyNetwork, PoweredTower } from './energy-network.ts';
import type { HexEmit } from './events.ts';
import { enemiesWithin, land, pointOf } from './impacts.ts';
import type { HexState, Walker } from './state.ts';

export type Attack = ShootBehaviour | PulseBehaviour | SweepBehaviour;

export function isAttack(behaviour: Tower['behaviours'][number]): behaviour is Attack {
  return behaviour.type === 'shoot' || behaviour.type === 'pulse' || behaviour.type === 'sweep';
}

function targetsOf(content: HexContent, state: HexState, shooter: PoweredTower, attack: Attack): Walker[] {
  const inRange = enemiesWithin(
    content,
    state,
    shooter,
    shooter.stats.range,
    attack.type === 'shoot' ? attack.targets : Infinity,
  );
  if (attack.type !== 'sweep' || inRange.length === 0) return inRange;
  const { sweepAngle } = shooter.tower;
  const [beamX, beamY, edge] = [cos(sweepAngle), sin(sweepAngle), cos(radians(attack.sectorDegrees / 2))];
  return inRange.filter(({ x, y }) => {
    const [dx, dy] = [x - shooter.x, y - shooter.y];
    return dx * beamX + dy * beamY >= edge * length(dx, dy);
  });
}

function fire(
  content: HexContent,
  state: HexState,
  shooter: PoweredTower,
  attack: Attack,
  emit: HexEmit,
): void {
  const { tower, stats, feed, signal } = shooter;
  const ore = state.ore[feed.vein] ?? 0;
  const targets = targetsOf(content, state, shooter, attack);
  // Another tower may have emptied the vein this very tick. The net finds the next one on the next.
  if (!targets[0] || ore === 0) return;

  const blow = {
    source: ledgerIndex(state, tower),
    strength: signal * poorOreBonus(content.rules.energy, ore),
  };
  spendOre(state, feed.vein, stats.orePerShot, emit);
  tower.cooldownSeconds += 1 / stats.shotsPerSecond;
  const from = pointOf(shooter);
  emit({ type: 'fired', cell: tower.cell, tower: tower.type, aim: pointOf(targets[0]), path: feed.path });
  if (attack.type === 'pulse') emit({ type: 'area', effect: attack.effect, at: from, radius: stats.range });
  for (const target of targets) {
    if (attack.type === 'shoot' && attack.speed > 0) {
      state.shots.push({
        id: state.nextId++,
        ...blow,
        target: target.id,
        ...from,
        targetX: target.x,
        targetY: target.y,
      });
      continue;
    }
    const to = pointOf(target);
    if (attack.type === 'shoot') emit({ type: 'beam', effect: attack.effect, cell: tower.cell, from, to });
    land(content, state, stats, blow, to, target, emit);
  }
}

export function fireTowers(
  content: HexContent,
  state: HexState,
  network: EnergyNetwork,
  emit: HexEmit,
): void {
  for (const shooter of network.powered) {
    const { tower, stats } = shooter;
    const attack = stats.behaviours.find(isAttack);
    if (!attack || !(stats.shotsPerSecond > 0)) continue;
    if (attack.type === 'sweep')
      tower.sweepAngle = (tower.sweepAngle + radians(attack.turnDegreesPerSecond) * TICK_SECONDS) % TURN;
    // Capped, so that a raised rate does not have to wait out the old, slow reload.
    tower.cooldownSeconds = countDown(Math.min(tower.cooldownSeconds, 1 / stats.shotsPerSecond));
    if (isDue(tower.cooldownSeconds)) fire(content, state, shooter, attack, emit);
  }
  for (const { source, aura, boosts } of network.auras) {
    if (boosts.some((tower) => !isDue(tower.cooldownSeconds)))
      spendOre(state, source.feed.vein, aura.orePerSecond * TICK_SECONDS, emit);
  }
}
