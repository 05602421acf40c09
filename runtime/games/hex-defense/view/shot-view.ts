import { Vector3 } from 'three';
import { TICK_SECONDS } from '../../../sim/time.ts';
import { xOf, yOf } from '../rules/grid.ts';
import { behaviourOf, statsOf } from '../rules/tower-stats.ts';
import type { Sight } from './sight.ts';
import type { TowerView } from './tower-view.ts';

const muzzle = new Vector3();
const target = new Vector3();

/** The rules fly shots over flat ground. Here each goes from its muzzle's height to its target's. */
export function drawShots(sight: Sight, towers: TowerView): void {
  const { content, state, ground, look, live, alpha, seconds } = sight;
  for (const shot of state.shots) {
    const source = state.ledger[shot.source];
    const attack = source && behaviourOf(statsOf(content, source), 'shoot');
    if (!source || !attack) continue;
    const flown = Math.hypot(shot.x - xOf(source.cell), shot.y - yOf(source.cell));
    const left = Math.hypot(shot.targetX - shot.x, shot.targetY - shot.y);
    const lag = attack.speed * TICK_SECONDS * (1 - alpha);
    const progress = Math.max(0, flown - lag) / (flown + left || 1);
    target.set(shot.targetX, ground.heightAt(shot.targetX, shot.targetY) + look.strikeHeight, shot.targetY);
    towers.muzzle(sight, source.cell, muzzle);
    const placement = live.place(attack.effect).between(muzzle, target, progress).face(target);
    placement.play('idle', seconds).play('flight', progress);
  }
}
