import { cardOf } from '../../runtime/content/build-release.ts';
import { folderOf, PLAYER_FOLDER } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { oncePer } from '../../runtime/content/memo.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { isError } from '../../runtime/content/problem.ts';
import type { Problem } from '../../runtime/content/problem.ts';
import type { GameCard } from '../../runtime/content/release-format.ts';
import { BASE_LANGUAGE, Release } from '../../runtime/content/release.ts';
import type { SiteFolder } from '../home/disk-protocol.ts';
import { diffContent } from '../project/diff/diff.ts';
import type { Difference } from '../project/diff/diff.ts';
import { publishedFiles } from '../project/published-files.ts';
import { readHistory } from '../project/releases/history.ts';
import type { History } from '../project/releases/history.ts';
import { planRelease, problemsFor } from '../project/releases/plan.ts';
import type { ReleasePlan } from '../project/releases/plan.ts';
import { remembering, unlessDamaged } from '../project/releases/stored.ts';
import { Signal } from '../project/signal.ts';
import type { Editor } from '../shell/editor.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { draftNotes } from './notes.ts';
import { TargetChecks } from './target-checks.ts';

/** The site and the content, as they stood at one moment. It holds as much as could be found out. */
interface Survey {
  files?: ContentFiles;
  game?: string;
  /** Undefined on a static host. */
  folder?: SiteFolder;
  history?: History;
  /** The content's, then the site's, which name a game that has errors or has been removed. */
  cards?: GameCard[];
  /** In every game. Undefined if there is no whole release to compare with. */
  changes?: Difference[];
  plan?: ReleasePlan;
  fault?: string;
}

interface Published {
  id: string;
  files: ContentFiles;
  cards: GameCard[];
}

/** What the Release panel knows and what has been typed into it. It outlives the panel's tab. */
export class Desk {
  readonly changed = new Signal();
  readonly targets: TargetChecks;
  survey: Survey = {};
  /** The one game to release, or undefined for all. */
  game: string | undefined;
  /** Undefined while the notes follow the changes. */
  typedNotes: string | undefined;
  isBusy = false;
  /** Releases that left this tab as a zip. Finding one on the site is no news to this content. */
  readonly downloaded = new Set<string>();
  #latest = Promise.resolve();
  #waiting = 0;
  #published: Published | undefined;

  constructor(readonly editor: Editor) {
    this.targets = new TargetChecks(editor.project, browserPool);
  }

  get games(): string[] {
    const { games, report } = this.editor.project;
    return [...games.keys()].filter((id) => report.folders.has(id));
  }

  get gamesInScope(): string[] {
    return this.game === undefined ? this.games : [this.game];
  }

  get errors(): Problem[] {
    return problemsFor(this.editor.project.report, this.game).filter(isError);
  }

  /** Those that the release would hold. */
  get changes(): Difference[] {
    const { changes = [] } = this.survey;
    return changes.filter(({ file }) => this.game === undefined || folderOf(file) === this.game);
  }

  get changedGames(): string[] {
    const folders = new Set(this.changes.map(({ file }) => folderOf(file)));
    return this.games.filter((game) => folders.has(game));
  }

  get notes(): string {
    return this.typedNotes ?? draftNotes(this.changes, this.titleOf);
  }

  get isFresh(): boolean {
    return this.survey.files === this.editor.project.files && this.survey.game === this.game;
  }

  get isSurveying(): boolean {
    return this.#waiting > 0;
  }

  readonly titleOf = (folder: string): string =>
    folder === PLAYER_FOLDER
      ? 'Launcher and menus'
      : (this.survey.cards?.find(({ id }) => id === folder)?.title[BASE_LANGUAGE] ?? folder);

  set(choices: Partial<Pick<Desk, 'game' | 'typedNotes' | 'isBusy'>>): void {
    Object.assign(this, choices);
    this.changed.emit();
  }

  /** Reads the site and plans again. It never rejects: what goes wrong becomes the survey's fault. */
  refresh(): Promise<void> {
    this.#waiting++;
    this.#latest = this.#latest.then(async () => {
      const survey: Survey = { files: this.editor.project.files, game: this.game };
      await this.#fill(survey).catch((error: unknown) => (survey.fault = messageOf(error)));
      this.survey = survey;
      this.#waiting--;
      this.changed.emit();
    });
    return this.#latest;
  }

  async #fill(survey: Survey): Promise<void> {
    const { project, home } = this.editor;
    const { game } = survey;
    survey.cards = this.games.flatMap((id) => project.report.folders.get(id)?.catalog ?? []).map(cardOf);
    survey.folder = await home.site.folder?.describe();
    if (survey.folder?.isBuilt === false) return;
    const read = remembering(home.site.read);
    survey.history = await readHistory(read);
    const { current } = survey.history;
    const published = current === undefined ? undefined : await unlessDamaged(this.#readPublished(current));
    survey.cards.push(...(published?.cards ?? []));
    await project.fetchAssets((file) => game === undefined || folderOf(file) === game);
    const { report } = project;
    survey.files = report.files;
    survey.changes = published && diffContent(published.files, report);
    const seen = current !== undefined && this.downloaded.has(current) ? undefined : home.site.opened;
    survey.plan = await planRelease(read, report, { game, seen });
  }

  async #readPublished(id: string): Promise<Published> {
    if (this.#published?.id === id) return this.#published;
    const read = remembering(this.editor.home.site.read);
    const [files, release] = await Promise.all([publishedFiles(read, id), Release.open(read, id)]);
    return (this.#published = { id, files, cards: await release.cards() });
  }
}

export const deskOf = oncePer((editor: Editor) => new Desk(editor));
