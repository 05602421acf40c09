import type { Battle } from './battle.ts';
import { dropLoot } from './drops.ts';
import type { Death } from './events.ts';
import { middleOf } from './field.ts';
import type { PlantKit, ZombieKit } from './kits.ts';
import { count } from './state.ts';
import type { Activity, Walker } from './state.ts';

/** A shield stops what comes `straight` at it, and a `blast`. Poison works from `within` any armour. The rest comes `around` a shield. */
export type Way = 'straight' | 'around' | 'blast' | 'within';

export function begin(walker: Walker, activity: Activity): void {
  walker.activity = activity;
  walker.activitySeconds = 0;
}

export function armourLeft(kit: ZombieKit, walker: Walker): number {
  return Math.max(0, (kit.does.armour?.health ?? 0) - walker.armourDamage);
}

export function healthLeft(kit: ZombieKit, walker: Walker): number {
  return Math.max(0, kit.health - walker.damage) + armourLeft(kit, walker);
}

/** What a blow that comes this way meets first. */
export function partStruck(kit: ZombieKit, walker: Walker, way: Way): 'body' | 'helmet' | 'shield' | 'guard' {
  if (walker.fight) return walker.fight.stoopSeconds > 0 ? 'body' : 'guard';
  const { armour } = kit.does;
  if (!armour || way === 'within' || walker.armourDamage >= armour.health) return 'body';
  return armour.kind === 'shield' && way === 'around' ? 'body' : armour.kind;
}

export function kill(battle: Battle, walker: Walker, death: Death): void {
  if (walker.activity === 'gone') return;
  const { state } = battle;
  const kit = battle.zombie(walker.type);
  battle.emit({ type: 'killed', zombie: walker.type, death, walker: { ...walker } });
  walker.activity = 'gone';
  if (battle.mode.playsZombies) return count(state, 'zombiesLost');
  state.score += kit.score;
  count(state, 'kills');
  count(state, `killed.${walker.type}`);
  if (kit.loot !== undefined) dropLoot(battle, kit.loot, { x: walker.x, y: middleOf(walker.lane) });
  if (!walker.fight || state.zombies.some((other) => other.fight && other.activity !== 'gone')) return;
  // The army falls with its last boss.
  for (const other of state.zombies) kill(battle, other, 'blast');
  state.arrivals = [];
  state.balls = [];
}

/** How much of a blow gets through to a boss. */
function pastGuard(kit: ZombieKit, { fight }: Walker, amount: number, way: Way): number {
  const { boss } = kit.does;
  if (!fight || !boss) return amount;
  fight.stagger += amount;
  if (way !== 'blast') return fight.stoopSeconds > 0 ? amount : amount * boss.guard;
  const taken = Math.max(
    0,
    Math.min(amount, boss.blastDamage, kit.health * boss.blastShare - fight.blastDamage),
  );
  fight.blastDamage += taken;
  return taken;
}

export function hurt(battle: Battle, walker: Walker, amount: number, way: Way, source: PlantKit): void {
  if (walker.activity === 'gone') return;
  const kit = battle.zombie(walker.type);
  const dealt = pastGuard(kit, walker, amount, way);
  const armour = partStruck(kit, walker, way) === kit.does.armour?.kind ? armourLeft(kit, walker) : 0;
  const [toArmour, toBody] = [Math.min(dealt, armour), Math.max(0, dealt - armour)];
  count(battle.state, source.damageKey, toArmour + Math.min(toBody, kit.health - walker.damage));
  walker.armourDamage += toArmour;
  walker.damage += toBody;
  if (walker.damage >= kit.health) kill(battle, walker, way === 'blast' ? 'blast' : 'shot');
  else if (armour > 0 && dealt >= armour)
    battle.emit({ type: 'armour-fell', zombie: walker.type, id: walker.id });
}
