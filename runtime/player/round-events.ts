import { isRecord } from '../content/pointer.ts';
import type { Track } from '../stage/analytics.ts';
import type { Session } from './session.ts';

/** Counts what every game has: visits, rounds, and the first use of each kind of command in a visit. */
export function trackRounds(session: Session, track: Track): void {
  const setup = (): Record<string, unknown> => {
    const { level, seed, options } = session.run.setup;
    return { level, map: seed, ...options };
  };
  const used = new Set<unknown>();
  track('page_entry', { ...setup(), challenge: session.beat !== undefined, embedded: window.top !== window });
  session.on('round-start', () => track('round_start', setup()));
  session.on('round-end', () => {
    const { result, score, metrics, overtime } = session.run.outcome() ?? {};
    track(overtime ? 'overtime_result' : 'round_result', { ...setup(), result, score, ...metrics });
  });
  session.on('command', (command, refusal) => {
    if (refusal || !isRecord(command) || used.has(command.type)) return;
    used.add(command.type);
    track('first_action', { action: command.type });
  });
}
