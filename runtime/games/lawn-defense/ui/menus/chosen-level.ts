import { html } from 'lit';
import { isOpen, nextLevel } from '../../career/campaign.ts';
import type { Desk } from './desk.ts';

/** The run waits on the level last played. Once that is won, the menus move on to the next. */
export function chosenLevel({ host, content, profile, place }: Desk): string {
  const { level } = host.run.setup;
  return place.level ?? (profile.cleared.includes(level) ? nextLevel(content, profile) : level) ?? level;
}

/** The editor's preview has no save, and a designer may go anywhere. */
export function isLocked({ menu, content, profile }: Desk, level: string): boolean {
  return menu.page !== undefined && !isOpen(content, profile, level);
}

/** What a link has brought with it: a level out of turn, or a score to beat. */
export function levelNotes(desk: Desk, level: string): unknown {
  const { host, menu, text } = desk;
  const { beat, strings, run } = host;
  if (level !== run.setup.level) return [];
  return [
    isLocked(desk, level) && text('map.visiting'),
    beat !== undefined && menu.text('notice.beat', { score: strings.figure(beat) }),
  ].flatMap((note) => (note ? html`<p class="note">${note}</p>` : []));
}
