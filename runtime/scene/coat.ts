import { Vector4 } from 'three';
import type { Coat } from '../content/generated/types.ts';
import { colorValue } from './clips.ts';
import type { ShaderPatch } from './look.ts';

/** The fourth number of a coat is one of these plus its strength. */
const PATTERN = { cover: 2, grid: 4, edges: 6, rim: 8 };

export const NO_COAT = new Vector4(0, 0, 0, 0);

export function coatValue({ pattern, color, strength }: Coat, isBox: boolean): Vector4 {
  const outline = isBox ? PATTERN.edges : PATTERN.rim;
  return new Vector4(...colorValue(color), (pattern === 'outline' ? outline : PATTERN[pattern]) + strength);
}

const VARYINGS = `
  flat varying vec4 vCoat;
  flat varying vec3 vHalfSides;
  varying vec3 vInPart;
  varying vec3 vInWorld;`;

/** Draws each part's own coat, so that a skin adds no draw call. For surfaces that take light. */
export const COAT: ShaderPatch = {
  vertex: {
    color_pars_vertex: `attribute vec4 coat; ${VARYINGS}`,
    project_vertex: `
      vCoat = coat;
      vHalfSides = 0.5 * vec3(length(instanceMatrix[0]), length(instanceMatrix[1]), length(instanceMatrix[2]));
      vInPart = 2.0 * transformed * vHalfSides;
      vInWorld = (instanceMatrix * vec4(transformed, 1.0)).xyz;`,
  },
  fragment: {
    color_pars_fragment: `${VARYINGS}
      float middleOf(vec3 three) {
        return max(min(three.x, three.y), min(max(three.x, three.y), three.z));
      }
      // A bright core, which fades where it is thinner than a pixel, in a soft glow.
      float neon(float away, float width, float pixel) {
        float core = 1.0 - smoothstep(width - pixel, width + pixel, away);
        return core * min(1.0, 1.5 * width / pixel) + 0.16 * exp(-away / (4.0 * width));
      }`,
    emissivemap_fragment: `
      float pattern = 2.0 * floor(vCoat.w / 2.0);
      float coating = vCoat.w - pattern;
      float upward = dot(normal, viewMatrix[1].xyz);
      float pixel = 0.4 * length(fwidth(vInWorld)) + 1e-5;
      if (pattern == ${PATTERN.cover}.0) {
        vec2 waves = vInWorld.xz * 1.7 + sin(vInWorld.zx * 2.3);
        float drift = sin(waves.x) * sin(waves.y) + 0.3 * sin(waves.x * 4.1 + vInWorld.y) * sin(waves.y * 3.7);
        float lying = upward + 0.2 * drift - mix(1.25, 0.2, coating);
        diffuseColor.rgb = mix(diffuseColor.rgb, vCoat.rgb, smoothstep(-0.04, 0.04, lying));
      } else if (pattern == ${PATTERN.grid}.0) {
        vec2 toLines = abs(fract(vInWorld.xz + 0.5) - 0.5);
        float line = neon(min(toLines.x, toLines.y), 0.012, pixel);
        totalEmissiveRadiance += vCoat.rgb * coating * step(0.3, upward) * line;
      } else if (pattern == ${PATTERN.edges}.0) {
        float width = min(0.02, 0.2 * middleOf(vHalfSides));
        totalEmissiveRadiance += vCoat.rgb * coating * neon(middleOf(vHalfSides - abs(vInPart)), width, pixel);
      } else if (pattern == ${PATTERN.rim}.0) {
        float turned = 1.0 - abs(dot(normal, normalize(vViewPosition)));
        totalEmissiveRadiance += vCoat.rgb * coating * smoothstep(0.35, 0.85, turned);
      }`,
  },
};
