import { Catalog } from '../content/catalog.ts';
import type { Documents } from '../content/catalog.ts';
import { PLAYER_FOLDER } from '../content/files.ts';
import type { Replay } from '../content/generated/types.ts';
import { loadGame } from '../games/registry.ts';
import type { Refusal } from '../sim/game.ts';
import { playUpToWave } from '../sim/lead-in.ts';
import { checkedLog, playReplay, recordReplay } from '../sim/replay.ts';
import { Run } from '../sim/run.ts';
import { levelIds } from '../sim/setup.ts';
import { Timeline } from '../sim/timeline.ts';
import type { Recording } from '../sim/timeline.ts';
import { DraftAssets } from '../stage/assets.ts';
import { Settings } from '../stage/settings.ts';
import { Strings } from '../stage/strings.ts';
import { Menu } from './menus/menu.ts';
import type { Owner } from './menus/menu.ts';
import { openSession } from './open-session.ts';
import type {
  Preview,
  PreviewChanges,
  PreviewContent,
  PreviewSetup,
  PreviewStatus,
  PreviewViewing,
  Thing,
} from './preview-api.ts';
import { attachScreens } from './menus/screens.ts';
import type { Session } from './session.ts';

/** While only the tick changes, the editor hears this seldom. */
const STATUS_MILLISECONDS = 200;

interface Opened {
  session: Session;
  /** The newest content, which the run may have refused. */
  catalog: Catalog;
  refusal?: Refusal;
  timeline: Timeline;
  isPinned?: boolean;
}

