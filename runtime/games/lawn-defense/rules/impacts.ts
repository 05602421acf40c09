// What a shot, a lob or a fume does to the zombie that it reaches.
import { best } from '../../../sim/best.ts';
import { length } from '../../../sim/portable-math.ts';
import { nextFloat } from '../../../sim/random.ts';
import type { Battle } from './battle.ts';
import { hurt, partStruck } from './damage.ts';
import type { Way } from './damage.ts';
import { dropSun } from './drops.ts';
import type { Spot } from './events.ts';
import { middleOf } from './field.ts';
import type { PlantKit } from './kits.ts';
import type { Walker } from './state.ts';
import { canBeHit } from './targets.ts';

/** A boss shrugs off all of these, and a weaker one never cuts a stronger one short. */
function afflict(walker: Walker, { id, does: { chill, burn } }: PlantKit, burns: boolean): void {
  if (walker.fight) return;
  if (chill) {
    walker.chillFactor = walker.chillSeconds > 0 ? Math.min(walker.chillFactor, chill.factor) : chill.factor;
    walker.chillSeconds = Math.max(walker.chillSeconds, chill.seconds);
  }
  if (burn && burns && (walker.burnSeconds <= 0 || burn.damagePerSecond >= walker.burnPerSecond)) {
    walker.burnSeconds = burn.seconds;
    walker.burnPerSecond = burn.damagePerSecond;
    walker.burnedBy = id;
  }
}

function splashAround(battle: Battle, kit: PlantKit, target: Walker, lane: number, damage: number): void {
  const { splash } = kit.does;
  if (!splash) return;
  const { effect, radius, share } = splash;
  if (effect !== undefined)
    battle.emit({ type: 'splashed', plant: kit.id, effect, lane, x: target.x, radius });
  for (const other of battle.state.zombies) {
    if (other === target || !canBeHit(other)) continue;
    if (length(other.x - target.x, other.fight ? 0 : other.lane - lane) > radius) continue;
    afflict(other, kit, true);
    hurt(battle, other, damage * share, 'around', kit);
  }
}

function leapFrom(battle: Battle, kit: PlantKit, target: Walker, lane: number, damage: number): void {
  const { chain } = kit.does;
  if (!chain || nextFloat(battle.state.streams.combat) >= chain.chance) return;
  const struck = [target];
  for (let from: Spot = { x: target.x, lane }; struck.length <= chain.leaps;) {
    const gap = (other: Walker): number => length(other.x - from.x, other.lane - from.lane);
    const next = best(
      battle.state.zombies.filter(
        (other) => canBeHit(other) && !struck.includes(other) && gap(other) <= chain.radius,
      ),
      (other) => -gap(other),
    );
    if (!next) return;
    const to = { x: next.x, lane: next.lane };
    battle.emit({ type: 'arced', effect: chain.effect, from, to });
    hurt(battle, next, damage * chain.share, 'around', kit);
    struck.push(next);
    from = to;
  }
}

function leechFrom(battle: Battle, kit: PlantKit, target: Walker, lane: number, damage: number): void {
  const { leech } = kit.does;
  if (!leech) return;
  const { x } = target;
  if (target.activity === 'gone' && leech.sun > 0) dropSun(battle, leech.sun, { x, y: middleOf(lane) });
  const patient = best(
    battle.state.plants.filter((plant) => plant.lane === lane && plant.damage > 0),
    (plant) => plant.damage,
  );
  if (!patient) return;
  patient.damage = Math.max(0, patient.damage - damage * leech.share);
  battle.emit({
    type: 'leeched',
    effect: leech.effect,
    from: { x, lane },
    to: { x: middleOf(patient.column), lane },
  });
}

export function strike(
  battle: Battle,
  kit: PlantKit,
  target: Walker,
  lane: number,
  base: number,
  way: Way,
): void {
  const { crit, chill, freeze } = kit.does;
  const stream = battle.state.streams.combat;
  const isCrit = crit !== undefined && nextFloat(stream) < crit.chance;
  const damage = isCrit ? base * crit.factor : base;
  const { type: zombie, id, x } = target;
  const on = partStruck(battle.zombie(zombie), target, way);
  battle.emit({ type: 'hit', plant: kit.id, zombie, id, lane, x, on, crit: isCrit });

  afflict(target, kit, true);
  if (chill && chill.behind > 0) {
    for (const other of battle.targets[lane] ?? [])
      if (other.x >= x && other.x <= x + chill.behind) afflict(other, kit, false);
  }
  if (freeze && !target.fight && nextFloat(stream) < freeze.chance) {
    target.frozenSeconds = Math.max(target.frozenSeconds, freeze.seconds);
    battle.emit({ type: 'frozen', zombie, id });
  }
  hurt(battle, target, damage, way, kit);
  splashAround(battle, kit, target, lane, damage);
  leapFrom(battle, kit, target, lane, damage);
  leechFrom(battle, kit, target, lane, damage);
}
