import { Scene } from 'three';
import type { Box3, Ray, Vector3 } from 'three';
import { Batches } from './batches.ts';
import { Layer } from './layer.ts';
import type { ModelLibrary } from './model-library.ts';
import { pickLayers, pickPlacement } from './picking.ts';
import type { Hit } from './picking.ts';
import type { Placement } from './placement.ts';
import { Setting } from './setting.ts';
import type { Viewpoint } from './setting.ts';
import type { Surfaces } from './surfaces.ts';

/** Turns layers of placed scenes into a three.js scene of a few instanced meshes. It needs no GPU itself. */
export class Drawing {
  readonly scene = new Scene();
  readonly #batches: Batches;
  #settingLayer = new Layer();
  #layers = [this.#settingLayer];
  #library: ModelLibrary | undefined;
  #setting: Setting | undefined;
  #filesVersion = 0;

  constructor(surfaces: Surfaces) {
    this.#batches = new Batches(surfaces);
    this.scene.add(this.#batches.group);
  }

  get library(): ModelLibrary | undefined {
    return this.#library;
  }

  get viewpoint(): Viewpoint | undefined {
    return this.#setting?.viewpoint;
  }

  /** Everything that is placed shows with the new models from the next update. */
  useLibrary(library: ModelLibrary): void {
    if (library === this.#library) return;
    this.#library = library;
    this.rebuild();
  }

  /** Frees all that it holds on the GPU. The next update makes it again. */
  rebuild(): void {
    this.#batches.dispose();
    this.#settingLayer.changed = true;
    this.#light();
  }

  /** Draws a scene at the origin, and takes the lights, the environment and the camera from it. A clip may pose it. */
  useSetting(scene: string, clip?: string, seconds = 1): void {
    const isLit = this.#setting?.placement.scene === scene;
    if (!this.#settingLayer.renew(scene, clip, seconds)) return;
    const placement = this.#settingLayer.place(scene);
    if (clip !== undefined) placement.play(clip, seconds);
    if (!isLit) this.#light();
  }

  /** Draws layers that are kept elsewhere, in place of its own. What the first one places first is the setting. */
  useLayers(library: ModelLibrary, setting: Layer, ...others: Layer[]): void {
    this.#library = library;
    this.#settingLayer = setting;
    this.#layers = [setting, ...others];
    this.rebuild();
  }

  /** A change to a layer rewrites those added after it too, so add the stillest first. */
  addLayer(): Layer {
    const layer = new Layer();
    this.#layers.push(layer);
    this.#settingLayer.changed = true;
    return layer;
  }

  /** Brings the three.js scene up to date with the layers. */
  update(): void {
    if (!this.#library) return;
    const files = this.#library.media?.files;
    files?.refresh();
    if (files && files.version !== this.#filesVersion) {
      this.#filesVersion = files.version;
      this.#batches.dispose();
      this.#settingLayer.changed = true;
    }
    if (this.#settingLayer.changed) this.#setting?.moveLights();
    this.#batches.write(this.#layers, this.#library);
  }

  pick(ray: Ray, layers: readonly Layer[] = this.#layers): Hit | undefined {
    return this.#library && pickLayers(ray, layers, this.#library);
  }

  placementAt(ray: Ray): Placement | undefined {
    return this.#library && pickPlacement(ray, this.#layers, this.#library);
  }

  /** Where a node of a placed scene is, such as a muzzle. Without that node, where the scene stands. */
  locate(placement: Placement, node: string, into: Vector3): Vector3 {
    return this.#library?.locate(placement, node, into) ?? into.copy(placement.position);
  }

  /** The box around a placed scene, halos, texts and images aside. */
  measure(placement: Placement, into: Box3): Box3 {
    const model = this.#library?.model(placement.scene);
    model?.pose(placement);
    if (!model || model.bounds(into).isEmpty()) into.set(placement.position, placement.position);
    return into;
  }

  /** Drops every layer and the setting, and frees what they held on the GPU. */
  clear(): void {
    this.#layers = [this.#settingLayer];
    this.#settingLayer.clear();
    this.rebuild();
  }

  #light(): void {
    const { placements } = this.#settingLayer;
    const model = placements.length > 0 ? this.#library?.model(placements.at(0).scene) : undefined;
    this.#setting?.dispose();
    this.#setting = model && new Setting(model, placements.at(0), this.scene);
  }
}
