import type { Catalog } from '../content/catalog.ts';
import type { AnyGame, Setup } from '../sim/game.ts';
import { RunAccount } from '../sim/run-account.ts';
import type { Save } from '../sim/save.ts';
import type { Page } from './menus/menu.ts';
import type { Session } from './session.ts';

/** What a save makes of a run: the campaign's next level unless one is named, and that level's options. */
export function careerSetup(
  game: AnyGame,
  catalog: Catalog,
  save: Save | undefined,
  named: string | undefined,
): Partial<Setup> {
  const { career } = game;
  if (!career) return {};
  const [content, profile] = [game.load(catalog), career.read(save?.progress ?? {})];
  const level = named ?? career.nextLevel(content, profile);
  return level === undefined ? {} : { level, options: career.options(content, profile, level) };
}

/** Pays every run of a game that has a career into the save. */
export function keepCareer(session: Session, page: Page): void {
  const { career } = session.run.game;
  if (!career) return;
  let asked = 0;
  const pay = (): void => void page.account?.pay().then(() => session.changed());
  session.on('round-start', () => {
    // A last try, should the run before have failed to be stored.
    pay();
    const { change, paid } = page.runs.current;
    page.account = new RunAccount(career, session.run, change, paid, () => Date.now());
    asked = 0;
  });
  session.on('frame', () => {
    let taken = 0;
    for (const count of career.takings(session.run.state).values()) taken += count;
    if (taken <= asked) return;
    asked = taken;
    pay();
  });
  session.on('round-end', pay);
}
