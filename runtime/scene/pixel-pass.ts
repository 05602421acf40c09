import {
  Color,
  DepthTexture,
  Matrix4,
  NearestFilter,
  ShaderMaterial,
  SRGBColorSpace,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import type { Camera, Scene, WebGLRenderer } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import type { PixelGrade } from '../content/generated/types.ts';

/** In the scene's units: a thing that stands this far before what lies around it gets an outline. */
const OUTLINE_DEPTH = 0.16;

const FRAGMENT = `
  uniform sampler2D picture;
  uniform sampler2D depths;
  uniform mat4 unproject;
  uniform vec3 palette[COLORS];
  uniform float dither;
  uniform float outline;

  float depthAt(ivec2 pixel) {
    ivec2 inside = clamp(pixel, ivec2(0), textureSize(depths, 0) - 1);
    vec4 seen = unproject * vec4(0.0, 0.0, 2.0 * texelFetch(depths, inside, 0).r - 1.0, 1.0);
    return -seen.z / seen.w;
  }

  // Both neighbours count, so that a slope is no edge.
  float sunk(ivec2 pixel, ivec2 way) {
    return 2.0 * depthAt(pixel) - depthAt(pixel + way) - depthAt(pixel - way);
  }

  void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 color = sRGBTransferOETF(texelFetch(picture, pixel, 0)).rgb;
    if (max(sunk(pixel, ivec2(1, 0)), sunk(pixel, ivec2(0, 1))) > ${OUTLINE_DEPTH}) color *= 1.0 - outline;
    color += dither * (float((pixel.x + pixel.y) % 2) - 0.5);
    float least = 1e6;
    for (int index = 0; index < COLORS; index++) {
      vec3 miss = color - palette[index];
      // A wrong hue shows more than a wrong shade.
      vec3 hue = miss - dot(miss, vec3(0.3, 0.5, 0.2));
      float away = dot(miss, miss) + dot(hue, hue);
      if (away >= least) continue;
      least = away;
      gl_FragColor = vec4(palette[index], 1.0);
    }
  }`;

interface Equipment {
  grade: PixelGrade;
  target: WebGLRenderTarget;
  quad: FullScreenQuad;
  unproject: Matrix4;
}

function equip(grade: PixelGrade): Equipment {
  const depthTexture = new DepthTexture(1, 1);
  const filters = { minFilter: NearestFilter, magFilter: NearestFilter };
  const target = new WebGLRenderTarget(1, 1, { ...filters, depthTexture, colorSpace: SRGBColorSpace });
  const unproject = new Matrix4();
  const material = new ShaderMaterial({
    defines: { COLORS: grade.palette.length },
    uniforms: {
      picture: { value: target.texture },
      depths: { value: depthTexture },
      unproject: { value: unproject },
      palette: { value: grade.palette.map((color) => new Color(color).convertLinearToSRGB()) },
      dither: { value: grade.dither },
      outline: { value: grade.outline },
    },
    vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
    fragmentShader: FRAGMENT,
    depthTest: false,
  });
  return { grade, target, unproject, quad: new FullScreenQuad(material) };
}

const size = new Vector2();

/** Draws a scene with hard edges, outlines it and brings it down to a palette, for one more draw call. */
export class PixelPass {
  #equipment: Equipment | undefined;

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera, grade: PixelGrade): void {
    if (this.#equipment?.grade !== grade) this.dispose();
    const { target, quad, unproject } = (this.#equipment ??= equip(grade));
    renderer.getDrawingBufferSize(size);
    target.setSize(size.x, size.y);
    unproject.copy(camera.projectionMatrixInverse);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    quad.render(renderer);
  }

  /** The next frame makes it all again. */
  dispose(): void {
    const { target, quad } = this.#equipment ?? {};
    for (const held of [target, quad, quad?.material]) held?.dispose();
    this.#equipment = undefined;
  }
}
