import { presentations } from '../games/presentations.ts';
import type { Run } from '../sim/run.ts';
import { Sound } from '../stage/sound/sound.ts';
import { Stage } from '../stage/stage.ts';
import type { Strings } from '../stage/strings.ts';
import { attachKeyboard } from './keyboard.ts';
import { showNotice } from './notices.ts';
import { attachSound } from './session-sound.ts';
import { Session } from './session.ts';
import type { SessionParts } from './session.ts';
import { attachTheme } from './theme.ts';

function createStage(canvas: HTMLCanvasElement, strings: Strings): Stage {
  try {
    return new Stage(canvas);
  } catch (cause) {
    throw new Error(strings.text('fault.no-webgl'), { cause });
  }
}

function attachStage(session: Session): void {
  const { stage, root } = session.parts;
  const fit = (): void => stage.resize(root.clientWidth, root.clientHeight);
  fit();
  new ResizeObserver(() => {
    fit();
    session.redraw();
  }).observe(root);
  stage.useAssets((name) => session.assetUrl(name));
  stage.onChange = () => session.redraw();
  stage.onAssetFault = (name) => void showNotice(session.strings.text('notice.asset', { name }));
  stage.canvas.addEventListener('webglcontextlost', () => session.setGraphics(false));
  stage.canvas.addEventListener('webglcontextrestored', () => session.setGraphics(true));
}

/** Loads a game's browser half and makes the page ready for its runs. `session.show` puts one on it. */
export async function openSession(
  run: Run,
  strings: Strings,
  given: Pick<SessionParts, 'player' | 'assets' | 'settings' | 'held'>,
): Promise<Session> {
  const load = presentations[run.game.id];
  if (!load) throw new Error(`${run.game.id} is missing from the registry of presentations.`);
  const { presentation } = await load();
  const canvas = document.createElement('canvas');
  const stage = createStage(canvas, strings);
  const root = Object.assign(document.createElement('main'), { className: `screen ${run.game.id}` });
  root.append(canvas);
  document.body.append(root);
  const session = new Session({ ...given, presentation, stage, root, sound: new Sound() }, run, strings);
  for (const attach of [attachStage, attachKeyboard, attachSound, attachTheme]) attach(session);
  given.settings.addEventListener('change', () => session.changed());
  return session;
}
