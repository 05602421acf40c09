import type { Catalog } from '../content/catalog.ts';
import { presentations } from '../games/presentations.ts';
import type { Run } from '../sim/run.ts';
import { Stage } from '../stage/stage.ts';
import { Strings } from '../stage/strings.ts';
import { Session } from './session.ts';
import type { SessionParts } from './session.ts';

function createStage(canvas: HTMLCanvasElement, player: Catalog, language: string): Stage {
  try {
    return new Stage(canvas);
  } catch (cause) {
    throw new Error(new Strings([player], language).text('fault.no-webgl'), { cause });
  }
}

/** Loads a game's browser half and puts a run on the page. */
export async function openSession(
  run: Run,
  settings: Pick<SessionParts, 'player' | 'assets' | 'language' | 'held'>,
): Promise<Session> {
  const load = presentations[run.game.id];
  if (!load) throw new Error(`${run.game.id} is missing from the registry of presentations.`);
  const { presentation } = await load();
  const canvas = document.createElement('canvas');
  const stage = createStage(canvas, settings.player, settings.language);
  const screen = document.body.appendChild(
    Object.assign(document.createElement('main'), { className: 'screen' }),
  );
  screen.append(canvas);
  const session = new Session({ ...settings, game: run.game, presentation, stage, screen }, run);
  document.title = session.strings.text(run.catalog.document('game', 'game').title);
  return session;
}
