import type { Battle } from './battle.ts';
import { kill } from './damage.ts';
import { COLUMNS, middleOf } from './field.ts';
import { isWaterLane } from './lawn.ts';
import type { Rake, Walker } from './state.ts';
import { isBetween } from './targets.ts';

/** Bosses and raiders never walk, and a vaulter in the air treads on nothing. */
function isOnFoot({ activity }: Walker): boolean {
  return activity === 'walk' || activity === 'eat';
}

function layRake(battle: Battle): void {
  const { state, lawn } = battle;
  const rakes = state.rakes ?? [];
  const walker = state.zombies.find(
    (each) =>
      isOnFoot(each) &&
      each.x > COLUMNS &&
      !isWaterLane(lawn, each.lane) &&
      !rakes.some(({ zombie }) => zombie === each.id),
  );
  if (!walker) return;
  const { id, lane } = walker;
  const x = middleOf(COLUMNS - 1 - rakes.filter((rake) => rake.lane === lane).length);
  state.rakes = [...rakes, { zombie: id, lane, x, laidAt: state.tick, sprungAt: null }];
}

function spring(battle: Battle, rake: Rake): void {
  const walker = battle.targets[rake.lane]?.find((each) => isOnFoot(each) && isBetween(each, rake.x, rake.x));
  if (!walker) return;
  rake.sprungAt = battle.state.tick;
  kill(battle, walker, 'raked');
}

export function tickRakes(battle: Battle): void {
  const { state, player, mode } = battle;
  // Where no house is guarded, the zombies are the player's own.
  if ((state.rakes?.length ?? 0) < player.rakes && mode.guardsHouse !== false) layRake(battle);
  if (state.rakes) for (const rake of state.rakes) if (rake.sprungAt === null) spring(battle, rake);
}
