import { chance, TURN } from '../../../../scene/motion.ts';
import { middleOf } from '../../rules/field.ts';
import { levelOf } from '../../rules/kits.ts';
import { climbOf } from '../../rules/modes/roguelike-drafts.ts';
import { stand } from '../sight.ts';
import type { Sight } from '../sight.ts';
import type { ModeView } from './mode-view.ts';

/** Each relic's mark, on every plant but those that only carry another. */
function draw(sight: Sight): void {
  const { battle, state, idleSeconds } = sight;
  const { relics } = climbOf(battle.content, state);
  for (const { id, mark } of battle.content.relics.values()) {
    if (mark === undefined || levelOf(relics, id) === 0) continue;
    for (const plant of state.plants) {
      if (!battle.plant(plant.type).does.carry)
        stand(sight, mark, middleOf(plant.column), plant.lane).play(
          'idle',
          idleSeconds + chance(plant.id) * TURN,
        );
    }
  }
}

export const roguelikeView = (): ModeView => ({ draw });
