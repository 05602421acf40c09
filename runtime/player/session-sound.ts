import { isRecord } from '../content/pointer.ts';
import type { Screen, Session } from './session.ts';

const SCENES = {
  home: 'home',
  round: 'round',
  pause: 'paused',
  'no-graphics': 'paused',
  crash: 'paused',
  ending: 'result',
  result: 'result',
} as const satisfies Record<Screen, string>;

/** Tells the sound all that happens. Content decides what is heard. */
export function attachSound(session: Session): void {
  const { parts } = session;
  const { sound, settings, root } = parts;
  const keepUp = (): void => {
    sound.use([parts.player, session.run.catalog]);
    sound.setVolume(settings.loudness);
    sound.setScene(SCENES[session.screen], { level: session.run.setup.level });
  };
  session.on('change', keepUp);
  session.on('round-start', () => {
    keepUp();
    sound.hear({ type: 'round-start' });
  });
  session.on('round-end', () => sound.hear({ type: session.run.outcome()?.result ?? 'lost' }));
  session.on('event', (event) => isRecord(event) && sound.hear({ ...event, type: String(event.type) }));
  session.on('command', (_command, refusal) => refusal && sound.hear({ type: 'refusal' }));
  root.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('.button')) sound.hear({ type: 'button' });
  });
}
