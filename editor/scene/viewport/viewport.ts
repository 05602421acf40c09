import { Box3, Plane, Vector3 } from 'three';
import type { Vector2 } from 'three';
import { folderOf } from '../../../runtime/content/files.ts';
import { Memo } from '../../../runtime/content/memo.ts';
import { messageOf } from '../../../runtime/content/message-of.ts';
import type { Joint } from '../../../runtime/scene/joint.ts';
import type { Media } from '../../../runtime/scene/media.ts';
import { ModelLibrary } from '../../../runtime/scene/model-library.ts';
import type { OpenScene } from '../open-scene.ts';
import type { Brush, Pointing, SceneTools } from '../scene-tools.ts';
import { Gizmo } from './gizmo.ts';
import { OrbitCamera } from './orbit-camera.ts';
import { Outlines } from './outlines.ts';
import { nodePins, problemPins } from './pins.ts';
import type { Pin } from './pins.ts';
import { isShown, settings } from './settings.ts';
import { StagedScene } from './staged-scene.ts';
import { subjectsOf } from './transforms.ts';
import type { Changes, Subject } from './transforms.ts';

export const COMMON_OVERLAYS = {
  grid: { id: 'viewport.grid', label: 'Grid', shownAtFirst: true },
  icons: { id: 'viewport.icons', label: 'Lights, cameras and markers', shownAtFirst: true },
  fog: { id: 'viewport.fog', label: 'Fog', shownAtFirst: false },
};

/** How much room is left around a field, and around a model or a selection. */
const MARGIN = { field: 1.02, model: 1.3 };

/** What a viewport shows of one scene. Each part is worked out when it is asked for, and only if it could differ. */
export class Viewport {
  readonly camera = new OrbitCamera();
  /** What a drag of the gizmo has made of the nodes so far. */
  preview: Changes | undefined;
  #good: StagedScene | undefined;
  readonly #staging = new Memo<string | undefined>();
  readonly #posing = new Memo<void>();
  readonly #outlines = new Memo<Outlines | undefined>();
  readonly #subjects = new Memo<Subject[]>();
  readonly #gizmo = new Memo<Gizmo>();
  readonly #pins = new Memo<Pin[]>();
  readonly #brushes = new Memo<Brush[]>();

  constructor(
    readonly scene: OpenScene,
    readonly tools: SceneTools | undefined,
    private readonly mediaOf?: (folder: string) => Media,
  ) {}

  /** Why the picture is an older one, if it is. */
  get fault(): string | undefined {
    const { catalog, viewing } = this.scene;
    return this.#staging.of([catalog, viewing.seed], () => this.#stage());
  }

  /** The last version of the scene that could be drawn, in its present pose. */
  get staged(): StagedScene | undefined {
    const isCurrent = this.fault === undefined;
    const staged = this.#good;
    const { pose } = this.scene.viewing;
    const files = staged?.library.media?.files;
    files?.refresh();
    this.#posing.of([staged, pose, this.preview, files?.version], () =>
      staged?.pose(pose, isCurrent ? this.preview : undefined),
    );
    return staged;
  }

  /** The game's tools, while there is a scene for them to work on. */
  get workingTools(): SceneTools | undefined {
    return this.fault === undefined ? this.tools : undefined;
  }

  get brushes(): Brush[] {
    return this.#brushes.of([this.workingTools, this.#good], () => this.workingTools?.brushes() ?? []);
  }

  get brush(): Brush | undefined {
    return this.brushes.find(({ id }) => id === settings.brush);
  }

  get selected(): Joint[] {
    const model = this.staged?.model;
    return this.scene.viewing.selected.flatMap((id) => model?.joint(id) ?? []).filter(({ shown }) => shown);
  }

  get outlines(): Outlines | undefined {
    const { staged } = this;
    return this.#outlines.of(this.#looked, () => staged && new Outlines(staged, this.selected));
  }

  get pins(): Pin[] {
    const { staged, scene } = this;
    const hasIcons = isShown(COMMON_OVERLAYS.icons);
    return this.#pins.of([...this.#looked, hasIcons, scene.project.report], () =>
      staged ? [...(hasIcons ? nodePins(scene, staged) : []), ...problemPins(scene, staged)] : [],
    );
  }

  get gizmo(): Gizmo {
    const { staged, scene, camera, fault, brush } = this;
    const { mode, isLocal } = settings;
    const subjects = this.#subjects.of([...this.#looked, scene.viewing.locked, fault, brush], () =>
      staged && fault === undefined && !brush ? subjectsOf(scene, staged.model) : [],
    );
    return this.#gizmo.of(
      [subjects, camera.version, mode, isLocal],
      () => new Gizmo(camera, subjects, mode, isLocal),
    );
  }

  pointingAt(point: Vector2, shift: boolean): Pointing {
    const ray = this.camera.rayThrough(point);
    return { ray, shift, hit: this.staged?.hitOnGame(ray) };
  }

  /** Where something dropped there lands: on what is drawn, else on the ground, else as far off as the target. */
  landingAt(point: Vector2): Vector3 {
    const { camera } = this;
    const ray = camera.rayThrough(point);
    const distance = this.staged?.pick(ray)?.distance ?? ray.distanceToPlane(new Plane(new Vector3(0, 1, 0)));
    return distance === null
      ? ray.closestPointToPoint(camera.target, new Vector3())
      : ray.at(distance, new Vector3());
  }

  frameSelection(): void {
    const { staged, selected } = this;
    if (!staged || selected.length === 0) return this.frameAll();
    const box = new Box3();
    for (const joint of selected) {
      const bounds = staged.boundsOf(joint);
      box.union(bounds.isEmpty() ? bounds.expandByPoint(staged.pointOf(joint)) : bounds);
    }
    this.camera.frame(box, MARGIN.model);
  }

  frameAll(): void {
    const { staged, camera } = this;
    if (!staged) return;
    const field = staged.fieldBounds();
    if (!field.isEmpty()) return camera.fill(field, MARGIN.field);
    const all = staged.model.bounds(new Box3());
    if (all.isEmpty()) for (const joint of staged.model.joints) staged.encloseOwn(joint, all);
    if (!all.isEmpty()) camera.frame(all, MARGIN.model);
  }

  /** For a scene that has never been looked at: all of it, from where its own camera stands. */
  takeFirstLook(): void {
    const { staged } = this;
    const joint = staged?.shown('camera').at(-1);
    if (staged && joint?.node.type === 'camera')
      this.camera.standAt(staged.pointOf(joint), new Vector3(...joint.node.target));
    this.frameAll();
  }

  /** What everything about the selection depends on. */
  get #looked(): unknown[] {
    const { staged } = this;
    return [staged, staged?.version, this.scene.viewing.selected];
  }

  #stage(): string | undefined {
    const { catalog, resolution, viewing, game, name, file } = this.scene;
    if (!catalog || !resolution.scene) return resolution.fault;
    const context = { seed: viewing.seed, generate: game?.generate };
    try {
      const before = this.#good?.library;
      const library = before?.serves(catalog, context)
        ? before
        : new ModelLibrary(catalog, context, this.mediaOf?.(folderOf(file)));
      this.#good = new StagedScene(catalog, name, library, this.tools);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }
}
