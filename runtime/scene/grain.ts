import type { Material } from '../content/generated/types.ts';
import type { ShaderPatch } from './look.ts';

type Grain = NonNullable<Material['grain']>;

/**
 * How many blotches fit in a length of 1. `along` runs with a part's longest side, or upwards for a grain
 * that is fixed to the world, and so goes on from one part to the next.
 */
const GRAINS: Record<Grain, { across: number; along: number; isFixed: boolean }> = {
  stone: { across: 5, along: 5, isFixed: false },
  wood: { across: 22, along: 1.5, isFixed: false },
  metal: { across: 9, along: 4, isFixed: false },
  cloud: { across: 0.13, along: 0.09, isFixed: false },
  soil: { across: 0.9, along: 0.9, isFixed: true },
  strata: { across: 0.5, along: 4.5, isFixed: true },
};
const USUAL_STRENGTH = 0.4;

/** The y and z of a part's `detail`: its grain's strength, and which grain it is. */
export function grainDetail({ grain, grainStrength = USUAL_STRENGTH }: Material): [number, number] {
  return grain === undefined ? [0, 0] : [grainStrength, Object.keys(GRAINS).indexOf(grain)];
}

const table = Object.values(GRAINS).map(
  ({ across, along, isFixed }) => `vec3(${across}, ${along}, ${Number(isFixed)})`,
);

/** Mottles a surface's colour, or thins a veil, with a few sizes of noise. It needs `detail` and `stretch()`. */
export function grainPatch(isVeil: boolean): ShaderPatch {
  return {
    vertex: {
      color_pars_vertex: `
        varying vec4 vGrain;
        const vec3 GRAINS[] = vec3[](${table.join(', ')});`,
      project_vertex: `
        vec3 grain = GRAINS[int(detail.z)];
        vec3 sides = stretch();
        bool isFixed = grain.z > 0.0;
        vec3 longest = sides.y >= max(sides.x, sides.z) ? vec3(0, 1, 0) : sides.x > sides.z ? vec3(1, 0, 0) : vec3(0, 0, 1);
        vec3 spot = isFixed ? (instanceMatrix * vec4(transformed, 1.0)).xyz : transformed * sides;
        vGrain = vec4(spot * mix(vec3(grain.x), vec3(grain.y), isFixed ? vec3(0, 1, 0) : longest), detail.y);`,
    },
    fragment: {
      color_pars_fragment: `
        varying vec4 vGrain;
        vec4 scramble(vec4 counts) {
          vec4 shares = fract(counts * 0.618034);
          return fract(shares * (shares + 3.0) * 197.0);
        }
        float blotch(vec3 spot) {
          vec3 within = smoothstep(0.0, 1.0, fract(spot));
          vec4 corners = dot(floor(spot), vec3(1, 57, 113)) + vec4(0, 1, 57, 58);
          vec4 face = mix(scramble(corners), scramble(corners + 113.0), within.z);
          vec2 edge = mix(face.xy, face.zw, within.y);
          return 2.0 * mix(edge.x, edge.y, within.x) - 1.0;
        }`,
      color_fragment: `
        // Blotches smaller than a pixel would only shimmer.
        vec3 sharpness = clamp(1.5 - length(fwidth(vGrain.xyz)) * vec3(1.0, 3.1, 9.7), 0.0, 1.0);
        if (vGrain.w > 0.0) {
          vec3 turned = vec3(0.8 * vGrain.x + 0.6 * vGrain.z, vGrain.y, 0.8 * vGrain.z - 0.6 * vGrain.x);
          vec3 blotches = vec3(blotch(vGrain.xyz), blotch(turned * 3.1), ${isVeil ? '0' : 'blotch(turned.zyx * 9.7)'});
          float mottle = dot(blotches * sharpness, ${isVeil ? 'vec3(1.0, 0.4, 0.0)' : 'vec3(0.7, 0.6, 0.6)'});
          diffuseColor.${isVeil ? 'a' : 'rgb'} *= max(0.0, 1.0 + mottle * vGrain.w);
        }`,
    },
  };
}
