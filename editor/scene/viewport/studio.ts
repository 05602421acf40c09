import { Color, DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import { oncePer } from '../../../runtime/content/memo.ts';
import { AssetFiles } from '../../../runtime/scene/asset-files.ts';
import { createMedia } from '../../../runtime/scene/media.ts';
import type { Media } from '../../../runtime/scene/media.ts';
import { Stage } from '../../../runtime/stage/stage.ts';
import type { FrameStats } from '../../../runtime/stage/stage.ts';
import type { Project } from '../../project/project.ts';
import { Signal } from '../../project/signal.ts';
import { assetUrl } from '../project-assets.ts';
import { Grid } from './grid.ts';
import type { OrbitCamera } from './orbit-camera.ts';
import type { StagedScene } from './staged-scene.ts';

export interface Backdrop {
  /** For a scene with no environment. */
  background: string;
  hasGrid: boolean;
  hasFog: boolean;
}

/** Over the designer's left shoulder, so that whichever side is looked at is lit. */
const KEY_LIGHT_FROM = new Vector3(-0.55, 0.75, 0.6);
/** In linear light. */
const MID_GREY = 0.18;

/** The one renderer of all scene tabs, since a browser gives a page few. Each tab copies its picture from it. */
export class Studio {
  /** Fires when a file or a font has arrived, or the graphics are back. */
  readonly changed = new Signal();
  readonly #stage = new Stage(document.createElement('canvas'));
  readonly #media = new Map<string, Media>();
  readonly #grid = new Grid();
  readonly #keyLight = new DirectionalLight(0xffffff, 2.2);
  readonly #lights = new Group().add(this.#keyLight, new HemisphereLight(0xffffff, 0x8a8f9c, 1.7));
  #staged: StagedScene | undefined;

  /** Throws if the browser has no WebGL 2. */
  constructor(private readonly project: Project) {
    const stage = this.#stage;
    stage.drawing.scene.add(this.#grid, this.#lights);
    stage.onChange = () => this.changed.emit();
    stage.canvas.addEventListener('webglcontextlost', () => {
      for (const { files, glyphs } of this.#media.values()) {
        files.release();
        glyphs.dispose();
      }
    });
  }

  get stats(): FrameStats {
    return this.#stage.stats();
  }

  /** Games name their assets alike, so each has files of its own. */
  mediaOf(folder: string): Media {
    let media = this.#media.get(folder);
    if (!media) {
      // The pipeline reports a broken file, so there is nothing to add here.
      const files = new AssetFiles({ onChange: () => this.changed.emit(), onFault() {} });
      files.locate = (name) => assetUrl(this.project, `${folder}/${name}`);
      this.#media.set(folder, (media = createMedia(files)));
    }
    return media;
  }

  /** Does all that a frame needs but to draw it. */
  prepare(staged: StagedScene): void {
    const { drawing } = this.#stage;
    if (staged !== this.#staged) {
      drawing.useLayers(staged.library, ...staged.layers);
      this.#staged = staged;
    }
    drawing.update();
  }

  draw(camera: OrbitCamera, backdrop: Backdrop, onto: CanvasRenderingContext2D): void {
    const stage = this.#stage;
    const { scene } = stage.drawing;
    const { background, fog } = scene;
    const color = background instanceof Color ? background : new Color(backdrop.background);
    this.#grid.visible = backdrop.hasGrid;
    this.#grid.follow(camera, color.g > MID_GREY ? '#101828' : '#ffffff');
    this.#lights.visible = !this.#staged?.shown('light').length;
    this.#keyLight.position.copy(KEY_LIGHT_FROM).applyQuaternion(camera.active.quaternion);

    if (!camera.size.equals({ x: stage.camera.size.width, y: stage.camera.size.height }))
      stage.resize(camera.size.x, camera.size.y);
    // An orthographic camera stands far back, where the fog would hide everything.
    Object.assign(scene, { background: color, fog: backdrop.hasFog && !camera.isOrthographic ? fog : null });
    stage.render(camera.active);
    Object.assign(scene, { background, fog });
    const { width, height } = stage.canvas;
    if (onto.canvas.width !== width || onto.canvas.height !== height)
      Object.assign(onto.canvas, { width, height });
    onto.drawImage(stage.canvas, 0, 0);
  }
}

export const studioOf = oncePer((project: Project) => new Studio(project));
