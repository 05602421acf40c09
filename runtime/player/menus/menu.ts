import type { PlayerString } from '../../content/player-strings.ts';
import type { Setup } from '../../sim/game.ts';
import { recordReplay, replayFileName } from '../../sim/replay.ts';
import type { RunAccount } from '../../sim/run-account.ts';
import type { Track } from '../../stage/analytics.ts';
import { download } from '../../stage/download.ts';
import { shareLink } from '../../stage/share.ts';
import type { Continuing } from '../continuing.ts';
import type { Video } from '../filming.ts';
import { challengeLink } from '../link.ts';
import { showNotice } from '../notices.ts';
import type { ProfileDialog } from '../profiles/profile-dialog.ts';
import type { Progress } from '../progress.ts';
import type { Session } from '../session.ts';

/** What only the player's own page has. In the editor's preview there is nothing to save, share or leave. */
export interface Page {
  release: string;
  progress: Progress;
  /** In a game with a career. */
  profiles?: ProfileDialog;
  /** Runs that can be continued, in a game with a `bookmark`. */
  runs: Continuing;
  track: Track;
  /** Whether the run that has just ended set a record. */
  isRecord: boolean;
  /** Of the latest round, in a game with a career. */
  account?: RunAccount;
  video(): Video;
  newMap(): void;
  leave(): void;
}

/** Whoever shows the session: the page, or the preview. */
export interface Owner {
  /** Starts afresh, with these changes to the setup. */
  restart(changes: Partial<Setup>, start: 'home' | 'round'): void;
  languages(): string[];
  setLanguage(code: string): Promise<void> | void;
  page?: Page;
}

/** All that a menu screen can show and do, whether it is a plain one or a game's own. */
export class Menu {
  /** The challenge link, once the browser has refused both to share and to copy it. */
  linkToCopy: string | undefined;
  settingsOpen = false;

  constructor(
    readonly session: Session,
    readonly owner: Owner,
  ) {
    session.on('round-start', () => (this.linkToCopy = undefined));
  }

  get page(): Page | undefined {
    return this.owner.page;
  }

  get best(): number | undefined {
    return this.page?.progress.best(this.session.run.setup.level);
  }

  get seedMatters(): boolean {
    const { game, content, setup } = this.session.run;
    return !game.ignoresSeed?.(content, setup.level);
  }

  text(id: PlayerString, values?: Record<string, string | number>): string {
    return this.session.strings.text(id, values);
  }

  track: Track = (event, properties) => this.page?.track(event, properties);

  readonly play = (): void => this.session.leaveHome();

  readonly resume = (): void => this.session.setPaused(false);

  readonly retry = (): void => {
    this.track('retry');
    this.owner.restart({}, 'round');
  };

  readonly goHome = (): void => this.owner.restart({}, 'home');

  /** Sets one option of the next round, and remembers it. */
  choose(name: string, option: string): void {
    const options = { ...this.session.run.setup.options, [name]: option };
    this.owner.restart({ options }, 'home');
    this.session.parts.sound.hear({ type: 'choose', option });
    this.track(`${name}_choice`, { [name]: option });
    void this.page?.progress.remember(options);
  }

  showSettings(open: boolean): void {
    this.settingsOpen = open;
    this.session.changed();
  }

  /** Downloads a file that the round has made. */
  export(kind: string, name: string, blob: Blob): void {
    download(name, blob);
    this.track('export', { kind });
  }

  readonly saveReplay = (): void => {
    const replay = recordReplay(this.session.run, this.page?.runs.current.keeping.release);
    this.export(
      'replay',
      replayFileName(replay),
      new Blob([JSON.stringify(replay)], { type: 'application/json' }),
    );
  };

  /** Sends a friend this map, these options and this score. */
  async challenge(message: string): Promise<void> {
    const { run } = this.session;
    const url = new URL(challengeLink(run, this.page?.release), location.href).href;
    const how = await shareLink(url, message);
    if (how === 'cancelled') return;
    this.track('share', { how });
    if (how === 'copied') showNotice(this.text('share.copied'));
    this.linkToCopy = how === 'refused' ? url : undefined;
    this.session.changed();
  }
}