/** The player page as the editor drives it. Content comes through these calls alone, never from the site. */
export class PreviewLink implements Preview {
  readonly #assets = new DraftAssets();
  #opened: Opened | undefined;
  #listeners: ((status: PreviewStatus) => void)[] = [];
  #told = { summary: '', tick: -1, at: 0 };
  readonly #owner: Owner = {
    restart: (changes, start) => this.#show(this.#newRun({ ...this.#sameSetup(), ...changes }), start),
    languages: () => [...new Set(this.#current.catalog.all('strings').map(([, { language }]) => language))],
    setLanguage: (code) => this.setLanguage(code),
  };

  constructor(
    private readonly held: boolean,
    private readonly onOpen: (session: Session) => void,
  ) {}

  get #current(): Opened {
    if (!this.#opened) throw new Error('The preview has no game open.');
    return this.#opened;
  }

  async open(id: string, content: PreviewContent, setup: PreviewSetup): Promise<void> {
    if (this.#opened) throw new Error('A preview plays one game. Load the frame again for another.');
    const catalog = new Catalog(id, structuredClone(content.game));
    const player = new Catalog(PLAYER_FOLDER, structuredClone(content.player));
    this.#assets.update(content.assets);
    const game = await loadGame(id);
    if (!game) throw new Error(`There is no game ${id}.`);
    const run = playUpToWave(new Run(game, catalog, setup), setup.fromWave);
    const session = await openSession(run, new Strings([player, catalog]), {
      player,
      assets: this.#assets,
      settings: new Settings(),
      held: this.held,
    });
    this.#opened = { session, catalog, timeline: new Timeline(run) };
    attachScreens(new Menu(session, this.#owner));
    session.on('change', () => this.#tell());
    session.show(run);
    this.onOpen(session);
  }

  update({ game = {}, player = {}, assets = {} }: PreviewChanges): void {
    const opened = this.#current;
    this.#assets.update(assets);
    opened.catalog = opened.catalog.with(structuredClone(game));
    const { session } = opened;
    session.parts.player = session.parts.player.with(structuredClone(player));
    this.#catchUp();
    this.#readStrings();
    this.#tell();
  }

  restart(setup: PreviewSetup = this.#sameSetup()): void {
    this.#show(this.#newRun(setup));
  }

  replay(): number {
    const { session, catalog } = this.#current;
    const { log } = this.record();
    const { setup } = this.#newRun(this.#sameSetup());
    const commands = log.filter(({ type }) => type === 'command');
    const { tick } = session.run;
    const done = commands.filter((entry) => entry.tick <= tick);
    const { run, refused } = playReplay(session.run.game, catalog, { setup, log: done, endTick: tick });
    const ahead = checkedLog(run.game, catalog, commands.slice(done.length));
    this.#show(run, 'round', { log: ahead, endTick: this.#current.timeline.endTick });
    return refused.length;
  }

  watch(viewing: PreviewViewing): void {
    const { setup, log, endTick, pinned } = structuredClone(viewing);
    const { session, catalog: latest } = this.#current;
    const { game } = session.run;
    const catalog = pinned ? new Catalog(game.id, pinned) : latest;
    const ahead = { log: checkedLog(game, catalog, log), endTick };
    this.#show(new Run(game, catalog, setup), 'round', ahead, pinned !== undefined);
    session.setPaused(false);
  }

  seek(tick: number): void {
    const { session, timeline } = this.#current;
    session.setPaused(true);
    session.show(timeline.seek(tick), 'moment');
    session.step(0);
  }

  goOn(): void {
    const { session, timeline } = this.#current;
    timeline.cut();
    this.#catchUp();
    if (!session.bot) session.presenter?.onTakeOver?.();
    session.setPaused(false);
  }

  record(asPlayed = false): Replay {
    const { session, timeline } = this.#current;
    const { log, endTick } = asPlayed ? timeline.asPlayed : timeline.recording;
    return { ...recordReplay(session.run), log: structuredClone(log) as Replay['log'], endTick };
  }

  marks(): Record<'command' | 'edit', number[]> {
    const marks = { command: new Array<number>(), edit: new Array<number>() };
    for (const { type, tick } of this.#current.timeline.recording.log) marks[type].push(tick);
    return marks;
  }

  startingDocuments(): Documents {
    return this.#current.session.run.startingCatalog.documents;
  }

  state(): unknown {
    return this.#current.session.run.state;
  }

  thingAt(x: number, y: number): Thing | undefined {
    const { drawing, camera } = this.#current.session.parts.stage;
    const placement = drawing.placementAt(camera.rayThrough(x, y));
    return placement && { scene: placement.scene, id: placement.id };
  }

  setLanguage(code: string): void {
    this.#readStrings(code);
    this.#current.session.changed();
  }

  setPaused(paused: boolean): void {
    this.#current.session.setPaused(paused);
  }

  step(ticks: number): void {
    this.#current.session.step(ticks);
  }

  setSpeed(speed: number): void {
    this.#current.session.setSpeed(speed);
  }

  setBot(name: string | undefined): void {
    this.#current.session.setBot(name);
  }

  status(): PreviewStatus {
    const { session, refusal, timeline, isPinned = false } = this.#current;
    const { run, paused, speed, bot, crash } = session;
    const stale = refusal && session.strings.reason(refusal);
    return {
      tick: run.tick,
      endTick: timeline.endTick,
      isPinned,
      paused,
      speed,
      bot: bot?.name,
      setup: run.setup,
      outcome: run.outcome(),
      stale,
      crash,
    };
  }

  onStatus(listener: (status: PreviewStatus) => void): void {
    this.#listeners.push(listener);
  }

  /** The run's setup, on the default level if its own has gone. */
  #sameSetup(): PreviewSetup {
    const { session, catalog } = this.#current;
    const { setup } = session.run;
    return { ...setup, level: levelIds(catalog).find((id) => id === setup.level) };
  }

  #newRun(setup: PreviewSetup): Run {
    const { session, catalog } = this.#current;
    return playUpToWave(new Run(session.run.game, catalog, setup), setup.fromWave);
  }

  #catchUp(): void {
    const opened = this.#current;
    if (!opened.isPinned) opened.refusal = opened.session.edit(opened.catalog);
  }

  #show(run: Run, start?: 'home' | 'round', ahead?: Recording, isPinned = false): void {
    Object.assign(this.#current, { refusal: undefined, timeline: new Timeline(run, ahead), isPinned });
    this.#current.session.show(run, start);
  }

  #readStrings(language?: string): void {
    const { session, catalog } = this.#current;
    session.strings = new Strings([session.parts.player, catalog], language ?? session.strings.language);
  }

  #tell(): void {
    const status = this.status();
    const { tick, endTick, ...rest } = status;
    const now = { summary: JSON.stringify([rest, tick < endTick]), tick, at: performance.now() };
    const isRunning = !status.paused && !this.held && tick > this.#told.tick;
    const tickIsNews =
      tick !== this.#told.tick && (!isRunning || now.at - this.#told.at >= STATUS_MILLISECONDS);
    if (now.summary === this.#told.summary && !tickIsNews) return;
    this.#told = now;
    for (const listener of this.#listeners) listener(status);
  }
}
