import type { Catalog } from '../content/catalog.ts';
import type { Schemas } from '../content/generated/types.ts';
import { messageOf } from '../content/message-of.ts';
import { skinOf } from '../content/skins.ts';
import type { Bot, Refusal } from '../sim/game.ts';
import type { Run } from '../sim/run.ts';
import { TICK_SECONDS } from '../sim/time.ts';
import type { Assets } from '../stage/assets.ts';
import { HeldInput } from '../stage/input/held-input.ts';
import type { Settings } from '../stage/settings.ts';
import type { Sound } from '../stage/sound/sound.ts';
import type { Stage } from '../stage/stage.ts';
import type { Strings } from '../stage/strings.ts';
import { Clock, LONGEST_FRAME_SECONDS } from './clock.ts';
import { FrameLoop } from './frame-loop.ts';
import { hostOf } from './host.ts';
import type { Menu } from './menus/menu.ts';
import { dropRemark, showRemark } from './notices.ts';
import type { AnyPresentation, ClockControls, Presenter } from './presentation.ts';

export interface SessionParts {
  presentation: AnyPresentation;
  stage: Stage;
  /** Holds the canvas. Each run's interface is laid over it. */
  root: HTMLElement;
  /** The content that all games share. */
  player: Catalog;
  assets: Assets;
  settings: Settings;
  sound: Sound;
  /** Under test the clock never runs by itself. */
  held: boolean;
}

export type Screen = 'home' | 'round' | 'pause' | 'ending' | 'result' | 'no-graphics' | 'crash';

interface SessionEvents {
  /** After every frame, and whenever the clock or the run is changed from outside. */
  change: [];
  /** The stage has just been drawn, and its canvas still holds the picture. */
  frame: [];
  'round-start': [];
  'round-end': [];
  /** What the rules emitted. */
  event: [event: unknown];
  /** A person's command, and why it was refused if it was. */
  command: [command: unknown, refusal: Refusal | undefined];
}

type Listeners = { [Name in keyof SessionEvents]: ((...values: SessionEvents[Name]) => void)[] };

/** Puts one run after another on the screen: it ticks the run by the clock and draws it. */
export class Session implements ClockControls {
  readonly input = new HeldInput(() => this.#guarded(() => this.presenter?.onInput?.()));
  /** What the rules or the view threw. The run stands still until another takes its place. */
  crash: string | undefined;
  bot: { name: string; player: Bot<unknown, unknown, unknown> } | undefined;
  presenter: Presenter<unknown> | undefined;
  /** Set by `attachScreens`, before any run is shown. */
  menu!: Menu;
  beat: number | undefined;
  /** While a menu is open, the game gets no keys. */
  inputBlocked = false;
  readonly #clock = new Clock();
  readonly #loop = new FrameLoop((realSeconds) => this.#frame(realSeconds));
  readonly #listeners: Listeners = {
    change: [],
    frame: [],
    'round-start': [],
    'round-end': [],
    event: [],
    command: [],
  };
  #lifetime = new AbortController();
  #atHome = false;
  #hasGraphics = true;
  /** Time that the picture has had and the rules have not. */
  #idleSeconds = 0;
  /** When the result is due, in idle seconds. Undefined until the run ends. */
  #resultAt: number | undefined;

  constructor(
    readonly parts: SessionParts,
    public run: Run,
    public strings: Strings,
  ) {}

  get about(): Schemas['game'] {
    return this.run.catalog.document('game', 'game');
  }

