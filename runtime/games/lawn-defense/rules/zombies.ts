import { isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { Battle } from './battle.ts';
import { fightOn } from './boss.ts';
import { armourLeft, begin, hurt, kill } from './damage.ts';
import { BITE_REACH, middleOf, PASSED, STREET_X } from './field.ts';
import type { ZombieKit } from './kits.ts';
import { removePlant } from './planting.ts';
import { escape, raid } from './raids.ts';
import type { Planted, Walker } from './state.ts';

/** How fast its time runs, under chill and frost. */
export function paceOf({ frozenSeconds, chillSeconds, chillFactor }: Walker): number {
  if (frozenSeconds > 0) return 0;
  return chillSeconds > 0 ? chillFactor : 1;
}

function furyOf({ does }: ZombieKit, { trickDone }: Walker): number {
  return does.rage && trickDone ? does.rage.factor : 1;
}

/** In cells a second of its own time. */
export function speedOf(kit: ZombieKit, walker: Walker): number {
  const run = kit.does.vault && !walker.trickDone ? kit.does.vault.runFactor : 1;
  return (walker.gait * run * furyOf(kit, walker)) / kit.secondsPerCell;
}

function plantInReach(battle: Battle, { lane, x }: Walker): Planted | undefined {
  const column = Math.ceil(x - BITE_REACH - middleOf(0));
  return x >= middleOf(column) - PASSED ? battle.plantAt(lane, column) : undefined;
}

function bite(battle: Battle, walker: Walker, kit: ZombieKit, plant: Planted): void {
  const { biteSeconds, hungerSeconds } = battle.rules.zombies;
  const victim = battle.plant(plant.type);
  const { absorb, thorns } = victim.does;
  const strength = kit.bite * biteSeconds * Math.max(1, walker.activitySeconds / hungerSeconds);
  walker.biteSeconds += biteSeconds;
  plant.damage += strength * (1 - (absorb?.share ?? 0));
  battle.emit({ type: 'bitten', plant: plant.type, id: plant.id });
  if (plant.damage >= victim.health) removePlant(battle, plant, 'eaten');
  if (thorns) hurt(battle, walker, strength * thorns.share, 'straight', victim);
}

function advance(battle: Battle, walker: Walker, kit: ZombieKit, seconds: number): void {
  const plant = plantInReach(battle, walker);
  if (!plant) {
    if (battle.mode.feed?.(battle, walker, seconds)) return;
    if (walker.activity !== 'walk') begin(walker, 'walk');
    walker.x -= speedOf(kit, walker) * walker.mire * seconds;
  } else if (kit.does.vault && !walker.trickDone) {
    begin(walker, 'vault');
    battle.emit({ type: 'vaulted', zombie: walker.type, id: walker.id });
  } else if (walker.activity !== 'eat') {
    begin(walker, 'eat');
    walker.biteSeconds = battle.rules.zombies.biteSeconds;
  } else if (isDue((walker.biteSeconds -= seconds * furyOf(kit, walker)))) bite(battle, walker, kit, plant);
}

/** Whether a trick has taken the place of walking and eating. */
function startTrick(battle: Battle, walker: Walker, kit: ZombieKit): boolean {
  const { rage, flee } = kit.does;
  const flees = flee !== undefined && walker.ageSeconds >= flee.afterSeconds;
  if (!flees && !(rage && !walker.trickDone && armourLeft(kit, walker) === 0)) return false;
  walker.trickDone = true;
  begin(walker, flees ? 'flee' : 'gape');
  battle.emit({ type: flees ? 'fleeing' : 'enraged', zombie: walker.type, id: walker.id });
  return true;
}

function walkAfter(walker: Walker, seconds = 0): void {
  if (isDue(seconds - walker.activitySeconds)) begin(walker, 'walk');
}

/** An edit may take a behaviour from a zombie in the middle of it. It then walks on. */
function act(battle: Battle, walker: Walker, kit: ZombieKit, seconds: number): void {
  const { does } = kit;
  switch (walker.activity) {
    case 'walk':
    case 'eat':
      if (!startTrick(battle, walker, kit)) advance(battle, walker, kit, seconds);
      return;
    case 'rise':
      return walkAfter(walker, battle.rules.zombies.riseSeconds);
    case 'gape':
      return walkAfter(walker, does.rage?.gapeSeconds);
    case 'vault':
      walker.trickDone = true;
      if (does.vault) walker.x -= (does.vault.cells * seconds) / does.vault.seconds;
      return walkAfter(walker, does.vault?.seconds);
    case 'flee':
      walker.x += speedOf(kit, walker) * (does.flee?.factor ?? 1) * walker.mire * seconds;
      if (walker.x > STREET_X) escape(battle, walker);
      return;
    case 'mark':
    case 'drop':
    case 'hang':
    case 'lift':
      return does.raid ? raid(battle, walker, does.raid) : walkAfter(walker);
    case 'stand':
    case 'warn':
      if (does.boss && walker.fight) return fightOn(battle, walker, walker.fight, does.boss);
      walker.fight = null;
      return walkAfter(walker);
    case 'gone':
  }
}

function suffer(battle: Battle, walker: Walker): void {
  if (walker.chillSeconds > 0) walker.chillSeconds -= TICK_SECONDS;
  if (walker.frozenSeconds > 0) walker.frozenSeconds -= TICK_SECONDS;
  if (isDue(walker.burnSeconds)) return;
  walker.burnSeconds -= TICK_SECONDS;
  hurt(battle, walker, walker.burnPerSecond * TICK_SECONDS, 'around', battle.plant(walker.burnedBy));
}

export function tickZombies(battle: Battle): void {
  for (const walker of battle.state.zombies) {
    const kit = battle.zombie(walker.type);
    // An edit may have lowered its health past its wounds.
    if (walker.damage >= kit.health) kill(battle, walker, 'shot');
    const seconds = TICK_SECONDS * paceOf(walker);
    suffer(battle, walker);
    walker.ageSeconds += seconds;
    walker.activitySeconds += seconds;
    if (seconds > 0) act(battle, walker, kit, seconds);
    walker.mire = 1;
  }
}
