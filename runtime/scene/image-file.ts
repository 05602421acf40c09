import { CanvasTexture } from 'three';
import type { Look, ShaderPatch } from './look.ts';
import { PRINT_ANISOTROPY, printLooks } from './print-look.ts';
import type { Finish } from './print-look.ts';

/** Along the longer side. An SVG has no pixels of its own, and a photograph has too many. */
const PIXELS = 1024;

/** Texels are filtered while multiplied by their opacity, which keeps dark fringes off a cut-out's edge. */
const UNMULTIPLY: ShaderPatch = {
  fragment: {
    map_fragment: `
      vec3 texel = min(sampledDiffuseColor.rgb / max(sampledDiffuseColor.a, 1e-3), 1.0);
      diffuseColor.rgb = sRGBTransferEOTF(vec4(texel, 1.0)).rgb;`,
  },
};

/** A picture that image nodes show. */
export class ImageFile {
  /** Its width over its height. */
  readonly aspect: number;
  readonly looks: Record<Finish, Look>;
  readonly #texture: CanvasTexture;

  constructor(canvas: HTMLCanvasElement) {
    this.aspect = canvas.width / canvas.height;
    this.#texture = new CanvasTexture(canvas);
    this.#texture.premultiplyAlpha = true;
    this.#texture.anisotropy = PRINT_ANISOTROPY;
    this.looks = printLooks('image', { map: this.#texture }, UNMULTIPLY);
  }

  static async load(url: string): Promise<ImageFile> {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
    await image.decode();
    const aspect = image.naturalWidth / image.naturalHeight || 1;
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(PIXELS * Math.min(1, aspect));
    canvas.height = Math.ceil(PIXELS / Math.max(1, aspect));
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new ImageFile(canvas);
  }

  dispose(): void {
    this.#texture.dispose();
    for (const { material } of Object.values(this.looks)) material.dispose();
  }
}
