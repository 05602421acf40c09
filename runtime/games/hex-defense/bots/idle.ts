import { pick } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import { boardOf } from '../rules/board.ts';
import { draftsLeft, legalSites } from '../rules/building.ts';
import { hexOf } from '../rules/grid.ts';
import { draftsOf } from '../rules/plan.ts';
import { paced } from './paced.ts';
import type { HexBot } from './paced.ts';

/** Legal but aimless: it builds anywhere and keeps anything. */
export function idle(stream: Stream): HexBot {
  return paced((content, state) => {
    if (state.phase === 'build') {
      const cell =
        draftsLeft(content, state) > 0 ? pick(stream, legalSites(boardOf(content, state))) : undefined;
      return cell === undefined ? { type: 'end-build' } : { type: 'place', hex: hexOf(cell) };
    }
    const draft = state.phase === 'select' ? pick(stream, draftsOf(state)) : undefined;
    return draft && { type: 'keep', hex: hexOf(draft.cell) };
  });
}
