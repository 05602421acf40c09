import type { Stream } from '../../../sim/random.ts';
import { reactionTicks } from '../../../sim/reaction.ts';
import type { Reaction } from '../../../sim/reaction.ts';
import type { MonsterContent } from '../rules/content.ts';
import { distanceToBox } from '../rules/geometry.ts';
import { layoutOf } from '../rules/layout.ts';
import type { Building } from '../rules/layout.ts';
import { isStanding } from '../rules/state.ts';
import type { MonsterState } from '../rules/state.ts';
import { holdClaw, stand, walkTo } from './controls.ts';
import type { MonsterBot } from './controls.ts';

/** To press a key on a signal that was expected: the mark has appeared. */
const SIMPLE_REACTION: Reaction = { leastSeconds: 0.25, mostSeconds: 0.45 };
/** To see a building fall, look round for the next and find the keys that lead there. */
const CHOICE_REACTION: Reaction = { leastSeconds: 0.5, mostSeconds: 0.9 };

function nearestBuilding(content: MonsterContent, state: MonsterState): Building | undefined {
  const gap = ({ collider }: Building): number => distanceToBox(collider, state.monster);
  return layoutOf(content, state)
    .buildings.filter((_, index) => isStanding(state, index))
    .toSorted((a, b) => gap(a) - gap(b))[0];
}

/** Walks to the nearest building and claws it down. It answers each change a person's reaction time late. */
export function casual(stream: Stream): MonsterBot {
  let sawMark = false;
  let actAt = reactionTicks(stream, CHOICE_REACTION);
  return {
    act(content, state, send) {
      if (state.markedInReach !== sawMark) {
        sawMark = state.markedInReach;
        actAt = state.ticks + reactionTicks(stream, sawMark ? SIMPLE_REACTION : CHOICE_REACTION);
      }
      if (state.ticks < actAt) return;
      actAt = state.ticks + reactionTicks(stream, SIMPLE_REACTION);
      const target = sawMark ? undefined : nearestBuilding(content, state);
      if (target) walkTo(state, send, target);
      else stand(state, send);
      holdClaw(state, send, sawMark);
    },
  };
}
