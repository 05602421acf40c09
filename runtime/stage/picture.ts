import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  OrthographicCamera,
  SRGBColorSpace,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import type { Light, WebGLRenderer } from 'three';
import { Drawing } from '../scene/drawing.ts';
import type { Model } from '../scene/model.ts';
import type { ModelLibrary } from '../scene/model-library.ts';
import type { Placement } from '../scene/placement.ts';
import type { Surfaces } from '../scene/surfaces.ts';

/** Clips by name, each with the time at which it is held. */
export type HeldClips = Readonly<Record<string, number>>;

const CHANNELS = 4;
const MARGIN = 1.06;
const SEEN_FROM = new Vector3(0.75, 0.62, 1);
const LIT_FROM = new Vector3(-0.2, 1, 0.9);

/** Fits the model's latest pose part by part, which is tighter than fitting the box around it. */
function cameraFor(model: Model): OrthographicCamera {
  const camera = new OrthographicCamera();
  camera.lookAt(SEEN_FROM.clone().negate());
  camera.updateMatrixWorld();
  const seen = model.bounds(new Box3(), camera.matrixWorldInverse);
  const [middle, size] = [seen.getCenter(new Vector3()), seen.getSize(new Vector3())];
  const half = (Math.max(size.x, size.y) / 2) * MARGIN || 1;
  const depth = size.z + half;
  camera.position.copy(middle.applyMatrix4(camera.matrixWorld));
  Object.assign(camera, { left: -half, right: half, top: half, bottom: -half, near: -depth, far: depth });
  camera.updateProjectionMatrix();
  return camera;
}

/** WebGL gives rows from the bottom up, with colours multiplied by their opacity. */
function toDataUrl(pixels: Uint8Array, side: number): string {
  const image = new ImageData(side, side);
  const rowLength = side * CHANNELS;
  for (let from = 0; from < pixels.length; from += CHANNELS) {
    const to = (side - 1 - Math.floor(from / rowLength)) * rowLength + (from % rowLength);
    const alpha = pixels[from + 3] ?? 0;
    // The multiplication was in linear light, and these bytes are sRGB.
    const share = (alpha / 255) ** (1 / 2.2) || 1;
    for (let channel = 0; channel < 3; channel++)
      image.data[to + channel] = (pixels[from + channel] ?? 0) / share;
    image.data[to + 3] = alpha;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

export function evenLight(): Light[] {
  const sun = new DirectionalLight(0xffffff, 2.6);
  sun.position.copy(LIT_FROM);
  return [sun, new HemisphereLight(0xffffff, 0x888888, 2)];
}

function drawInto(renderer: WebGLRenderer, target: WebGLRenderTarget, draw: () => void): void {
  renderer.setRenderTarget(target);
  renderer.setClearAlpha(0);
  draw();
  renderer.setRenderTarget(null);
  renderer.setClearAlpha(1);
}

/** A model in even light on a transparent ground. It draws off screen, and is taken once. */
export class Shot {
  readonly drawing: Drawing;
  readonly #model: Model | undefined;
  readonly #placement: Placement;

  constructor(
    { surfaces, library }: { surfaces: Surfaces; library: ModelLibrary },
    scene: string,
    clips: HeldClips,
    private readonly side: number,
  ) {
    this.#model = library.model(scene);
    this.drawing = new Drawing(surfaces);
    this.drawing.useLibrary(library);
    this.#placement = this.drawing.addLayer().place(scene);
    for (const [name, seconds] of Object.entries(clips)) this.#placement.play(name, seconds);
    this.drawing.scene.add(...evenLight());
  }

  /** Gives a data URL. */
  take(renderer: WebGLRenderer): string {
    const { side } = this;
    const { target, pixels, camera } = this.#prepare();
    drawInto(renderer, target, () => renderer.render(this.drawing.scene, camera));
    renderer.readRenderTargetPixels(target, 0, 0, side, side, pixels);
    target.dispose();
    this.drawing.clear();
    return toDataUrl(pixels, side);
  }

  /** The same without holding up the page while the GPU works. Undefined when nothing shows. */
  async takeAtLeisure(renderer: WebGLRenderer, pause: () => Promise<void>): Promise<string | undefined> {
    const { side } = this;
    const { target, pixels, camera } = this.#prepare();
    const read = (): Promise<unknown> =>
      renderer.readRenderTargetPixelsAsync(target, 0, 0, side, side, pixels);
    try {
      drawInto(renderer, target, () => renderer.compile(this.drawing.scene, camera));
      // The answer to a reading comes once the GPU has done all before it, which here is to build the shaders.
      await read();
      await pause();
      drawInto(renderer, target, () => renderer.render(this.drawing.scene, camera));
      await read();
    } finally {
      target.dispose();
      this.drawing.clear();
    }
    return pixels.some(Boolean) ? toDataUrl(pixels, side) : undefined;
  }

  #prepare(): { target: WebGLRenderTarget; pixels: Uint8Array; camera: OrthographicCamera } {
    const { side } = this;
    this.drawing.update();
    this.#model?.pose(this.#placement);
    return {
      target: new WebGLRenderTarget(side, side, { samples: 4, colorSpace: SRGBColorSpace }),
      pixels: new Uint8Array(side * side * CHANNELS),
      camera: this.#model ? cameraFor(this.#model) : new OrthographicCamera(),
    };
  }
}
