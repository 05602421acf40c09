import { Color, DirectionalLight, Fog, HemisphereLight, Vector3 } from 'three';
import type { Light, Scene } from 'three';
import type { LightNode } from '../content/generated/types.ts';
import type { Joint } from './joint.ts';
import type { Model } from './model.ts';
import type { Placement } from './placement.ts';

const SHADOW_PIXELS = 2048;
/** In shadow pixels: enough to keep a face from shading itself. */
const SHADOW_BIAS = 1.5;

/** Where a scene's camera node stands and looks. */
export interface Viewpoint {
  position: Vector3;
  target: Vector3;
  fieldOfView: number;
}

function createLight(node: LightNode): Light {
  if (node.light === 'sky') return new HemisphereLight(node.color, node.groundColor, node.intensity);
  const sun = new DirectionalLight(node.color, node.intensity);
  const radius = node.shadowRadius;
  if (radius === 0) return sun;
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
  sun.shadow.radius = node.shadowSoftness;
  sun.shadow.intensity = node.shadowStrength;
  sun.shadow.normalBias = (SHADOW_BIAS * Math.max(1, node.shadowSoftness / 2) * 2 * radius) / SHADOW_PIXELS;
  const extent = { left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: radius * 4 };
  Object.assign(sun.shadow.camera, extent).updateProjectionMatrix();
  return sun;
}

/** three.js keeps the uniforms of every light that a scene has ever had, so a scene's lights are used again. */
const spareLights = new WeakMap<Scene, Light[]>();

function reusing(spares: Light[], wanted: Light): Light {
  const at = spares.findIndex(({ type }) => type === wanted.type);
  const [spare] = at < 0 ? [] : spares.splice(at, 1);
  return spare?.copy(wanted) ?? wanted;
}

/** The lights, environment and camera of one scene, put on a three.js scene until it is disposed of. */
export class Setting {
  readonly viewpoint: Viewpoint | undefined;
  readonly #lights = new Map<Joint, Light>();

  constructor(
    readonly model: Model,
    readonly placement: Placement,
    readonly scene: Scene,
  ) {
    const spares = spareLights.get(scene) ?? [];
    model.pose(placement);
    for (const joint of model.joints) {
      const { node, shown, world } = joint;
      if (!shown) continue;
      if (node.type === 'light') this.#lights.set(joint, reusing(spares, createLight(node)));
      if (node.type === 'camera') {
        const position = new Vector3().setFromMatrixPosition(world);
        this.viewpoint = { position, target: new Vector3(...node.target), fieldOfView: node.fieldOfView };
      }
      if (node.type === 'environment') {
        scene.background = new Color(node.background);
        scene.fog = new Fog(node.background, node.fogNear, node.fogFar);
      }
    }
    for (const light of this.#lights.values()) scene.add(light);
    this.moveLights();
  }

  /** Puts each sun where the placement now poses its node. */
  moveLights(): void {
    if (this.#lights.size > 0) this.model.pose(this.placement);
    for (const [{ node, world }, light] of this.#lights) {
      if (node.type !== 'light' || node.light === 'sky') continue;
      light.position.setFromMatrixPosition(world);
      // Only its direction counts, so it moves out to where all that it shades is in front of it.
      if (node.shadowRadius > 0) light.position.setLength(node.shadowRadius * 2);
    }
  }

  dispose(): void {
    for (const light of this.#lights.values()) light.removeFromParent().dispose();
    spareLights.set(this.scene, [...this.#lights.values(), ...(spareLights.get(this.scene) ?? [])]);
    this.#lights.clear();
    this.scene.background = this.scene.fog = null;
  }
}
