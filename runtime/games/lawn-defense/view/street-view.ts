import { MathUtils } from 'three';
import { chance, eitherWay } from '../../../scene/motion.ts';
import { zombiesComing } from '../rules/waves.ts';
import { playCheats } from './cheat-view.ts';
import type { Sight } from './sight.ts';

/** The crowd stands in rows of this many, from the lawn towards the road. */
const ROW = 3;

/** The zombies that a level announces, loitering in the street. Each type is there at least once. */
export function drawStreet(sight: Sight): void {
  const { battle, live, terrain, outlook } = sight;
  const { fromX, toX, crowd, slouch } = sight.look.street;
  // A boss would hide the rest.
  const kits = zombiesComing(battle)
    .map((type) => battle.zombie(type))
    .filter(({ does }) => !does.boss);
  const count = Math.max(crowd, kits.length);
  const rows = Math.ceil(count / ROW);
  const facing = MathUtils.degToRad((outlook.zombieDegrees + outlook.bearingDegrees) / 2);
  for (let index = 0; index < count; index++) {
    const kit = kits[index % kits.length];
    if (!kit) return;
    const [row, place] = [Math.floor(index / ROW), index % ROW];
    const x =
      MathUtils.lerp(fromX, toX, (place + (row % 2) / 2) / (ROW - 0.5)) + eitherWay(index, 1) * slouch;
    const z = terrain.laneCount * (1 - (row + 0.5) / rows) + eitherWay(index, 2) * slouch;
    const zombie = live
      .place(kit.scene)
      .at(terrain.under(x, z))
      .turn(facing + eitherWay(index, 3) * slouch);
    playCheats(zombie, sight.cheats, sight.idleSeconds);
    zombie.play(kit.does.raid ? 'hang' : 'idle', sight.idleSeconds + chance(index) * count);
  }
}
