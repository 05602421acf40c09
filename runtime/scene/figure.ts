import {
  AnimationMixer,
  Box3,
  Group,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PropertyBinding,
  Raycaster,
  SkinnedMesh,
  Vector3,
  Vector4,
} from 'three';
import type { AnimationAction, AnimationClip, BufferGeometry, Material, Object3D, Ray } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { ModelNode } from '../content/generated/types.ts';
import { clipTime } from './clips.ts';
import { makeGhost, ORDER, patched } from './look.ts';
import type { Placement } from './placement.ts';

/** glTF gives each mesh one material. */
type FileMesh = Mesh<BufferGeometry, Material>;

export function meshesIn(root: Object3D): FileMesh[] {
  const meshes: FileMesh[] = [];
  root.traverse((object) => {
    if (object instanceof Mesh) meshes.push(object);
  });
  return meshes;
}

interface Source {
  scene: Object3D;
  clips: readonly AnimationClip[];
  bounds: Box3;
}

const TINT = {
  common: 'uniform vec4 tint;',
  color_fragment: 'diffuseColor.rgb = mix(diffuseColor.rgb, tint.rgb, tint.a);',
};

const fit = new Matrix4();
const point = new Vector3();
const raycaster = new Raycaster();

/** Scales a box to a height, and stands it on the origin. */
function fitted({ min, max }: Box3, height: number): Matrix4 {
  const scale = height / (max.y - min.y || 1);
  point.set((min.x + max.x) / 2, min.y, (min.z + max.z) / 2).multiplyScalar(-scale);
  return fit.makeScale(scale, scale, scale).setPosition(point);
}

/** One copy of a model file, with bones and materials of its own. A pose owes nothing to the one before. */
export class Figure {
  readonly root = new Group();
  readonly #bounds: Box3;
  readonly #mixer: AnimationMixer;
  readonly #actions = new Map<string, AnimationAction>();
  readonly #meshes: { mesh: FileMesh; opacity: number }[] = [];
  readonly #tint = new Vector4();

  constructor({ scene, clips, bounds }: Source, isGhost: boolean) {
    const body = clone(scene);
    this.root.add(body).matrixAutoUpdate = false;
    this.#bounds = bounds;
    this.#mixer = new AnimationMixer(body);
    for (const clip of clips) this.#actions.set(clip.name, this.#mixer.clipAction(clip).play());
    for (const mesh of meshesIn(body)) {
      this.#meshes.push({ mesh, opacity: mesh.material.opacity });
      mesh.material = this.#own(mesh.material);
      mesh.receiveShadow = true;
      // Its bounds would have to be measured again for every pose.
      mesh.frustumCulled = false;
      if (isGhost) this.#addMask(mesh);
      mesh.castShadow = true;
    }
  }

  pose(node: ModelNode, placement: Placement, world: Matrix4): this {
    this.#play(node, placement);
    this.root.matrix.copy(world);
    if (node.height !== undefined) this.root.matrix.multiply(fitted(this.#bounds, node.height));
    this.root.updateMatrixWorld(true);
    const { x, y, z } = placement.tintColor;
    this.#tint.set(x, y, z, placement.tintShare);
    for (const { mesh, opacity } of this.#meshes) mesh.material.opacity = opacity * placement.opacity;
    return this;
  }

  bone(name: string): Object3D | undefined {
    // The loader takes dots and the like out of names.
    return this.root.getObjectByName(PropertyBinding.sanitizeNodeName(name));
  }

  /** Widens a box by every corner of the pose, as seen in some space. */
  enclose(box: Box3, toSpace: Matrix4): void {
    for (const { mesh } of this.#meshes) {
      fit.multiplyMatrices(toSpace, mesh.matrixWorld);
      const { count } = mesh.geometry.getAttribute('position');
      for (let at = 0; at < count; at++)
        box.expandByPoint(mesh.getVertexPosition(at, point).applyMatrix4(fit));
    }
  }

  /** Infinity if the ray misses. */
  distanceAlong(ray: Ray): number {
    const meshes = this.#meshes.map(({ mesh }) => mesh);
    for (const mesh of meshes) if (mesh instanceof SkinnedMesh) mesh.computeBoundingSphere();
    raycaster.ray.copy(ray);
    return raycaster.intersectObjects(meshes, false)[0]?.distance ?? Infinity;
  }

  dispose(): void {
    for (const mesh of meshesIn(this.root.removeFromParent())) {
      mesh.material.dispose();
      if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
    }
  }

  /** The last clip takes its weight, and each one before it as much of its own as is left. */
  #play(node: ModelNode, { clips }: Placement): void {
    for (const action of this.#actions.values()) action.weight = 0;
    let left = 1;
    for (let index = clips.length - 1; index >= 0; index--) {
      const { name, seconds, weight } = clips.at(index);
      const action = this.#actions.get(node.clips[name] ?? name);
      if (!action || action.weight > 0) continue;
      action.time = clipTime({ loop: true, seconds: action.getClip().duration }, seconds);
      action.weight = Math.max(0, Math.min(weight, left));
      left -= action.weight;
    }
    this.#mixer.update(0);
  }

  #own(shared: Material): Material {
    const material = patched(shared.clone(), { fragment: TINT, uniforms: { tint: { value: this.#tint } } });
    // Metal only mirrors its surroundings, and with none to mirror it would be black.
    if (material instanceof MeshStandardMaterial) material.metalness = 0;
    return material;
  }

  #addMask(mesh: FileMesh): void {
    const mask = mesh.clone(false);
    mask.material = this.#own(mesh.material);
    mask.morphTargetInfluences = mesh.morphTargetInfluences;
    mask.renderOrder = ORDER.ghostMask;
    mesh.renderOrder = ORDER.ghost;
    makeGhost(mask.material, mesh.material);
    // As a child with no transform of its own, it follows every clip that moves the mesh.
    mask.name = '';
    mask.matrixAutoUpdate = false;
    mask.matrix.identity();
    mesh.add(mask);
  }
}
