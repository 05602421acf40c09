import { levelIds } from '../sim/setup.ts';
import { careerSetup } from './career.ts';
import { setAddress } from './link.ts';
import type { Owner } from './menus/menu.ts';
import type { Keeper } from './offline/keeper.ts';
import type { Seat } from './profiles/profiles.ts';
import type { Session } from './session.ts';

/** Hands the page from one profile to another, with nothing of the first left on it. */
export function seatOf(session: Session, owner: Required<Owner>, keeper: Keeper): Seat {
  const { page } = owner;
  const { game, catalog } = session.run;
  return {
    async vacate() {
      await page.account?.pay();
      delete page.account;
    },
    take() {
      const { level = levelIds(catalog)[0] ?? '' } = careerSetup(
        game,
        catalog,
        page.progress.save,
        undefined,
      );
      owner.restart({ level, options: {} }, 'home');
      // A reload follows the profile, wherever it has come to by then.
      setAddress({ level: undefined });
    },
    changed: () => session.changed(),
    forget: (id) => void keeper.hold(game.id, id, []),
  };
}
