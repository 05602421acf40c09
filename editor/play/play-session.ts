import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf, PLAYER_FOLDER } from '../../runtime/content/files.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import type { ContentReport } from '../../runtime/content/pipeline.ts';
import { BASE_LANGUAGE } from '../../runtime/content/release.ts';
import type { Preview, PreviewSetup, PreviewStatus } from '../../runtime/player/preview-api.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { completeSetup, levelIds } from '../../runtime/sim/setup.ts';
import type { Project } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import { Signal } from '../project/signal.ts';
import type { Output } from '../shell/output.ts';
import { assetChanges, assetsOf } from './good-content.ts';
import type { GoodContent } from './good-content.ts';
import type { Looking, Viewing } from './viewing.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The run in the Game panel: how it is set up, and keeping its content in step with the project's. */
export class PlaySession {
  readonly changed = new Signal();
  gameId: string;
  setup: PreviewSetup = { seed: '1' };
  speed = 1;
  bot: string | undefined;
  /** Names the frame that the panel should show. Undefined while stopped. */
  frame: symbol | undefined;
  /** Undefined until the frame's run has started. */
  status: PreviewStatus | undefined;
  /** Why the preview did not start, or no longer answers. */
  failure: string | undefined;
  /** What another panel or a file has opened, until the next restart. */
  viewing: Viewing | undefined;
  looking: Looking = { language: BASE_LANGUAGE };
  readonly #good = new Map<string, GoodContent>();
  #preview: Preview | undefined;
  #sent: { player: GoodContent; game: GoodContent } | undefined;

  constructor(
    private readonly project: Project,
    private readonly output: Output,
  ) {
    this.gameId = [...project.games.keys()].find((id) => project.report.folders.has(id)) ?? '';
    this.#remember(project.report);
    project.changed.listen(() => {
      this.#remember(project.report);
      this.#send();
    });
  }

  get game(): AnyGame | undefined {
    return this.project.games.get(this.gameId);
  }

  /** The running game. */
  get preview(): Preview | undefined {
    return this.#preview;
  }

  /** The latest content of a folder that had no errors. */
  catalogOf(folder = this.gameId): Catalog | undefined {
    return this.#good.get(folder)?.catalog;
  }

  get levels(): string[] {
    const good = this.#good.get(this.gameId);
    return good ? levelIds(good.catalog) : [];
  }

  /** Whether errors keep edits from the run. */
  get isBehind(): boolean {
    return [PLAYER_FOLDER, this.gameId].some((folder) => !this.project.report.folders.get(folder)?.catalog);
  }

  chooseGame(id: string): void {
    if (id === this.gameId) return;
    const wasPlaying = this.frame !== undefined;
    this.stop();
    Object.assign(this, { gameId: id, bot: undefined, setup: { seed: this.setup.seed } });
    if (wasPlaying) this.start();
    this.changed.emit();
  }

  /** Asks the panel for a fresh frame, which it answers with `attach`. */
  start(): void {
    this.#latest();
    this.stop();
    this.frame = Symbol('frame');
    this.changed.emit();
  }

