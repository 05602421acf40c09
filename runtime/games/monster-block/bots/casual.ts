import { distanceToBox, offset } from '../rules/geometry.ts';
import { layoutOf } from '../rules/layout.ts';
import { isStanding } from '../rules/state.ts';
import type { MonsterBot } from './controls.ts';

const REACTION_TICKS = 20;

/** Walks to the nearest building and claws it. */
export function casual(): MonsterBot {
  return {
    act(content, state, send) {
      if (state.ticks % REACTION_TICKS !== 0) return;
      const { monster, markedInReach } = state;
      const [target] = layoutOf(content, state)
        .buildings.filter((_, index) => isStanding(state, index))
        .toSorted((a, b) => distanceToBox(a.collider, monster) - distanceToBox(b.collider, monster));
      send({ type: 'move', ...(target && !markedInReach ? offset(monster, target) : { x: 0, z: 0 }) });
      send({ type: 'claw', held: markedInReach });
    },
  };
}
