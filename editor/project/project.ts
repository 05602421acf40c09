import { schemasFor } from '../../runtime/content/check-folder.ts';
import type { FolderReport } from '../../runtime/content/check-folder.ts';
import { checkText } from '../../runtime/content/document.ts';
import type { CheckedDocument } from '../../runtime/content/document.ts';
import { encodeFile, folderOf, isDocumentFile, isRemote, localName } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { Pipeline } from '../../runtime/content/pipeline.ts';
import type { ContentReport } from '../../runtime/content/pipeline.ts';
import type { Problem } from '../../runtime/content/problem.ts';
import type { SchemaSet } from '../../runtime/content/schema.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { applyChanges, changesBetween, differingFiles, sameData } from './change.ts';
import type { Change, FileData } from './change.ts';
import { FetchedAssets } from './assets/fetched-assets.ts';
import type { FetchAsset } from './assets/fetched-assets.ts';
import { splicesFor } from './text/json-edit.ts';
import type { JsonEdit } from './text/json-edit.ts';
import { Refused } from './refused.ts';
import { RemoteGames } from './remote-games.ts';
import type { FetchGames } from './remote-games.ts';
import { Signal } from './signal.ts';
import { upgradeEdits } from './upgrade.ts';

export type Edit = JsonEdit & { file: string };

/** A token for one scrub or one burst of typing. Transactions in a row that share it are one step. */
export type Gesture = symbol;

interface Step {
  label: string;
  /** What undoes the step while it is done, and what redoes it while it is undone. */
  toggle: Change[];
}

/** The content being edited. Its text is the truth, and `transact` is the one way to change it. */
export class Project {
  /** Fires after every transaction, undo, redo, save and arrival of an asset or a game, with what happened to the files. */
  readonly changed = new Signal<readonly Change[]>();
  readonly #pipeline: Pipeline;
  readonly #fetched: FetchedAssets;
  readonly #games: Map<string, AnyGame>;
  readonly #remoteGames: RemoteGames;
  readonly #steps: Step[] = [];
  readonly #savedValues = new Map<string, { data: FileData; value: unknown }>();
  /** Every cell of a table asks, and two long texts take time to compare. */
  readonly #dirty = new Map<string, boolean>();
  #position = 0;
  #gesture: { token: Gesture; before: ContentFiles } | undefined;
  #report: ContentReport;
  #saved: ContentFiles;

