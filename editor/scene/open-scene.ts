import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf, localName } from '../../runtime/content/files.ts';
import { isSceneSchema } from '../../runtime/content/link.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { SceneResolver } from '../../runtime/content/resolve-scene.ts';
import type { ResolvedScene } from '../../runtime/content/resolve-scene.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import type { Edit, Project } from '../project/project.ts';
import type { Selection } from '../project/selection.ts';
import { Signal } from '../project/signal.ts';
import { workingCatalog } from '../project/working-catalog.ts';

/** How a designer is looking at a scene. None of it is content, so none of it is undone or saved. */
export interface Viewing {
  /** Resolved ids, so `tower/head` is a node inside the instance `tower`. The last is the active one. */
  selected: readonly string[];
  /** The viewport neither picks nor moves these, or what they carry. */
  locked: ReadonlySet<string>;
  /** For generators that have no seed of their own. */
  seed: string;
  /** The moment of a clip that the viewport shows. */
  pose: { clip: string; seconds: number } | undefined;
}

export type Resolution = { scene: ResolvedScene; fault?: undefined } | { scene?: undefined; fault: string };

/** One scene as the tree, the viewport, the inspector and the Animation dock share it. */
export class OpenScene {
  viewing: Viewing = { selected: [], locked: new Set(), seed: '1', pose: undefined };
  /**
   * Set by the Animation dock while it shows a pose. The gizmo then commits the edits that this gives, in place of
   * those of `setFields`: a key for each field that the clip takes, and the rest value for any other.
   */
  onPosedEdit:
    | ((changes: Iterable<readonly [id: string, fields: Readonly<Record<string, unknown>>]>) => Edit[])
    | undefined;
  /** Fires alone as a clip plays or is scrubbed: the viewport listens, and the tree and the inspector are spared. */
  readonly posed = new Signal();
  #resolved: { catalog: Catalog; seed: string; resolution: Resolution } | undefined;

  constructor(
    readonly project: Project,
    readonly file: string,
    private readonly changed: Signal,
  ) {}

  /** As its game's content names it, such as `scenes/city`. */
  get name(): string {
    return localName(this.file);
  }

  get game(): AnyGame | undefined {
    return this.project.games.get(folderOf(this.file));
  }

  get catalog(): Catalog | undefined {
    const report = this.project.folder(this.file);
    return report && workingCatalog(report);
  }

  /** With its instances and generators expanded, or why that cannot be done. */
  get resolution(): Resolution {
    const {
      catalog,
      viewing: { seed },
    } = this;
    if (!catalog?.find(this.name)) return { fault: 'This scene has errors. Problems lists them.' };
    if (this.#resolved?.catalog !== catalog || this.#resolved.seed !== seed)
      this.#resolved = { catalog, seed, resolution: this.#resolve(catalog, seed) };
    return this.#resolved.resolution;
  }

  look(changes: Partial<Viewing>): void {
    this.viewing = { ...this.viewing, ...changes };
    this.changed.emit();
  }

  showPose(pose: Viewing['pose']): void {
    if (pose?.clip !== this.viewing.pose?.clip) return this.look({ pose });
    if (pose?.seconds === this.viewing.pose?.seconds) return;
    this.viewing = { ...this.viewing, pose };
    this.posed.emit();
  }

  #resolve(catalog: Catalog, seed: string): Resolution {
    try {
      return {
        scene: new SceneResolver(catalog, { seed, generate: this.game?.generate }).resolve(this.name),
      };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }
}

export class OpenScenes {
  /** Fires when the way that any scene is viewed changes. Edits are the project's to announce. */
  readonly changed = new Signal();
  readonly #byFile = new Map<string, OpenScene>();

  constructor(
    private readonly project: Project,
    private readonly selection: Selection,
  ) {}

  /** The open document, if it is a scene. */
  get current(): OpenScene | undefined {
    const { file } = this.selection;
    return file !== undefined && isSceneSchema(this.project.document(file)?.schemaName)
      ? this.of(file)
      : undefined;
  }

  of(file: string): OpenScene {
    const scene = this.#byFile.get(file) ?? new OpenScene(this.project, file, this.changed);
    this.#byFile.set(file, scene);
    return scene;
  }
}
