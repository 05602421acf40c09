import type { Material, WebGLProgramParametersWithUniforms } from 'three';

/** See-through things are drawn in this order, after all that is solid. */
export const ORDER = { veil: 0, halo: 1, image: 2, text: 3, ghostMask: 4, ghost: 5, onTop: 6 } as const;

/** How a batch is drawn. Colour and opacity come with each instance. */
export interface Look {
  name: string;
  material: Material;
  order?: number;
  castsShadow?: boolean;
  receivesShadow?: boolean;
  /** Its own, as three.js chooses a program anew whenever its shared one passes from a batch to a figure. */
  shadowMaterial?: Material | undefined;
  /** A ghost's first pass. */
  mask?: Material | undefined;
  /** Whether its shader reads `detail`, four more numbers for each instance. */
  isDetailed?: boolean;
  /** Whether it reads `coat`, four more again. */
  isCoated?: boolean;
}

/** Lines of GLSL, each put after the three.js shader chunk that is its key. */
export interface ShaderPatch {
  vertex?: Readonly<Record<string, string>>;
  fragment?: Readonly<Record<string, string>>;
  uniforms?: WebGLProgramParametersWithUniforms['uniforms'];
}

function insert(source: string, additions: Readonly<Record<string, string>> = {}): string {
  return Object.entries(additions).reduce(
    (text, [chunk, lines]) => text.replace(`#include <${chunk}>`, `$&\n${lines}`),
    source,
  );
}

export function patched<Kind extends Material>(material: Kind, ...patches: ShaderPatch[]): Kind {
  const key = JSON.stringify(patches.map(({ vertex, fragment }) => [vertex, fragment]));
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader) => {
    for (const { vertex, fragment, uniforms } of patches) {
      shader.vertexShader = insert(shader.vertexShader, vertex);
      shader.fragmentShader = insert(shader.fragmentShader, fragment);
      Object.assign(shader.uniforms, uniforms);
    }
  };
  return material;
}

/**
 * Makes two copies of a material into the passes of a ghost. The mask leaves the depth of the nearest faces,
 * and then only those are coloured. Both run one program, so their depths agree to the last bit.
 */
export function makeGhost(mask: Material, color: Material): void {
  Object.assign(mask, { transparent: true, depthWrite: true, colorWrite: false });
  Object.assign(color, { transparent: true, depthWrite: false });
}