  async attach(frame: symbol, loading: Promise<Preview> | undefined): Promise<void> {
    try {
      const preview = await loading;
      if (!preview) throw new Error('The player page did not load.');
      const { project, gameId } = this;
      await project.fetchAssets((file) => [PLAYER_FOLDER, gameId].includes(folderOf(file)));
      if (frame !== this.frame) return;
      const sent = this.#latest();
      // The last good content may hold an asset that has been deleted since.
      const arrivals = [sent.player, sent.game]
        .flatMap(assetsOf)
        .map(async ([file, data]) => [file, await project.bytesOf(file, data)] as const);
      const assets = Object.fromEntries(await Promise.all(arrivals));
      await preview.open(
        this.gameId,
        { player: sent.player.catalog.documents, game: sent.game.catalog.documents, assets },
        this.#currentSetup(),
      );
      if (frame !== this.frame) return;
      [this.#preview, this.#sent] = [preview, sent];
      preview.setSpeed(this.speed);
      preview.setBot(this.bot);
      preview.setLanguage(this.looking.language);
      this.#showViewing();
      preview.onStatus((status) => frame === this.frame && this.#takeStatus(status));
      this.#takeStatus(preview.status());
      this.output.note(`Playing ${this.gameId}, level ${this.status?.setup.level}, seed ${this.setup.seed}.`);
      // Edits may have been made while it loaded.
      this.#send();
    } catch (error) {
      if (frame === this.frame) this.#fail(error);
    }
  }

  stop(): void {
    this.frame = this.viewing = this.status = this.failure = this.#preview = this.#sent = undefined;
    this.changed.emit();
  }

  restart(): void {
    this.viewing = undefined;
    if (this.#preview) this.#preview.restart(this.#currentSetup());
    else this.start();
  }

  /** A run that is going on starts again with the new setup. One that it refuses is not kept. */
  setUp(given: Partial<PreviewSetup>): void {
    // A wave belongs to the level that it was chosen in.
    const changes = 'level' in given ? { fromWave: undefined, ...given } : given;
    try {
      this.#preview?.restart({ ...this.#currentSetup(), ...changes });
      this.setup = { ...this.setup, ...changes };
      this.viewing = undefined;
    } finally {
      this.changed.emit();
    }
  }

  /** Starts a level afresh, whatever was running. */
  playLevel(gameId: string, level: string, seed = this.setup.seed, fromWave?: number): void {
    if (gameId !== this.gameId) this.stop();
    this.chooseGame(gameId);
    this.setUp({ level, seed, fromWave });
    if (!this.#preview) this.start();
  }

  watch(viewing: Viewing): void {
    if (!this.project.games.has(viewing.game)) throw new Refused(`There is no game ${viewing.game} here.`);
    if (viewing.game !== this.gameId) this.stop();
    this.chooseGame(viewing.game);
    if (!this.#preview) this.start();
    this.viewing = viewing;
    this.#showViewing();
    this.changed.emit();
  }

  look(changes: Partial<Looking>): void {
    this.looking = { ...this.looking, ...changes };
    if (changes.language) this.#preview?.setLanguage(changes.language);
    this.changed.emit();
  }

  replay(): void {
    this.viewing = undefined;
    const refused = this.#preview?.replay();
    this.output.tell(
      refused
        ? `Replayed under the new content, which refuses ${refused} of the commands.`
        : 'Replayed under the new content.',
    );
  }

  setPaused(paused: boolean): void {
    this.#preview?.setPaused(paused);
  }

  step(): void {
    this.#preview?.setPaused(true);
    this.#preview?.step(1);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.#preview?.setSpeed(speed);
    this.changed.emit();
  }

  setBot(bot: string | undefined): void {
    this.bot = bot;
    this.#preview?.setBot(bot);
    this.changed.emit();
  }

  #showViewing(): void {
    const { viewing, game, preview } = this;
    if (!viewing || !game || !preview) return;
    const pinned = viewing.content?.catalog;
    const run = 'replay' in viewing ? viewing.replay : { setup: viewing.setup, log: [], endTick: 0 };
    const setup = completeSetup(game, pinned ?? this.#latest().game.catalog, run.setup);
    preview.watch({ setup, log: run.log, endTick: run.endTick, pinned: pinned?.documents });
    this.setup = setup;
    this.setBot('bot' in viewing ? viewing.bot : undefined);
  }

  /** Without a level that has since been renamed or deleted. */
  #currentSetup(): PreviewSetup {
    return { ...this.setup, level: this.levels.find((level) => level === this.setup.level) };
  }

  #remember({ folders, files }: ContentReport): void {
    for (const [folder, { catalog }] of folders) {
      if (catalog && catalog !== this.#good.get(folder)?.catalog) this.#good.set(folder, { catalog, files });
    }
  }

  #latest(): { player: GoodContent; game: GoodContent } {
    const [player, game] = [this.#good.get(PLAYER_FOLDER), this.#good.get(this.gameId)];
    if (player && game) return { player, game };
    throw new Refused(
      'This content has had errors since it was opened, so there is nothing to play. Mend them in Problems.',
    );
  }

  #send(): void {
    const [preview, sent] = [this.#preview, this.#sent];
    if (!preview || !sent) return;
    const latest = this.#latest();
    if (latest.player === sent.player && latest.game === sent.game) return;
    this.#sent = latest;
    const changesTo = (part: 'player' | 'game') =>
      latest[part] === sent[part] ? undefined : latest[part].catalog.changesSince(sent[part].catalog);
    const assets = [...assetChanges(sent.player, latest.player), ...assetChanges(sent.game, latest.game)];
    try {
      preview.update({
        player: changesTo('player'),
        game: changesTo('game'),
        assets: assets.length > 0 ? Object.fromEntries(assets) : undefined,
      });
    } catch (error) {
      this.#fail(error);
    }
  }

  #takeStatus(status: PreviewStatus): void {
    if (status.crash && status.crash !== this.status?.crash)
      this.output.note(`The game crashed: ${status.crash}`);
    Object.assign(this, { status, speed: status.speed, bot: status.bot });
    this.changed.emit();
  }

  #fail(error: unknown): void {
    this.status = this.#preview = undefined;
    this.failure = messageOf(error);
    this.output.note(`The preview failed: ${this.failure}`);
    this.changed.emit();
  }
}
