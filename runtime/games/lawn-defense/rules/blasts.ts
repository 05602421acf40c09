import { countDown, isDue, TICK_SECONDS } from '../../../sim/time.ts';
import type { ExplodeBehaviour } from '../generated/types.ts';
import { stopBalls } from './balls.ts';
import type { Battle } from './battle.ts';
import { meltComingBall } from './boss.ts';
import { hurt } from './damage.ts';
import { areaAround, middleOf, spans } from './field.ts';
import type { PlantKit } from './kits.ts';
import { removePlant } from './planting.ts';
import type { Planted } from './state.ts';
import { isBetween, targetsIn } from './targets.ts';

/** A vaulter leaps before it gets there, and lands behind it. */
function isTrodden(battle: Battle, { lane, column }: Planted): boolean {
  return (battle.targets[lane] ?? []).some(
    (walker) =>
      isBetween(walker, middleOf(column), column + 1) &&
      walker.activity !== 'vault' &&
      (walker.trickDone || !battle.zombie(walker.type).does.vault),
  );
}

/** Sets off an armed plant whose moment has come, and says whether it did. */
export function detonate(battle: Battle, plant: Planted, kit: PlantKit, explode: ExplodeBehaviour): boolean {
  if (explode.trigger === 'touch' && !isTrodden(battle, plant)) return false;
  const { state } = battle;
  const area = areaAround(plant.lane, plant.column, explode.lanes, explode.columns);
  removePlant(battle, plant, 'spent');
  battle.emit({ type: 'exploded', plant: plant.type, effect: explode.effect, area });
  stopBalls(battle, kit, ({ lane, x }) => lane >= area.firstLane && lane <= area.lastLane && spans(area, x));
  for (const walker of targetsIn(battle, area)) {
    if (explode.fire) meltComingBall(battle, walker, area);
    hurt(battle, walker, explode.damage, 'blast', kit);
  }
  const { lava } = kit.does;
  if (lava) state.lava.push({ id: state.nextId++, plant: plant.type, area, secondsLeft: lava.seconds });
  return true;
}

export function burnOnLava(battle: Battle): void {
  const { state } = battle;
  if (state.lava.length === 0) return;
  for (const patch of state.lava) {
    const kit = battle.plant(patch.plant);
    const { lava } = kit.does;
    patch.secondsLeft = lava ? countDown(patch.secondsLeft) : 0;
    if (!lava) continue;
    for (const walker of targetsIn(battle, patch.area)) {
      // What a bomb leaves behind must not win what bombs alone cannot.
      if (walker.fight) continue;
      walker.mire = Math.min(walker.mire, lava.factor);
      hurt(battle, walker, lava.damagePerSecond * TICK_SECONDS, 'around', kit);
    }
  }
  state.lava = state.lava.filter(({ secondsLeft }) => !isDue(secondsLeft));
}
