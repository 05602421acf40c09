import type { Refusal } from '../sim/game.ts';
import type { Run } from '../sim/run.ts';
import type { Stage } from '../stage/stage.ts';
import type { Strings } from '../stage/strings.ts';

export interface Frame {
  /** How far the clock has gone from the last tick towards the next, from 0 to 1. */
  alpha: number;
  /** Game time, between ticks too. It stands still while the game is paused. */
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

/** The view and the interface of one run. They read its state and decide nothing. */
export interface Presenter<Event> {
  /** Says what stands where and brings the interface up to date. The page then draws the stage. */
  present(frame: Frame): void;
  onEvent?(event: Event): void;
  /** A bound key was pressed. Returns whether the game used it. */
  onAction?(action: string): boolean;
  /** Where a thing is on the page, for tests that click it. Each game says what a target is. */
  locate?(target: unknown): { x: number; y: number } | undefined;
  /** Lines for the result screen, and a way to play on if there is one. */
  result?(): { lines: [label: string, value: string][]; goOn?: { label: string; run(): void } };
}

/** The browser half of a game. */
export interface Presentation<Content, State, Command, Event> {
  start(host: Host<Content, State, Command>): Presenter<Event>;
}

export type AnyPresentation = Presentation<unknown, unknown, unknown, unknown>;
