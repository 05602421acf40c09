import { power } from '../../../sim/portable-math.ts';
import { isDue, TICK_SECONDS } from '../../../sim/time.ts';
import { stopBalls } from './balls.ts';
import type { Battle } from './battle.ts';
import { GIRTH } from './field.ts';
import { strike } from './impacts.ts';
import type { Lob, Shot } from './state.ts';
import { canBeHit, firstBetween } from './targets.ts';

/** A lob whose target has gone strikes whoever stands this near to where it lands. */
const LOB_SLACK = 0.3;

/** Says whether it flies on. */
function fly(battle: Battle, shot: Shot): boolean {
  if (!isDue(shot.waitSeconds)) {
    shot.waitSeconds -= TICK_SECONDS;
    return true;
  }
  const kit = battle.plant(shot.plant);
  const { shoot, pierce } = kit.does;
  if (!shoot) return false;
  const { lane, x: fromX } = shot;
  shot.x = Math.min(shot.endX, fromX + shoot.speed * TICK_SECONDS);
  if (battle.state.balls.length > 0) {
    if (
      stopBalls(
        battle,
        kit,
        (ball) => ball.lane === lane && ball.x + GIRTH >= fromX && ball.x - GIRTH <= shot.x,
      )
    )
      return false;
  }
  const target = firstBetween(battle, lane, fromX, shot.x, shot.pierced);
  if (target) {
    strike(
      battle,
      kit,
      target,
      lane,
      shoot.damage * power(pierce?.share ?? 1, shot.pierced.length),
      'straight',
    );
    if (shot.pierced.length >= (pierce?.count ?? 0)) return false;
    shot.pierced.push(target.id);
  }
  if (shot.x < shot.endX) return true;
  if (shot.x <= battle.lawn.slopeColumns)
    battle.emit({ type: 'hit-slope', plant: shot.plant, lane, x: shot.x });
  return false;
}

function arc(battle: Battle, lob: Lob): boolean {
  const kit = battle.plant(lob.plant);
  const behaviour = kit.does.lob;
  if (!behaviour) return false;
  const aimedAt = battle.targets[lob.lane]?.find((walker) => walker.id === lob.target && canBeHit(walker));
  if (aimedAt) lob.toX = aimedAt.x;
  lob.flown += TICK_SECONDS / behaviour.flightSeconds;
  if (lob.flown < 1) return true;
  const target = aimedAt ?? firstBetween(battle, lob.lane, lob.toX - LOB_SLACK, lob.toX + LOB_SLACK);
  if (target) strike(battle, kit, target, lob.lane, behaviour.damage, 'around');
  return false;
}

export function flyShots(battle: Battle): void {
  const { state } = battle;
  if (state.shots.length > 0) state.shots = state.shots.filter((shot) => fly(battle, shot));
  if (state.lobs.length > 0) state.lobs = state.lobs.filter((lob) => arc(battle, lob));
}
