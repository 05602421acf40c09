import type { Refusal } from '../sim/game.ts';
import type { Run } from '../sim/run.ts';
import type { HeldInput } from '../stage/input/held-input.ts';
import type { Caption } from '../stage/recorder.ts';
import type { Stage } from '../stage/stage.ts';
import type { Strings } from '../stage/strings.ts';
import type { Menu } from './menus/menu.ts';

export interface Frame {
  /** How far the clock has gone from the last tick towards the next, from 0 to 1. */
  alpha: number;
  /** Game time, between ticks too. It stands still in a pause, and runs on at home and through the ending. */
  seconds: number;
}

export interface ClockControls {
  readonly paused: boolean;
  readonly speed: number;
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
}

/** What the player page lends a game for the length of one run. */
export interface Host<Content, State, Command> {
  readonly run: Readonly<Pick<Run<Content, State>, 'catalog' | 'content' | 'setup' | 'state' | 'tick'>>;
  readonly stage: Stage;
  readonly strings: Strings;
  readonly clock: ClockControls;
  /** For a toolbar that offers what the menus do. */
  readonly menu: Menu;
  readonly input: HeldInput;
  /** While the game's home screen is open, the run waits at its start. */
  readonly atHome: boolean;
  readonly reducedMotion: boolean;
  /** A friend's score on this map. */
  readonly beat: number | undefined;
  /** Lies over the canvas, for the game's interface. */
  readonly overlay: HTMLElement;
  /** Aborts when the run is over and done with. Listeners that use it need no removing. */
  readonly signal: AbortSignal;
  /** The address of an asset, by its name in the game's content. */
  assetUrl(name: string): string;
  /** Sends a command and shows the reason if it is refused. */
  send(command: Command): Refusal | undefined;
  /** Shows a passing message. */
  say(text: string): void;
  /** The key that content binds to an action, as a player would name it. */
  keyFor(action: string): string | undefined;
  /** Asks for a frame, for when something changed while the clock stands still. */
  redraw(): void;
}

/** Gives a Lit template. */
export type MenuScreen = (menu: Menu) => unknown;

/** The view and the interface of one run. They read its state and decide nothing. */
export interface Presenter<Event> {
  /** Says what stands where and brings the interface up to date. The page then draws the stage. */
  present(frame: Frame): void;
  onEvent?(event: Event): void;
  /** A bound key was pressed, or repeats. Returns whether the game used it; if so, it is held until let go. */
  onAction?(action: string, repeats: boolean): boolean;
  /** Something in `host.input` has changed. */
  onInput?(): void;
  /** A person takes the controls from a recording, which may have left some of them held. */
  onTakeOver?(): void;
  /** Where a thing is on the page, for tests that click it. Each game says what a target is. */
  locate?(target: unknown): { x: number; y: number } | undefined;
  /** These replace the plain screens. Without `home`, a run starts at once. */
  screens?: { home?: MenuScreen; pause?: MenuScreen; result?: MenuScreen };
  /** The id of the skin to wear. With none, or one that content lacks, it is the first. */
  skin?(): string | undefined;
  /** With this, the settings offer to put figures beside the game's gauges. */
  offersNumbers?: boolean;
  /** With this, rounds are filmed. It draws over each frame, as the video has no interface. */
  caption?: Caption;
}

/** The browser half of a game. */
export interface Presentation<Content, State, Command, Event> {
  start(host: Host<Content, State, Command>): Presenter<Event>;
}

export type AnyPresentation = Presentation<unknown, unknown, unknown, unknown>;