  get screen(): Screen {
    if (this.crash !== undefined) return 'crash';
    if (!this.#hasGraphics) return 'no-graphics';
    if (this.#atHome) return 'home';
    if (this.#resultAt !== undefined) return this.#idleSeconds < this.#resultAt ? 'ending' : 'result';
    return this.paused ? 'pause' : 'round';
  }

  get paused(): boolean {
    return this.#clock.paused;
  }

  get speed(): number {
    return this.#clock.speed;
  }

  on<Name extends keyof SessionEvents>(name: Name, listener: Listeners[Name][number]): void {
    const listeners: Listeners[Name][number][] = this.#listeners[name];
    listeners.push(listener);
  }

  setPaused(paused: boolean): void {
    this.#clock.paused = paused;
    if (paused) this.input.drop();
    this.changed();
  }

  setSpeed(speed: number): void {
    this.#clock.speed = speed;
    this.changed();
  }

  setBot(name: string | undefined): void {
    this.bot = name === undefined ? undefined : { name, player: this.run.createBot(name) };
    this.changed();
  }

  /** Without graphics the run waits, as in a pause. */
  setGraphics(present: boolean): void {
    this.#hasGraphics = present;
    this.input.drop();
    this.changed();
  }

  /** Replaces the run on the screen. With `home`, it waits on the game's home screen if there is one. A `moment` is no new round. */
  show(run: Run, start: 'home' | 'round' | 'moment' = 'round'): void {
    const { stage, root, presentation } = this.parts;
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    const overlay = Object.assign(document.createElement('div'), { className: 'overlay' });
    root.firstElementChild?.after(overlay);
    signal.addEventListener('abort', () => overlay.remove());
    this.run = run;
    this.crash = this.presenter = this.#resultAt = undefined;
    this.#idleSeconds = 0;
    this.input.drop();
    stage.clear();
    if (start === 'moment') dropRemark();
    this.#guarded(() => {
      stage.setCatalog(run.catalog, run.game.generate, run.setup.seed);
      const presenter = presentation.start(hostOf(this, overlay, signal));
      run.onEvent = (event) => {
        presenter.onEvent?.(event);
        this.#emit('event', event);
      };
      this.presenter = presenter;
      this.#dress();
    });
    this.#atHome = start === 'home' && this.hasHome;
    if (!this.#atHome && start !== 'moment') this.#emit('round-start');
    this.setBot(this.bot?.name);
  }

  get hasHome(): boolean {
    return this.presenter?.screens?.home !== undefined;
  }

  leaveHome(): void {
    this.#atHome = false;
    this.#emit('round-start');
    this.setPaused(false);
  }

  /** Gives the run new content, if it can take it. */
  edit(catalog: Catalog): Refusal | undefined {
    let refusal: Refusal | undefined;
    this.#guarded(() => (refusal = this.run.edit(catalog)));
    this.redraw();
    return refusal;
  }

  /** Sends a person's command, and shows the reason if it is refused. */
  send(command: unknown): Refusal | undefined {
    // A stray click must not cost a recording all that comes after.
    const refusal = this.run.watcher?.isFollowing ? { reason: 'refusal.recording' } : this.run.send(command);
    if (refusal && this.presenter) showRemark(this.strings.reason(refusal));
    this.#emit('command', command, refusal);
    this.redraw();
    return refusal;
  }

  /** Plays ticks at once, whatever the clock says, and then draws one frame. */
  step(ticks: number, bot = this.bot?.player): void {
    if (!this.#atHome) this.#guarded(() => this.run.step(ticks, bot));
    this.#noteEnd();
    this.draw();
  }

  draw(): void {
    const { stage, held } = this.parts;
    const alpha = held || this.#atHome || this.run.outcome() ? 1 : this.#clock.alpha;
    const seconds = (this.run.tick + alpha) * TICK_SECONDS + this.#idleSeconds;
    this.#guarded(() => {
      this.#dress();
      this.presenter?.present({ alpha, seconds });
      stage.render();
      this.#emit('frame');
    });
    this.#emit('change');
  }

  redraw(): void {
    this.#loop.request();
  }

  /** Brings the menus up to date at once, and the picture with the next frame. */
  changed(): void {
    if (this.presenter) this.#dress();
    this.redraw();
    this.#emit('change');
  }

  assetUrl(name: string): string {
    return this.parts.assets.url(`${this.run.game.id}/${name}`);
  }

  /** The menus take their pictures from the stage, so it changes skin before they are brought up to date. */
  #dress(): void {
    const { stage } = this.parts;
    stage.setCatalog(this.run.catalog);
    stage.setSkin(skinOf(this.run.catalog, this.presenter?.skin?.()));
  }

  #frame(realSeconds: number): boolean {
    const passed = this.parts.held ? 0 : Math.min(realSeconds, LONGEST_FRAME_SECONDS);
    const isIdling = (): boolean => this.screen === 'home' || this.screen === 'ending';
    if (isIdling()) this.#idleSeconds += passed;
    this.step(this.screen === 'round' ? this.#clock.advance(passed) : 0);
    return !this.parts.held && (this.screen === 'round' || isIdling());
  }

  #noteEnd(): void {
    // A run that has ended may be taken up again, as in an endless mode.
    if (!this.run.outcome()) this.#resultAt = undefined;
    else if (this.#resultAt === undefined) {
      this.#resultAt = this.#idleSeconds + (this.parts.held ? 0 : this.about.endingSeconds);
      this.#emit('round-end');
      this.redraw();
    }
  }

  #emit<Name extends keyof SessionEvents>(name: Name, ...values: SessionEvents[Name]): void {
    for (const listener of this.#listeners[name]) listener(...values);
  }

  #guarded(work: () => void): void {
    if (this.crash !== undefined) return;
    try {
      work();
    } catch (error) {
      console.error(error);
      this.crash = messageOf(error);
    }
  }
}
