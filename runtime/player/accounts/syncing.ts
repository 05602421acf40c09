import type { Refusal } from '../../sim/game.ts';
import { AccountFault } from '../../stage/saves/account-client.ts';
import type { AccountClient } from '../../stage/saves/account-client.ts';
import { nameKey } from '../../stage/saves/account-protocol.ts';
import { SaveSync } from '../../stage/saves/save-sync.ts';
import type { Conflict } from '../../stage/saves/save-sync.ts';
import { SaveFault } from '../../stage/saves/saves.ts';
import type { Dated } from '../../stage/saves/sync-record.ts';
import { careerSetup } from '../career.ts';
import { showNotice } from '../notices.ts';
import type { Profiles } from '../profiles/profiles.ts';
import type { Session } from '../session.ts';

/** Writes come in bursts, and in a round with every coin. */
const DELAY_MILLISECONDS = { inMenu: 700, inRound: 10_000, otherTab: 2000 };
const LOOK_EVERY_MILLISECONDS = 30_000;

export type SyncState =
  | { type: 'local' | 'synced' | 'saving' | 'waiting' | 'offline' | 'signed-out' }
  | { type: 'failed'; refusal: Refusal }
  | ({ type: 'conflict' } & Conflict);

function stateAfter(error: unknown): SyncState {
  if (!(error instanceof SaveFault)) throw error;
  if (error instanceof AccountFault && error.code === 'unreachable') return { type: 'offline' };
  if (error instanceof AccountFault && error.code === 'signed-out') return { type: 'signed-out' };
  return { type: 'failed', refusal: error.refusal };
}

/** Decides when the current profile is synced, and says how that stands. */
export class Syncing {
  state: SyncState = { type: 'local' };
  /** The name of the account that the current profile belongs to. */
  account: string | undefined;
  backups: Dated[] = [];
  /** Called between rounds, once for each time that two devices diverge. */
  onConflict: (() => void) | undefined;
  #profile: string | undefined;
  /** Who the browser was signed in as when last asked. */
  #signedIn: string | null = null;
  #hasAsked = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(
    private readonly session: Session,
    private readonly profiles: Profiles,
    private readonly client: AccountClient,
  ) {}

  start(): void {
    const { session } = this;
    const look = (): void => void this.now();
    let screen = session.screen;
    session.on('change', () => {
      const hasLeftRound = session.screen !== screen && this.#isBetweenRounds;
      screen = session.screen;
      if (hasLeftRound || this.#profile !== this.profiles.current) this.#begin();
    });

    this.profiles.onWrite = () => {
      if (this.state.type === 'synced') this.#show({ type: 'saving' });
      if (this.#timer === undefined) this.#soon();
    };
    // The tab that wrote goes first.
    this.profiles.onOtherTab = () => document.hidden || this.#soon(DELAY_MILLISECONDS.otherTab);
    for (const name of ['online', 'offline', 'focus']) window.addEventListener(name, look);
    // On hiding too, which may be the last chance before a phone freezes the page.
    document.addEventListener('visibilitychange', look);
    setInterval(() => document.hidden || look(), LOOK_EVERY_MILLISECONDS);
    this.#begin();
  }

  /** Settles after a sync that began after this call. One runs at a time. */
  now(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const run = (): Promise<void> => {
      this.#next = undefined;
      return this.#sync();
    };
    this.#running = this.#next ??= this.#running.then(run, run);
    return this.#running;
  }

  /** For when the player has put another save in the current one's place. */
  send(): void {
    if (['synced', 'conflict'].includes(this.state.type)) this.#show({ type: 'saving' });
    void this.now();
  }

  /** For when the session or the profile's account has just changed. */
  afresh(): Promise<void> {
    this.#signedIn = null;
    this.profiles.announce();
    return this.now();
  }

  get #isBetweenRounds(): boolean {
    return ['home', 'result'].includes(this.session.screen) && !document.hidden;
  }

  #begin(): void {
    if (this.#profile !== this.profiles.current) {
      [this.#profile, this.account, this.backups] = [this.profiles.current, undefined, []];
      this.#hasAsked = false;
      this.#show({ type: 'local' });
    }
    void this.now();
  }

  #soon(delay = DELAY_MILLISECONDS[this.session.screen === 'round' ? 'inRound' : 'inMenu']): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.now(), delay);
  }

  #show(state: SyncState): void {
    this.state = state;
    this.session.changed();
  }

  async #sync(): Promise<void> {
    const profile = this.profiles.current;
    const state = await this.#exchange(profile).catch(stateAfter);
    if (profile !== this.profiles.current) return;
    if (state.type === 'signed-out') this.#signedIn = null;
    if (state.type === 'saving') this.#soon();
    // A write that came meanwhile is still to be sent.
    const isBehind = this.#timer !== undefined && this.state.type === 'saving';
    this.#show(state.type === 'synced' && isBehind ? this.state : state);
    if (state.type === 'synced') this.#hasAsked = false;
    if (state.type !== 'conflict' || this.#hasAsked || !this.#isBetweenRounds) return;
    this.#hasAsked = true;
    this.onConflict?.();
  }

  /** A home screen that offers the campaign's next level moves on with it. All else stays as the player has it. */
  async #welcome(): Promise<void> {
    const { session } = this;
    const { game, catalog } = session.run;
    const next = (): unknown => careerSetup(game, catalog, session.menu.page?.progress.save, undefined).level;
    const before = next();
    const isOffered = (): boolean =>
      session.screen === 'home' && session.beat === undefined && session.run.setup.level === before;
    await this.profiles.reopen(() => isOffered() && next() !== before);
    showNotice(session.strings.text('sync.arrived'));
  }

  async #exchange(profile: string): Promise<SyncState> {
    const { profiles, client } = this;
    const saves = profiles.savesOf(profile);
    const sync = new SaveSync(saves);
    const { link, backups } = await sync.read();
    if (profile !== profiles.current) return this.state;
    [this.account, this.backups] = [link?.account, backups];
    if (!link) return { type: 'local' };
    if (!navigator.onLine) return { type: 'offline' };
    if (this.state.type === 'local') this.#show({ type: 'saving' });

    const isOurs = (): boolean => nameKey(this.#signedIn ?? '') === nameKey(link.account);
    if (!isOurs()) this.#signedIn = await client.whoAmI();
    if (!isOurs()) return { type: 'signed-out' };

    const mayReplace = (): boolean => this.#isBetweenRounds && profile === profiles.current;
    const result = await sync.sync(client.saveOf(link.account, saves.game), mayReplace);
    if (result.type === 'conflict') return result;
    if (result.type === 'arrived') {
      await this.#welcome();
      return { type: 'synced' };
    }
    return { type: result.type === 'again' ? 'saving' : result.type };
  }
}
