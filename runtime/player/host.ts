import { keyLabel } from '../stage/input/keys.ts';
import { showRemark } from './notices.ts';
import type { Host } from './presentation.ts';
import type { Session } from './session.ts';

/** What a game may see of the session, for the run that it now shows. */
export function hostOf(
  session: Session,
  overlay: HTMLElement,
  signal: AbortSignal,
): Host<unknown, unknown, unknown> {
  const { run, input, parts } = session;
  return {
    run,
    stage: parts.stage,
    overlay,
    signal,
    input,
    clock: session,
    menu: session.menu,
    get strings() {
      return session.strings;
    },
    get atHome() {
      return session.screen === 'home';
    },
    get reducedMotion() {
      return parts.settings.reducedMotion;
    },
    get beat() {
      return session.beat;
    },
    send: (command) => session.send(command),
    say: showRemark,
    assetUrl: (name) => session.assetUrl(name),
    keyFor: (action) => keyLabel(session.about.bindings, action),
    redraw: () => session.redraw(),
  };
}
