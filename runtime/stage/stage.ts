import { WebGLRenderer } from 'three';
import type { Camera } from 'three';
import type { Catalog } from '../content/catalog.ts';
import type { Skin } from '../content/generated/types.ts';
import type { Generate, SceneContext } from '../content/resolve-scene.ts';
import { AssetFiles } from '../scene/asset-files.ts';
import { Drawing } from '../scene/drawing.ts';
import { createMedia } from '../scene/media.ts';
import { ModelLibrary } from '../scene/model-library.ts';
import { createSurfaces } from '../scene/surfaces.ts';
import { PixelPass } from '../scene/pixel-pass.ts';
import { CameraRig } from './camera-rig.ts';
import { Shot } from './picture.ts';
import type { HeldClips } from './picture.ts';

const MAX_PIXEL_RATIO = 1.65;
const PICTURE_PIXELS = 128;
/** Under a skin of large pixels, a picture has this share of those asked for. */
const COARSE_PICTURE = 0.25;

export interface FrameStats {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
}

/** A canvas that shows a drawing through a camera. It outlives runs. */
export class Stage {
  /** Called when a file or a font has arrived, or the graphics are back, so that a new frame would differ. */
  onChange: (() => void) | undefined;
  /** Called once for each file that cannot be loaded, with the asset's name. */
  onAssetFault: ((name: string) => void) | undefined;
  readonly #assets = new AssetFiles({
    onChange: () => this.onChange?.(),
    onFault: (name) => this.onAssetFault?.(name),
  });
  readonly #media = createMedia(this.#assets);
  readonly camera = new CameraRig();
  readonly #surfaces = createSurfaces();
  readonly drawing = new Drawing(this.#surfaces);
  readonly #renderer: WebGLRenderer;
  readonly #pictures = new Map<string, string>();
  readonly #pixelPass = new PixelPass();
  #skin: Skin | undefined;
  #size = { width: 1, height: 1 };
  #picturesVersion = 0;
  #catalog: Catalog | undefined;
  #context: SceneContext = { seed: '' };
  readonly #stats: FrameStats = { drawCalls: 0, triangles: 0, geometries: 0, textures: 0 };

  /** Throws if the browser has no WebGL 2. */
  constructor(readonly canvas: HTMLCanvasElement) {
    // Asking first spares the console the errors that three.js would log.
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
    if (!context) throw new Error('This browser has no WebGL 2.');
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.shadowMap.enabled = true;
    // Left to itself, three.js resets its counts after the shadow pass.
    this.#renderer.info.autoReset = false;
    // What is freed while the context is lost is made anew on the next one, and never deleted from the wrong one.
    canvas.addEventListener('webglcontextlost', () => this.#release());
    canvas.addEventListener('webglcontextrestored', () => {
      this.#release();
      this.onChange?.();
    });
  }

  /** Costs next to nothing unless a scene or a material differs. `generate` and `seed` stay until given again. */
  setCatalog(catalog: Catalog, generate?: Generate, seed?: string): void {
    const before = this.#context;
    generate ??= before.generate;
    seed ??= before.seed;
    if (catalog === this.#catalog && generate === before.generate && seed === before.seed) return;
    this.#catalog = catalog;
    this.#context = { seed, generate };
    if (this.drawing.library?.serves(catalog, this.#context)) return;
    this.#compile(catalog);
  }

  get skin(): Skin | undefined {
    return this.#skin;
  }

  /** Changes all that is drawn, pictures too. It must be a row of the catalog. */
  setSkin(skin: Skin | undefined): void {
    if (skin === this.#skin) return;
    this.#skin = skin;
    this.#fitBuffer();
    if (this.#catalog) this.#compile(this.#catalog);
  }

  /** Says where the assets that scenes name are. It may throw for a missing one, and may change its answers. */
  useAssets(locate: (name: string) => string): void {
    this.#assets.locate = locate;
  }

  /** Resolves when every file and font of what is placed now has loaded or failed. */
  async settled(drawing = this.drawing): Promise<void> {
    // A file that fails brings on its fallback, which is only asked for by the next update.
    do drawing.update();
    while (await this.#assets.arrivals());
  }

  /** Empties it between runs. */
  clear(): void {
    this.drawing.clear();
    this.#release();
    this.camera.steer(undefined);
    this.camera.frame([]);
    this.camera.reset();
  }

  /** In CSS pixels. The page's style sheet gives the canvas its size on screen. */
  resize(width: number, height: number): void {
    this.#size = { width: Math.max(1, width), height: Math.max(1, height) };
    this.#fitBuffer();
    this.camera.resize(width, height);
  }

  /** Through the player's camera, unless it is given another. */
  render(camera?: Camera): void {
    const { info } = this.#renderer;
    this.drawing.update();
    this.camera.useViewpoint(this.drawing.viewpoint);
    info.reset();
    const [{ scene }, eye, pixels] = [this.drawing, camera ?? this.camera.active, this.#skin?.pixels];
    if (pixels) this.#pixelPass.render(this.#renderer, scene, eye, pixels);
    else this.#renderer.render(scene, eye);
    this.#stats.drawCalls = info.render.calls;
    this.#stats.triangles = info.render.triangles;
    this.#stats.geometries = info.memory.geometries;
    this.#stats.textures = info.memory.textures;
  }

  /** Of the latest frame, shadow pass included. */
  stats(): FrameStats {
    return { ...this.#stats };
  }

  /**
   * A data URL of a scene on a transparent square, such as `picture(scene, { level: 3 })`.
   * It lacks any file that is still loading: ask again after `onChange` or `settled`.
   */
  picture(scene: string, clips: HeldClips = {}, pixels = PICTURE_PIXELS): string {
    if (this.#picturesVersion !== this.#assets.version) this.#pictures.clear();
    this.#picturesVersion = this.#assets.version;
    const key = `${scene} ${pixels} ${JSON.stringify(clips)}`;
    const known = this.#pictures.get(key);
    if (known !== undefined) return known;
    const side = this.#skin?.pixels ? Math.ceil(pixels * COARSE_PICTURE) : pixels;
    const picture = this.#shot(scene, clips, side).take(this.#renderer);
    if (!this.#renderer.getContext().isContextLost()) this.#pictures.set(key, picture);
    return picture;
  }

  /**
   * Like `picture`, for a page that must keep answering: it waits for the files and the GPU, and for `pause` before
   * each piece of work. It keeps nothing, and gives undefined when nothing shows.
   */
  async photograph(
    scene: string,
    clips: HeldClips,
    pixels: number,
    pause: () => Promise<void>,
  ): Promise<string | undefined> {
    const shot = this.#shot(scene, clips, pixels);
    await this.settled(shot.drawing);
    await pause();
    if (this.#renderer.getContext().isContextLost()) throw new Error('The graphics are lost for now.');
    return shot.takeAtLeisure(this.#renderer, pause).finally(() => this.#assets.release());
  }

  #shot(scene: string, clips: HeldClips, pixels: number): Shot {
    const { library } = this.drawing;
    if (!library) throw new Error('The stage needs a catalog before it can take a picture.');
    return new Shot({ surfaces: this.#surfaces, library }, scene, clips, pixels);
  }

  #compile(catalog: Catalog): void {
    this.drawing.useLibrary(new ModelLibrary(catalog, this.#context, this.#media, this.#skin));
    this.#pictures.clear();
  }

  #fitBuffer(): void {
    const { width, height } = this.#size;
    const rows = this.#skin?.pixels?.rows;
    // A large pixel is a whole number of the screen's, so that all are alike.
    const ratio = rows
      ? devicePixelRatio / Math.max(1, Math.round((Math.min(width, height) * devicePixelRatio) / rows))
      : Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    this.canvas.style.imageRendering = rows ? 'pixelated' : '';
  }

  #release(): void {
    this.#pixelPass.dispose();
    this.drawing.rebuild();
    this.#assets.release();
    this.#media.glyphs.dispose();
  }
}
