import { html, render } from 'lit';
import { isSameList } from '../../../content/memo.ts';
import { showInTurn, showNotice } from '../../../player/notices.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { achievementsDue, award, earnedBetween, rewardOf, withRun } from '../career/achievements.ts';
import { meet, strangersIn } from '../career/almanac.ts';
import { career } from '../career/career.ts';
import type { Achievement } from '../generated/types.ts';
import { metricsOf } from '../rules/rules.ts';
import './achievement-toast.css';
import { textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { changeProfile, profileOf } from './menus/profile.ts';
import { achievementPicture, resourcePicture } from './pictures.ts';

const MOST_TOASTS = 3;

function toast(host: LawnHost, row: Achievement): HTMLElement {
  const { strings, run } = host;
  const [caption, name] = [textOf(host, 'achievement.earned'), strings.text(row.name)];
  const { item, count } = rewardOf(run.content, row);
  const notice = showNotice(`${caption}: ${name}`);
  notice.className = 'lawn-defense achievement-toast';
  notice.replaceChildren();
  render(
    html`${achievementPicture(host, row)}<span><small>${caption}</small> <b>${name}</b></span>
      <span class="paid">${resourcePicture(host, item)}+${strings.figure(count)}</span>`,
    notice,
  );
  host.menu.session.parts.sound.hear({ type: 'achievement' });
  return notice;
}

/** A stack of toasts would hide the lawn or the result. An old save may earn a dozen, and the rest are only counted. */
function announce(host: LawnHost, rows: Achievement[]): void {
  for (const row of rows.slice(0, MOST_TOASTS)) showInTurn(() => toast(host, row));
  const count = rows.length - MOST_TOASTS;
  if (count > 0) showInTurn(() => showNotice(textOf(host, 'achievement.several', { count })));
}

/** Pays and announces an achievement as it is reached, on any screen and in mid-battle, and notes the zombies met. */
export class AchievementWatch {
  /** Each is tried once in a run, so a store that fails does not complain on every second. */
  readonly #tried = new Set<unknown>();
  #checked: unknown[] = [];

  constructor(private readonly host: LawnHost) {}

  /** For every frame. It looks again after each change to the save, and each second of a battle. */
  keepUp(): void {
    const { menu, run } = this.host;
    if (!menu.page) return;
    const { progress, account } = menu.page;
    const isOwnRound = account?.run === menu.session.run;
    const settlement = isOwnRound ? account.settlement : undefined;
    const sources = [progress.save, settlement, Math.floor(run.tick / TICKS_PER_SECOND)];
    if (isSameList(this.#checked, sources)) return;
    this.#checked = sources;
    if (settlement && this.#isFirstTry(settlement))
      announce(
        this.host,
        earnedBetween(run.content, career.read(settlement.before), career.read(settlement.after)),
      );
    // Once a run has ended, its metrics reach the profile with its outcome.
    const isFighting = isOwnRound && !menu.session.run.outcome();
    void this.#pay(isFighting ? { ...metricsOf(run.content, run.state), score: run.state.score } : {});
  }

  #isFirstTry(subject: unknown): boolean {
    return !this.#tried.has(subject) && Boolean(this.#tried.add(subject));
  }

  async #pay(metrics: Record<string, number>): Promise<void> {
    const { content, setup } = this.host.run;
    const profile = profileOf(this.host);
    const strangers = strangersIn(content, profile, metrics).filter((id) => this.#isFirstTry(id));
    const due = achievementsDue(content, withRun(content, profile, setup.level, metrics)).filter((row) =>
      this.#isFirstTry(row),
    );
    if (strangers.length + due.length === 0) return;
    let paid: Achievement[] = [];
    const isStored = await changeProfile(this.host, (stored) => {
      const changed = award(content, meet(stored, strangers), due);
      paid = earnedBetween(content, stored, changed);
      return changed;
    });
    if (isStored) announce(this.host, paid);
  }
}
