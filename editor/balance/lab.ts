import type { Catalog } from '../../runtime/content/catalog.ts';
import type { AnyGame, Setup } from '../../runtime/sim/game.ts';
import { botNames, levelIds } from '../../runtime/sim/setup.ts';
import { parseSeeds } from '../analysis/seeds/seed-list.ts';
import { soundCatalog } from '../play/levels.ts';
import type { Project } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import { Signal } from '../project/signal.ts';
import { workingCatalog } from '../project/working-catalog.ts';

export interface Choices {
  game: string;
  level: string;
  bot: string;
  /** As typed, such as `1..50`. */
  seeds: string;
  options: Setup['options'];
}

/** What a measurement starts from: the draft and the choices, as they were at that moment. */
export interface Bench {
  game: AnyGame;
  catalog: Catalog;
  trial: Pick<Choices, 'level' | 'bot' | 'options'>;
  seeds: string[];
}

const FIRST_SEEDS = '1..50';

/** The choices that the pages of the Balance panel share. */
export class Lab {
  readonly changed = new Signal();
  #wanted: Partial<Choices> = {};

  constructor(private readonly project: Project) {}

  get games(): string[] {
    const { games, report } = this.project;
    return [...games.keys()].filter((id) => report.folders.has(id));
  }

  get gameId(): string {
    return this.games.find((id) => id === this.#wanted.game) ?? this.games[0] ?? '';
  }

  get game(): AnyGame | undefined {
    return this.project.games.get(this.gameId);
  }

  /** A game's draft, errors or none. It is for looking things up, and is never played. */
  catalogOf(game: string): Catalog | undefined {
    const report = this.project.report.folders.get(game);
    return report && workingCatalog(report);
  }

  get catalog(): Catalog | undefined {
    return this.catalogOf(this.gameId);
  }

  get levels(): string[] {
    return this.catalog ? levelIds(this.catalog) : [];
  }

  get bots(): string[] {
    return this.game ? botNames(this.game) : [];
  }

  /** A level or a bot that this game does not have gives way to the default. */
  get choices(): Choices {
    const { levels, bots } = this;
    const { level, bot, seeds = FIRST_SEEDS, options = {} } = this.#wanted;
    return {
      game: this.gameId,
      level: levels.find((id) => id === level) ?? levels[0] ?? '',
      // A game lists the bot that does nothing first.
      bot: bots.find((name) => name === bot) ?? bots[1] ?? bots[0] ?? '',
      seeds,
      options,
    };
  }

  choose(choices: Partial<Choices>): void {
    const isOtherGame = choices.game !== undefined && choices.game !== this.gameId;
    this.#wanted = { ...this.#wanted, ...(isOtherGame && { options: {} }), ...choices };
    this.changed.emit();
  }

  /** Throws for content with errors. */
  draft(): Pick<Bench, 'game' | 'catalog'> {
    const { game } = this;
    if (!game) throw new Refused('The project has no game.');
    return { game, catalog: soundCatalog(this.project, `${game.id}/`) };
  }

  /** Throws also for seeds that cannot be read. */
  bench(): Bench {
    const { level, bot, options, seeds } = this.choices;
    return { ...this.draft(), trial: { level, bot, options }, seeds: parseSeeds(seeds) };
  }
}
