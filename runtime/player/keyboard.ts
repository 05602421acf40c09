import { actionsFor, isForControl } from '../stage/input/keys.ts';
import type { Session } from './session.ts';

/** Passes bound keys to the game, and keeps its held input true to what is held. */
export function attachKeyboard(session: Session): void {
  const take = (action: string, event: KeyboardEvent): boolean => {
    if (action === 'pause') {
      if (session.screen !== 'round' && session.screen !== 'pause') return false;
      if (!event.repeat) session.setPaused(!session.paused);
      return true;
    }
    if (session.inputBlocked || !session.presenter?.onAction?.(action, event.repeat)) return false;
    session.input.hold(event.code, action);
    return true;
  };
  window.addEventListener('keydown', (event) => {
    if (isForControl(event)) return;
    if (!actionsFor(session.about.bindings, event).some((action) => take(action, event))) return;
    event.preventDefault();
    session.redraw();
  });
  window.addEventListener('keyup', ({ code }) => session.input.release(code));
  window.addEventListener('blur', () => session.input.drop());
}