  constructor(
    games: ReadonlyMap<string, AnyGame>,
    saved: ContentFiles,
    fetchAsset: FetchAsset = async (asset) => encodeFile(asset),
    fetchGames: FetchGames = new Map(),
  ) {
    this.#games = new Map(games);
    this.#remoteGames = new RemoteGames(fetchGames, (game, files) => this.#takeIn(game, files));
    this.#fetched = new FetchedAssets(fetchAsset, () => {
      this.#check(this.files);
      this.changed.emit([]);
    });
    this.#pipeline = new Pipeline(this.#games);
    this.#saved = saved;
    this.#report = this.#pipeline.check(saved);
  }

  /** Those that have arrived. */
  get games(): ReadonlyMap<string, AnyGame> {
    return this.#games;
  }

  /** Games that are as they were published, and no part of `files` or `report` until they are fetched. */
  get remoteGames(): string[] {
    return this.#remoteGames.ids;
  }

  get report(): ContentReport {
    return this.#report;
  }

  get files(): ContentFiles {
    return this.#report.files;
  }

  get saved(): ContentFiles {
    return this.#saved;
  }

  /** Deleted files too. */
  get dirtyFiles(): string[] {
    return differingFiles(this.#saved, this.files);
  }

  /** The names of the steps, and how many of them are done. */
  get history(): { labels: string[]; position: number } {
    return { labels: this.#steps.map(({ label }) => label), position: this.#position };
  }

  isDirty(file: string): boolean {
    const isDirty = this.#dirty.get(file) ?? !sameData(this.#saved.get(file), this.files.get(file));
    this.#dirty.set(file, isDirty);
    return isDirty;
  }

  folder(file: string): FolderReport | undefined {
    return this.#report.folders.get(folderOf(file));
  }

  document(file: string): CheckedDocument | undefined {
    return isDocumentFile(file) ? this.folder(file)?.documents.get(localName(file)) : undefined;
  }

  schemas(folder: string): SchemaSet {
    return schemasFor(this.games.get(folder));
  }

  problemsIn(file: string): Problem[] {
    return this.#report.problems.filter((problem) => problem.file === file);
  }

  /** A document's value as it was last saved, or undefined when it is new or did not parse. */
  savedValue(file: string): unknown {
    const data = this.#saved.get(file);
    if (data === undefined || isRemote(data)) return undefined;
    if (this.#savedValues.get(file)?.data !== data) {
      const { source } = (this.isDirty(file) ? undefined : this.document(file)) ?? checkText(data, {});
      this.#savedValues.set(file, { data, value: source });
    }
    return this.#savedValues.get(file)?.value;
  }

  /** A file's bytes, as it is now or in an earlier set of files. A remote asset is fetched, which is no change. */
  async bytesOf(file: string, data = this.files.get(file)): Promise<Uint8Array> {
    if (data === undefined) throw new Refused(`${file} does not exist.`);
    if (!isRemote(data)) return encodeFile(data);
    return this.#fetched.fetch(data).catch((error: unknown) => {
      throw new Refused(`${file} has not arrived: ${messageOf(error)}`);
    });
  }

  /** Resolves once none of the wanted files is remote. */
  async fetchAssets(isWanted: (file: string) => boolean = () => true): Promise<void> {
    const remote = [...this.files].filter(([file, data]) => isRemote(data) && isWanted(file));
    if (remote.length === 0) return;
    await Promise.all(remote.map(([file]) => this.bytesOf(file)));
    // An undo meanwhile may have brought back another.
    await this.fetchAssets(isWanted);
  }

  /** Resolves once none of these folders is a remote game. Whatever spans all games waits for all. */
  async fetchGames(folders: readonly string[] = this.remoteGames): Promise<void> {
    await Promise.all(folders.map((folder) => this.#remoteGames.fetch(folder)));
  }

  /** Turns edits by path into changes, for a transaction that also creates, moves or deletes files. */
  changesFor(edits: readonly Edit[]): Change[] {
    return [...new Set(edits.map(({ file }) => file))].flatMap((file) =>
      this.#changesIn(
        file,
        edits.filter((edit) => edit.file === file),
      ),
    );
  }

  /** Rewrites every document of an older format, since views show a document as it is written. */
  upgrade(): void {
    const documents = [...this.files.keys()].filter((file) => this.document(file)?.parsed);
    this.transact(
      'Update documents to the current format',
      documents.flatMap((file) => this.#changesIn(file, [])),
    );
  }

  edit(label: string, edits: readonly Edit[], gesture?: Gesture): void {
    this.transact(label, this.changesFor(edits), gesture);
  }

  transact(label: string, changes: readonly Change[], gesture?: Gesture): void {
    const before = this.files;
    const { files, inverse } = applyChanges(before, changes);
    if (differingFiles(before, files).length === 0) return;
    this.#check(files);

    const ongoing = gesture && this.#gesture?.token === gesture ? this.#gesture : undefined;
    this.#steps.length = this.#position - (ongoing ? 1 : 0);
    const toggle = ongoing ? changesBetween(files, ongoing.before) : inverse;
    // A gesture that ends where it began leaves no step.
    if (toggle.length > 0) this.#steps.push({ label, toggle });
    this.#gesture = gesture && toggle.length > 0 ? (ongoing ?? { token: gesture, before }) : undefined;
    this.#position = this.#steps.length;
    this.changed.emit(changes);
  }

  /** Makes one step of all the transactions that `work` makes, named like the first. If it throws, none is kept. */
  inOneStep(work: () => void, label?: string): void {
    const [start, before] = [this.#position, [...this.#steps]];
    try {
      work();
    } catch (error) {
      this.jumpTo(start);
      this.#steps.splice(0, Infinity, ...before);
      this.changed.emit([]);
      throw error;
    }
    const steps = this.#steps.slice(start, this.#position);
    if (!steps[0]) return;
    const toggle = steps.toReversed().flatMap((step) => step.toggle);
    this.#steps.splice(start, Infinity, { label: label ?? steps[0].label, toggle });
    this.#position = this.#steps.length;
    this.#gesture = undefined;
    this.changed.emit([]);
  }

  /** Takes back a gesture that is still going on, and leaves no step to redo. */
  cancel(gesture: Gesture): void {
    if (this.#gesture?.token !== gesture) return;
    this.transact('', changesBetween(this.files, this.#gesture.before), gesture);
  }

  replaceFiles(label: string, files: ContentFiles): void {
    this.transact(label, changesBetween(this.files, files));
  }

  undo(): void {
    this.jumpTo(this.#position - 1);
  }

  redo(): void {
    this.jumpTo(this.#position + 1);
  }

  /** Undoes or redoes until `position` steps are done. */
  jumpTo(position: number): void {
    if (position < 0 || position > this.#steps.length || position === this.#position) return;
    const crossed =
      position < this.#position
        ? this.#steps.slice(position, this.#position).toReversed()
        : this.#steps.slice(this.#position, position);
    const changes = crossed.flatMap(({ toggle }) => toggle);
    let { files } = this;
    const inverses = crossed.map(({ toggle }) => {
      const applied = applyChanges(files, toggle);
      files = applied.files;
      return applied.inverse;
    });
    // A game's check may throw, so nothing is kept until it has passed.
    this.#check(files);
    for (const [index, step] of crossed.entries()) step.toggle = inverses[index] ?? [];
    this.#position = position;
    this.#gesture = undefined;
    this.changed.emit(changes);
  }

  /** Says what the home now holds. Edits made while a save was on its way stay dirty. */
  markSaved(saved: ContentFiles): void {
    // Sharing equal data keeps the test for a dirty file from ever comparing a large asset again.
    const shared = (data: FileData, current = data): FileData => (sameData(data, current) ? current : data);
    this.#saved = new Map([...saved].map(([file, data]) => [file, shared(data, this.files.get(file))]));
    this.#dirty.clear();
    this.#gesture = undefined;
    this.changed.emit([]);
  }

  #changesIn(file: string, edits: readonly JsonEdit[]): Change[] {
    const document = this.document(file);
    if (!document?.parsed) throw new Refused(`${file} is not a document that can be edited.`);
    const rounds = splicesFor(document.parsed, [...upgradeEdits(document), ...edits], document.schema);
    return rounds.map((splices): Change => ({ type: 'splice', file, splices }));
  }

  /** The game joins as if it had been there from the start: it is no step, and nothing of it is dirty. */
  #takeIn(game: AnyGame, arrived: ContentFiles): void {
    const joined = (files: ContentFiles): ContentFiles =>
      new Map([...arrived, ...files].toSorted(([a], [b]) => folderOf(a).localeCompare(folderOf(b))));
    const games = [...this.#games.values(), game].toSorted((a, b) => a.id.localeCompare(b.id));
    this.#games.clear();
    for (const each of games) this.#games.set(each.id, each);
    this.#saved = joined(this.#saved);
    if (this.#gesture) this.#gesture.before = joined(this.#gesture.before);
    this.#check(joined(this.files));
    this.changed.emit([]);
    this.upgrade();
  }

  #check(files: ContentFiles): void {
    this.#report = this.#pipeline.check(this.#fetched.fillIn(files));
    this.#dirty.clear();
  }
}
