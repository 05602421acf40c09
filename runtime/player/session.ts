import type { Catalog } from '../content/catalog.ts';
import type { AnyGame, Bot, Refusal } from '../sim/game.ts';
import type { Run } from '../sim/run.ts';
import { TICK_SECONDS } from '../sim/time.ts';
import type { Assets } from '../stage/assets.ts';
import { actionsFor, isForControl, keyLabel } from '../stage/keys.ts';
import type { Stage } from '../stage/stage.ts';
import { Strings } from '../stage/strings.ts';
import { Clock } from './clock.ts';
import { FrameLoop } from './frame-loop.ts';
import { messageOf, showRemark } from './notices.ts';
import type { AnyPresentation, ClockControls, Presenter } from './presentation.ts';

export interface SessionParts {
  game: AnyGame;
  presentation: AnyPresentation;
  stage: Stage;
  /** Holds the canvas. Each run's interface is laid over it. */
  screen: HTMLElement;
  /** The content that all games share. */
  player: Catalog;
  assets: Assets;
  language: string;
  /** Under test the clock never runs by itself. */
  held: boolean;
}

/** Puts one run after another on the screen: it ticks the run by the clock, draws it and passes it the keys. */
export class Session implements ClockControls {
  /** Fires `change` after every frame, and whenever the clock or the run is changed from outside. */
  readonly events = new EventTarget();
  strings: Strings;
  /** What the rules or the view threw. The run stands still until another takes its place. */
  crash: string | undefined;
  bot: { name: string; player: Bot<unknown, unknown, unknown> } | undefined;
  presenter: Presenter<unknown> | undefined;
  /** While a menu is open, the game gets no keys. */
  inputBlocked = false;
  readonly #clock = new Clock();
  readonly #loop = new FrameLoop((realSeconds) => this.#frame(realSeconds));
  #lifetime = new AbortController();

  constructor(
    readonly parts: SessionParts,
    public run: Run,
  ) {
    this.strings = this.#readStrings();
    const { screen, stage } = parts;
    const fit = (): void => stage.resize(screen.clientWidth, screen.clientHeight);
    fit();
    new ResizeObserver(() => {
      fit();
      this.#loop.request();
    }).observe(screen);
    window.addEventListener('keydown', (event) => this.#onKey(event));
    this.show(run);
  }

  get paused(): boolean {
    return this.#clock.paused;
  }

  get speed(): number {
    return this.#clock.speed;
  }

  setPaused(paused: boolean): void {
    this.#clock.paused = paused;
    this.#changed();
  }

  setSpeed(speed: number): void {
    this.#clock.speed = speed;
    this.#changed();
  }

  setBot(name: string | undefined): void {
    this.bot = name === undefined ? undefined : { name, player: this.run.createBot(name) };
    this.#changed();
  }

  /** Replaces the run on the screen. */
  show(run: Run): void {
    const { stage, screen, presentation, game } = this.parts;
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    const overlay = screen.appendChild(
      Object.assign(document.createElement('div'), { className: 'overlay' }),
    );
    signal.addEventListener('abort', () => overlay.remove());
    this.run = run;
    this.crash = undefined;
    this.presenter = undefined;
    this.strings = this.#readStrings();
    stage.clear();
    this.#guarded(() => {
      stage.setCatalog(run.catalog, game.generate, run.setup.seed);
      const strings = (): Strings => this.strings;
      const presenter = presentation.start({
        run,
        stage,
        overlay,
        signal,
        clock: this,
        get strings() {
          return strings();
        },
        send: (command) => this.#send(command),
        say: showRemark,
        assetUrl: (name) => this.parts.assets.url(`${game.id}/${name}`),
        keyFor: (action) => keyLabel(this.#bindings(), action),
        redraw: () => this.#loop.request(),
      });
      run.onEvent = (event) => presenter.onEvent?.(event);
      this.presenter = presenter;
    });
    this.setBot(this.bot?.name);
  }

  /** Gives the run new content, if it can take it. */
  edit(player: Catalog, catalog: Catalog): Refusal | undefined {
    let refusal: Refusal | undefined;
    this.parts.player = player;
    this.#guarded(() => (refusal = this.run.edit(catalog)));
    this.strings = this.#readStrings();
    this.#loop.request();
    return refusal;
  }

  /** Plays ticks at once, whatever the clock says, and then draws one frame. */
  step(ticks: number, bot = this.bot?.player): void {
    this.#guarded(() => this.run.step(ticks, bot));
    this.draw();
  }

  draw(): void {
    const { stage } = this.parts;
    const alpha = this.parts.held || this.run.outcome() ? 1 : this.#clock.alpha;
    this.#guarded(() => {
      stage.setCatalog(this.run.catalog);
      this.presenter?.present({ alpha, seconds: (this.run.tick + alpha) * TICK_SECONDS });
      stage.render();
    });
    this.events.dispatchEvent(new Event('change'));
  }

  #frame(realSeconds: number): boolean {
    this.step(this.parts.held ? 0 : this.#clock.advance(realSeconds));
    return !this.parts.held && !this.paused && this.crash === undefined && !this.run.outcome();
  }

  #changed(): void {
    this.#loop.request();
    this.events.dispatchEvent(new Event('change'));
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

  #send(command: unknown): Refusal | undefined {
    const refusal = this.run.send(command);
    if (refusal) showRemark(this.strings.reason(refusal));
    this.#loop.request();
    return refusal;
  }

  #readStrings(): Strings {
    return new Strings([this.parts.player, this.run.catalog], this.parts.language);
  }

  #bindings(): Parameters<typeof actionsFor>[0] {
    return this.run.catalog.document('game', 'game').bindings;
  }

  #onKey(event: KeyboardEvent): void {
    if (isForControl(event)) return;
    for (const action of actionsFor(this.#bindings(), event)) {
      if (action === 'pause') {
        if (!event.repeat) this.setPaused(!this.paused);
      } else if (this.inputBlocked || !this.presenter?.onAction?.(action)) continue;
      event.preventDefault();
      this.#loop.request();
      return;
    }
  }
}
