import { MathUtils, Vector3 } from 'three';
import { arc, chance, easeOut, shareOf } from '../../../scene/motion.ts';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { Placement } from '../../../scene/placement.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { RaidBehaviour } from '../generated/types.ts';
import { armourLeft } from '../rules/damage.ts';
import type { Death, LawnEvent } from '../rules/events.ts';
import { middleOf, STREET_X } from '../rules/field.ts';
import type { ZombieKit } from '../rules/kits.ts';
import type { Walker } from '../rules/state.ts';
import { paceOf } from '../rules/zombies.ts';
import { playCheats } from './cheat-view.ts';
import { Memories } from './memories.ts';
import { dress } from './plant-view.ts';
import { flashLeft, playOnce, stand } from './sight.ts';
import type { Sight } from './sight.ts';

/** Clips start up to this far apart, in seconds or in cells, so that a crowd does not march in step. */
const PHASE = 3;

const hands = new Vector3();

function strayOf({ look }: Sight, { id }: Walker, { does }: ZombieKit): number {
  return does.raid ? 0 : (2 * chance(id, 1) - 1) * look.zombies.stray;
}

/** How high its activity holds it above the ground. */
function liftOf(
  { look: { zombies }, battle }: Sight,
  { activity }: Walker,
  { does }: ZombieKit,
  seconds: number,
): number {
  const overhead = (share: number): number => MathUtils.lerp(zombies.hangHeight, zombies.raidHeight, share);
  const raided = (step: Exclude<keyof RaidBehaviour, 'type'>): number =>
    shareOf(seconds, does.raid?.[step] ?? 1);
  switch (activity) {
    case 'rise':
      return (easeOut(shareOf(seconds, battle.rules.zombies.riseSeconds)) - 1) * zombies.height;
    case 'vault':
      return arc(shareOf(seconds, does.vault?.seconds ?? 1)) * zombies.vaultHeight;
    case 'drop':
      return overhead(1 - easeOut(raided('dropSeconds')));
    case 'hang':
      return overhead(0);
    case 'lift':
      return overhead(raided('liftSeconds') ** 2);
    default:
      return 0;
  }
}

function move(placement: Placement, walker: Walker, { does }: ZombieKit, seconds: number): void {
  const { activity, trickDone, id } = walker;
  const cells = STREET_X - placement.position.x + chance(id) * PHASE;
  if (activity === 'walk')
    placement.play((does.vault && !trickDone) || (does.rage && trickDone) ? 'run' : 'walk', cells);
  else if (activity === 'flee') placement.play('run', placement.position.x);
  else if (activity === 'eat') placement.play('attack', seconds * (trickDone ? (does.rage?.factor ?? 1) : 1));
  else if (activity === 'vault') placement.play('vault', shareOf(seconds, does.vault?.seconds ?? 1));
  else if (does.raid) placement.play('hang', walker.ageSeconds);
}

/** All that it keeps in death too: its wounds, its gear, and the water around it. */
function wear({ terrain, look, outlook }: Sight, placement: Placement, walker: Walker, kit: ZombieKit): void {
  const { armour, raid } = kit.does;
  const { x, z } = placement.position;
  placement.turn(MathUtils.degToRad(outlook.zombieDegrees) * (walker.activity === 'flee' ? -1 : 1));
  placement.size(look.zombies.size).play('wear', walker.damage / kit.health);
  if (armour) placement.play('armour', 1 - armourLeft(kit, walker) / armour.health);
  if (walker.trickDone && walker.activity !== 'vault') placement.play('spent', 1);
  if (!raid) placement.play('swim', 1, terrain.wetness(x, z));
}

