import {
  CustomBlending,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  OneFactor,
  ShaderMaterial,
} from 'three';
import type { Material as ThreeMaterial } from 'three';
import type { Material } from '../content/generated/types.ts';
import { COAT } from './coat.ts';
import { grainPatch } from './grain.ts';
import { makeGhost, ORDER, patched } from './look.ts';
import type { Look, ShaderPatch } from './look.ts';

export type Surface = Material['surface'];
interface Kind {
  isRounded: boolean;
  isGrained: boolean;
  isGhost: boolean;
  isCoated: boolean;
}
/** The look of the parts with one surface. Each is made once. */
export type Surfaces = (surface: Surface, kind: Kind) => Look;

export function takesLight(surface: Surface): boolean {
  return surface === 'matte' || surface === 'smooth' || surface === 'metal';
}

export function isSeeThrough(surface: Surface): boolean {
  return surface === 'veil' || surface === 'halo';
}

/** Darkens each part towards its foot: a cheap stand-in for the shade that gathers where parts meet. */
function footShade(least: number): ShaderPatch {
  return { vertex: { color_vertex: `vColor.rgb *= mix(${least}, 1.0, clamp(position.y + 0.5, 0.0, 1.0));` } };
}

/** What the bevel and the grain both read. */
const DETAIL: ShaderPatch = {
  vertex: {
    common: `
      attribute vec4 detail;
      vec3 stretch() {
        mat3 axes = mat3(instanceMatrix);
        return max(vec3(length(axes[0]), length(axes[1]), length(axes[2])), 1e-6);
      }`,
  },
};

/** Rounds a box's edges to the radius in `detail.x`, undoing the instance's stretch so that they stay round. */
const BEVEL: ShaderPatch = {
  vertex: {
    beginnormal_vertex: 'objectNormal *= stretch();',
    begin_vertex: 'transformed += (normal - sign(position)) * min(detail.x / stretch(), 0.5);',
  },
};

/** Fades by how far a face turns from the eye in the shape's own space, so a flattened sphere stays soft. */
function createHalo(): ThreeMaterial {
  return new ShaderMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneFactor,
    vertexShader: `
      varying vec4 vLight;
      varying vec3 vFacing;
      varying vec3 vToEye;
      void main() {
        mat4 toView = modelViewMatrix * instanceMatrix;
        vec4 seen = toView * vec4(position, 1.0);
        vToEye = normalize(inverse(mat3(toView)) * (isOrthographic ? vec3(0.0, 0.0, 1.0) : -seen.xyz));
        vFacing = normal;
        vLight = color;
        gl_Position = projectionMatrix * seen;
      }`,
    fragmentShader: `
      varying vec4 vLight;
      varying vec3 vFacing;
      varying vec3 vToEye;
      void main() {
        float facing = max(dot(normalize(vFacing), normalize(vToEye)), 0.0);
        float strength = vLight.a * pow(facing, 5.0);
        gl_FragColor = vec4(linearToOutputTexel(vLight).rgb * strength, strength);
      }`,
  });
}

function createMaterial(surface: Surface, patches: ShaderPatch[]): ThreeMaterial {
  const painted = { vertexColors: true };
  const faceted = { ...painted, flatShading: true };
  const materials = {
    matte: () => patched(new MeshLambertMaterial(faceted), ...patches, footShade(0.6)),
    smooth: () => patched(new MeshLambertMaterial(painted), ...patches, footShade(0.9)),
    metal: () =>
      patched(
        new MeshPhongMaterial({ ...faceted, specular: 0x777066, shininess: 18 }),
        ...patches,
        footShade(0.6),
      ),
    glow: () => patched(new MeshBasicMaterial(painted), ...patches),
    veil: () =>
      patched(new MeshBasicMaterial({ ...painted, transparent: true, depthWrite: false }), ...patches),
    halo: createHalo,
  };
  return materials[surface]();
}

function createLook(surface: Surface, { isRounded, isGrained, isGhost, isCoated }: Kind): Look {
  const isDetailed = isRounded || isGrained;
  const patches = [
    isDetailed ? DETAIL : {},
    isRounded ? BEVEL : {},
    isGrained ? grainPatch(surface === 'veil') : {},
    isCoated ? COAT : {},
  ];
  const look: Look = {
    name: surface,
    material: createMaterial(surface, patches),
    order: surface === 'halo' ? ORDER.halo : ORDER.veil,
    castsShadow: takesLight(surface),
    receivesShadow: takesLight(surface),
    shadowMaterial: patched(new MeshDepthMaterial(), ...(isRounded ? [DETAIL, BEVEL] : [])),
    isDetailed,
    isCoated,
  };
  if (!isGhost) return look;
  const mask = createMaterial(surface, patches);
  makeGhost(mask, look.material);
  return { ...look, name: `ghost ${surface}`, order: ORDER.ghost, mask };
}

export function createSurfaces(): Surfaces {
  const looks = new Map<string, Look>();
  return (surface, kind) => {
    const key = `${surface} ${kind.isRounded} ${kind.isGrained} ${kind.isGhost} ${kind.isCoated}`;
    const look = looks.get(key) ?? createLook(surface, kind);
    looks.set(key, look);
    return look;
  };
}
