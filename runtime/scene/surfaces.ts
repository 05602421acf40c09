import {
  CustomBlending,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  OneFactor,
  ShaderMaterial,
} from 'three';
import type { Material as ThreeMaterial } from 'three';
import type { Material } from '../content/generated/types.ts';

export type Surface = Material['surface'];
/** One three.js material a surface. Colour and opacity come with each instance. */
export type Surfaces = Readonly<Record<Surface, ThreeMaterial>>;

export function takesLight(surface: Surface): boolean {
  return surface === 'matte' || surface === 'smooth' || surface === 'metal';
}

export function isSeeThrough(surface: Surface): boolean {
  return surface === 'veil' || surface === 'halo';
}

/** Darkens each part towards its foot: a cheap stand-in for the shade that gathers where parts meet. */
function withFootShade(material: ThreeMaterial): ThreeMaterial {
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      '#include <color_vertex>',
      `#include <color_vertex>
      vColor.rgb *= mix(0.6, 1.0, clamp(position.y + 0.5, 0.0, 1.0));`,
    );
  };
  return material;
}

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

export function createSurfaces(): Surfaces {
  const lit = { vertexColors: true, flatShading: true };
  return {
    matte: withFootShade(new MeshLambertMaterial(lit)),
    smooth: new MeshLambertMaterial({ vertexColors: true }),
    metal: withFootShade(new MeshPhongMaterial({ ...lit, specular: 0x777066, shininess: 18 })),
    glow: new MeshBasicMaterial({ vertexColors: true }),
    veil: new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
    halo: createHalo(),
  };
}
