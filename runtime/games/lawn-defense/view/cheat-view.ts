import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { Cheat } from '../generated/types.ts';
import type { LawnEvent } from '../rules/events.ts';
import { middleOf } from '../rules/field.ts';
import type { Sight } from './sight.ts';

/** A whole crowd is given the same time, so it dances in step. */
export function playCheats(zombie: Placement, cheats: readonly Cheat[], seconds: number): void {
  for (const { clip } of cheats) if (clip !== undefined) zombie.play(clip, seconds);
}

/** What cheats leave where a zombie falls. It may lie long, so it does not share the battle's effects. */
export class RemainsView {
  readonly #passing = new PassingEffects();

  take({ cheats, terrain, fog }: Sight, event: LawnEvent, seconds: number): void {
    if (event.type !== 'killed' || fog.hides(event.walker.x, event.walker.lane)) return;
    const { x, lane } = event.walker;
    for (const { remains } of cheats)
      if (remains !== undefined) this.#passing.start(remains, seconds).at(terrain.under(x, middleOf(lane)));
  }

  draw(sight: Sight): void {
    this.#passing.draw(sight);
  }
}