/** Every zombie but a boss. */
export class ZombieView {
  readonly #memories = new Memories(() => ({
    tick: NaN,
    x: 0,
    speed: 0,
    hitAt: -Infinity,
    strippedAt: -Infinity,
  }));
  readonly #dying = new PassingEffects('death');

  take(sight: Sight, event: LawnEvent, seconds: number): void {
    if (event.type === 'hit') this.#memories.of(event.id).hitAt = seconds;
    else if (event.type === 'armour-fell') this.#memories.of(event.id).strippedAt = seconds;
    else if (event.type === 'killed' && !event.walker.fight)
      this.#fell(sight, event.walker, event.death, seconds);
  }

  draw(sight: Sight): void {
    for (const walker of sight.state.zombies) if (!walker.fight) this.#drawZombie(sight, walker);
    this.#dying.draw(sight);
    this.#memories.sweep();
  }

  #fell(sight: Sight, walker: Walker, death: Death, seconds: number): void {
    const { battle, terrain, look, fog } = sight;
    const kit = battle.zombieKits.get(walker.type);
    if (!kit || death === 'swallowed' || walker.activity === 'mark' || fog.hides(walker.x, walker.lane))
      return;
    const body = this.#dying.start(kit.scene, seconds);
    body.at(terrain.under(walker.x, middleOf(walker.lane) + strayOf(sight, walker, kit)));
    playCheats(body, sight.cheats, 0);
    wear(sight, body, walker, kit);
    if (death === 'blast') body.tint(look.tints.charred);
    else if (death === 'mown') body.scale.y *= look.zombies.flatShare;
    else if (walker.chillSeconds > 0) body.tint(look.tints.chilled);
  }

  /** The state holds only the latest tick, so the way there is taken from the tick that was last seen. */
  #xOf({ state, lagSeconds }: Sight, { id, x }: Walker): number {
    const memory = this.#memories.of(id);
    if (memory.tick !== state.tick) {
      memory.speed = (x - memory.x) / ((state.tick - memory.tick) * TICK_SECONDS) || 0;
      memory.tick = state.tick;
      memory.x = x;
    }
    return x - memory.speed * lagSeconds;
  }

  #drawZombie(sight: Sight, walker: Walker): void {
    const { battle, look, fog, terrain, state } = sight;
    const { lane, activity, id } = walker;
    const kit = battle.zombie(walker.type);
    const x = this.#xOf(sight, walker);
    const isRaiding = activity === 'mark' || activity === 'drop' || activity === 'hang';
    if (isRaiding || (state.phase === 'lost' && x < 0))
      stand(sight, look.marks.raid, x, lane).play('idle', sight.idleSeconds);
    if (activity === 'mark' || fog.hides(x, lane)) return;

    const seconds = Math.max(0, walker.activitySeconds - sight.lagSeconds * paceOf(walker));
    const track = lane + strayOf(sight, walker, kit);
    const placement = stand(sight, kit.scene, x, track, liftOf(sight, walker, kit, seconds));
    placement.play('idle', (walker.frozenSeconds > 0 ? 0 : sight.idleSeconds) + chance(id) * PHASE);
    playCheats(placement, sight.cheats, walker.frozenSeconds > 0 ? 0 : sight.idleSeconds);
    move(placement, walker, kit, seconds);
    wear(sight, placement, walker, kit);
    playOnce(sight, placement, 'armour-fall', this.#memories.of(id).strippedAt);
    this.#tint(sight, placement, walker);

    const mark = (scene: string) => stand(sight, scene, x, track).play('idle', sight.idleSeconds + id);
    if (walker.frozenSeconds > 0) mark(look.marks.frozen);
    if (walker.burnSeconds > 0) mark(look.marks.burning);
    if (!kit.does.raid && terrain.wetness(x, middleOf(lane)) === 1) mark(look.marks.wake);
    const haul = walker.haul === null ? undefined : battle.plantKits.get(walker.haul);
    if (haul)
      dress(sight, sight.live.place(haul.scene), haul).at(
        sight.drawing.locate(placement, 'hands', hands),
        -look.zombies.hangHeight,
      );
  }

  /** A placement has one tint, so the most telling comes last. */
  #tint(sight: Sight, placement: Placement, walker: Walker): void {
    const { tints, fog } = sight.look;
    const flash = flashLeft(sight, this.#memories.of(walker.id).hitAt);
    const cover = sight.fog.cover(placement.position.x, walker.lane);
    if (walker.burnSeconds > 0) placement.tint(tints.burning);
    if (walker.chillSeconds > 0) placement.tint(tints.chilled);
    if (walker.frozenSeconds > 0) placement.tint(tints.frozen);
    if (flash * tints.hit.share > placement.tintShare / 2) placement.tint(tints.hit, flash);
    if (cover * fog.tint.share > placement.tintShare) placement.tint(fog.tint, cover);
  }
}
