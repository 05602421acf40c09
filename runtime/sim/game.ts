import type { Catalog } from '../content/catalog.ts';
import type { Assets, Check } from '../content/checks/check.ts';
import type { Setup } from '../content/generated/types.ts';
import type { Generate } from '../content/resolve-scene.ts';
import type { SchemaSet } from '../content/schema.ts';
import type { Economy } from './economy.ts';
import type { Stream } from './random.ts';

export type { Setup };

/** Why a command or a live edit was not taken. Nothing has changed. */
export interface Refusal {
  /** The id of a string, in the game's strings or the player's. */
  reason: string;
  /** Fills the string's braces. */
  values?: Record<string, string | number>;
}

export interface Outcome {
  result: 'won' | 'lost';
  score: number;
  metrics: Record<string, number>;
  /** The run had help, such as a debug key, and sets no record. */
  unranked?: true;
  /** The run had ended once already and was played on, as in an endless mode. It is still one round. */
  overtime?: true;
}

export type Emit<Event> = (event: Event) => void;

/** State is plain data that refers to content by id, and rules change it in place. */
export interface Rules<Content, State, Command, Event> {
  start(content: Content, setup: Setup): State;
  apply(content: Content, state: State, command: Command, emit: Emit<Event>): Refusal | undefined;
  tick(content: Content, state: State, emit: Emit<Event>): void;
  outcome(content: Content, state: State): Outcome | undefined;
  /** Takes a live edit into a run that goes on, or says why it cannot. */
  absorb(before: Content, after: Content, state: State): Refusal | undefined;
}

/** Plays through the same commands as a person, and reads only what a person could see. */
export interface Bot<Content, State, Command> {
  /** Called before each tick. */
  act(content: Content, state: State, send: (command: Command) => Refusal | undefined): void;
}

/** A read-only figure beside the rows of a table, worked out with the rules' own functions. */
export interface ComputedColumn<Content> {
  /** The schema of the tables that show it. */
  schema: string;
  title: string;
  unit?: string;
  /** `document` names the table, for rows whose ids repeat from one to the next. */
  value(content: Content, rowId: string, document: string): number | undefined;
}

/** A factor on the chances of loot, under which the editor can show the odds. */
export interface ChanceBonus {
  /** What gives it. The name is the id of a string. */
  perk?: { name: string; level: number };
  factor: number;
}

/** How one of a map's metrics is named to a designer. */
export interface MapFigure {
  title: string;
  unit?: string;
  /** The unit after a 1, where that differs. */
  singular?: string;
}

export interface MapPicture {
  metrics: Record<string, number>;
  svg: string;
}

/** All the rows that a table should have. Each gives only the fields that are baked; an id alone keeps a row as it is. */
export interface BakedTable {
  document: string;
  rows: { id: string }[];
}

/** Works a table out from other content, when that is too slow to do in play. It is a command and an editor action. */
export interface Baker {
  /** Of its command. */
  name: string;
  /** Of its action. */
  title: string;
  description: string;
  /** Imports the work, which no player needs. That throws a `ContentFault` when it cannot be done. */
  load(): Promise<(catalog: Catalog, assets: Assets) => BakedTable>;
}

/** How many of each item. */
export type Takings = ReadonlyMap<string, number>;

/** Progress between runs, as pure functions of a profile, which is plain data that a save holds. */
export interface Career<Content, State, Profile extends object> {
  /** The profile in a save's `progress`. An empty one gives a newcomer's. Throws `Unreadable`. */
  read(progress: object): Profile;
  /** Undefined once the campaign is won. */
  nextLevel(content: Content, profile: Profile): string | undefined;
  options(content: Content, profile: Profile, level: string): Setup['options'];
  /** What a run has gathered so far. It only grows, and is kept however the run ends, even if it is left. */
  takings(state: State): Takings;
  deposit(profile: Profile, takings: Takings): Profile;
  /** What a profile has to spend. */
  holdings(profile: Profile): Takings;
  /** What an outcome brings besides the takings. `now` is in milliseconds since 1970, where there is a clock. */
  settle(content: Content, profile: Profile, setup: Setup, outcome: Outcome, now?: number): Profile;
  /** What a player who must choose between two saves is shown of each. The purse is by the id of a string. */
  summary?(content: Content, profile: Profile): { levelsWon: number; purse: [name: string, count: number][] };
  /** What can be bought now. */
  offers(content: Content, profile: Profile): string[];
  buy(content: Content, profile: Profile, offer: string): { profile: Profile } | Refusal;
}

/** How a run is brought to a later wave, with a defence that a player could have built by then. */
export interface LeadIn<Content, State, Command> {
  /** The name of the bot that plays the waves before. */
  bot: string;
  /** Whether this wave, counted from 1, is the next thing to deal with, or has already come. */
  hasReached(content: Content, state: State, wave: number): boolean;
  /** Switches harm off, and when sent again on, for waves that lie beyond the bot's skill. */
  shield?: Command;
  /** Sent as each wave is reached, to make good what the bot has used up. */
  supply?: Command;
}

/** The headless half of a game: all that the pipeline, workers and the command line need. */
export interface Game<Content, State, Command, Event> {
  /** Also the name of its folders in `schemas/`, `content/` and `runtime/games/`. */
  id: string;
  /** Raised when the same content, seed and commands would give another run, or a state of another shape. */
  rulesVersion: number;
  /** Its generated schemas, among them `<id>/command` and, if its setup has options, `<id>/options`. */
  schemas: SchemaSet;
  /** The ids of the strings that its code shows. */
  strings: readonly string[];
  /** A headless run that has not ended by now is reported as a timeout. */
  tickLimit: number;
  /** Indexes a catalog for the rules. Called again after every edit, so it should be cheap. */
  load(catalog: Catalog): Content;
  checks: readonly Check[];
  generate?: Generate;
  rules: Rules<Content, State, Command, Event>;
  /** Each bot is made with a stream of its own. */
  bots: Readonly<Record<string, (stream: Stream) => Bot<Content, State, Command>>>;
  /** Bots that do without one skill, to measure what a mechanic is worth. They are chosen by name like the others. */
  handicappedBots?: Readonly<Record<string, (stream: Stream) => Bot<Content, State, Command>>>;
  career?: Career<Content, State, object>;
  /**
   * With this, a run is kept in the save and can be continued. It gives the figures that a Continue entry shows, or
   * undefined while the run may not be stored. The run is stored after each command and whenever the figures change.
   */
  bookmark?(content: Content, state: State): Record<string, number> | undefined;
  leadIn?: LeadIn<Content, State, Command>;
  columns?: readonly ComputedColumn<Content>[];
  chanceBonuses?(content: Content): ChanceBonus[];
  /** Where its items come from and how its recipes are used. It must not read the recipes themselves. */
  economy?(content: Content): Economy;
  bakers?: readonly Baker[];
  /** Whether a level plays the same on every seed, so that a player is offered no other. */
  ignoresSeed?(content: Content, level: string): boolean;
  describeMap?(content: Content, setup: Setup): MapPicture;
  /** By the name of the metric, the most telling first. A metric that is left out is titled after its name. */
  mapFigures?: Readonly<Record<string, MapFigure>>;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown>;
