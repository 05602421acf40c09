import type { Catalog, DocumentChanges } from '../content/catalog.ts';
import type { CommandEntry } from '../content/generated/types.ts';
import { hashValue } from '../content/hash.ts';
import { validate } from '../content/validate.ts';
import { oneOf, quote } from '../content/wording.ts';
import type { Bot, Emit, Game, Outcome, Refusal, Setup } from './game.ts';
import { createStream } from './random.ts';
import { BadSetup, completeSetup, levelIds } from './setup.ts';

export type RunEntry = CommandEntry | { type: 'edit'; tick: number; documents: DocumentChanges };

/** A moment of a run, which another can be taken up from. */
export interface Snapshot<State = unknown> {
  tick: number;
  state: State;
  catalog: Catalog;
  logLength: number;
}

/** Keeps a run's timeline. */
export interface Watcher {
  /** While it plays recorded commands, a bot keeps its hands off. */
  readonly isFollowing: boolean;
  afterTick(): void;
  beforeLogging(entry: RunEntry): void;
}

/** One play of a game: a pure function of its content, its setup and its log. */
export class Run<Content = unknown, State = unknown, Command = unknown, Event = unknown> {
  readonly setup: Setup;
  readonly state: State;
  /** Every command and live edit that was taken, each with the number of ticks played before it. */
  readonly log: RunEntry[];
  catalog: Catalog;
  content: Content;
  tick: number;
  watcher: Watcher | undefined;
  /** Hears what happens. It must not change the state. */
  onEvent: Emit<Event> | undefined;

  constructor(
    readonly game: Game<Content, State, Command, Event>,
    readonly startingCatalog: Catalog,
    setup: Partial<Setup> & { seed: string },
    from?: Snapshot<State> & { log: RunEntry[] },
  ) {
    this.catalog = from?.catalog ?? startingCatalog;
    this.content = game.load(this.catalog);
    this.setup = completeSetup(game, startingCatalog, setup);
    this.state = from ? structuredClone(from.state) : game.rules.start(this.content, this.setup);
    this.tick = from?.tick ?? 0;
    this.log = from?.log ?? [];
  }

  readonly #emit: Emit<Event> = (event) => this.onEvent?.(event);

  /** Commands also come from files and scripts, so each is checked against the game's schema first. */
  readonly send = (given: Command): Refusal | undefined => {
    const command = structuredClone(given);
    const schema = this.game.schemas[`${this.game.id}/command`];
    const [fault] = schema ? validate(schema, command, 'The command') : [];
    if (fault) return { reason: 'refusal.bad-command', values: { fault: fault.message } };
    const refusal = this.game.rules.apply(this.content, this.state, command, this.#emit);
    if (!refusal) this.#record({ type: 'command', tick: this.tick, command });
    return refusal;
  };

  /** Plays up to this many ticks, stopping early when the run ends. */
  step(ticks = 1, bot?: Bot<Content, State, Command>): void {
    for (let left = ticks; left > 0 && !this.outcome(); left--) {
      if (!this.watcher?.isFollowing) bot?.act(this.content, this.state, this.send);
      this.game.rules.tick(this.content, this.state, this.#emit);
      this.tick++;
      this.watcher?.afterTick();
    }
  }

  /** Goes on under other content, if the run can take it. */
  edit(catalog: Catalog): Refusal | undefined {
    const documents = catalog.changesSince(this.catalog);
    if (Object.keys(documents).length === 0) return undefined;
    if (!levelIds(catalog).includes(this.setup.level)) return { reason: 'refusal.level-deleted' };
    const content = this.game.load(catalog);
    const refusal = this.game.rules.absorb(this.content, content, this.state);
    if (refusal) return refusal;
    this.catalog = catalog;
    this.content = content;
    this.#record({ type: 'edit', tick: this.tick, documents });
    return undefined;
  }

  /** Does again what a log says was done. */
  take(entry: RunEntry): Refusal | undefined {
    return entry.type === 'command'
      ? this.send(entry.command as Command)
      : this.edit(this.catalog.with(entry.documents));
  }

  snapshot(): Snapshot<State> {
    const { tick, state, catalog, log } = this;
    return { tick, state: structuredClone(state), catalog, logLength: log.length };
  }

  outcome(): Outcome | undefined {
    return this.game.rules.outcome(this.content, this.state);
  }

  hash(): string {
    return hashValue(this.state);
  }

  createBot(name: string): Bot<Content, State, Command> {
    const { id } = this.game;
    const bots = { ...this.game.bots, ...this.game.handicappedBots };
    const create = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (!create) throw new BadSetup(`${id} has no bot ${quote(name)}. Use ${oneOf(Object.keys(bots))}.`);
    return create(createStream(this.setup.seed, 'bot', name));
  }

  #record(entry: RunEntry): void {
    this.watcher?.beforeLogging(entry);
    this.log.push(entry);
  }
}
