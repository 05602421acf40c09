import { DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh } from 'three';
import type { BufferGeometry, Matrix4, Object3D, Vector3, Vector4 } from 'three';
import { Layered } from './layered.ts';
import { ORDER } from './look.ts';
import type { Look } from './look.ts';

const FIRST_CAPACITY = 64;
const MATRIX_SIZE = 16;
const VECTOR_SIZE = 4;

function doubled(values: Float32Array): Float32Array {
  const larger = new Float32Array(values.length * 2);
  larger.set(values);
  return larger;
}

/** Every part with one shape and one look: one draw call, one more for its shadow and one for a ghost's mask. */
export class Batch extends Layered {
  #matrices: Float32Array = new Float32Array(FIRST_CAPACITY * MATRIX_SIZE);
  #colors: Float32Array = new Float32Array(FIRST_CAPACITY * VECTOR_SIZE);
  #details: Float32Array;
  #meshes: InstancedMesh[] = [];
  #attributes: InstancedBufferAttribute[] = [];

  constructor(
    readonly parent: Object3D,
    readonly shape: { key: string; geometry: BufferGeometry },
    readonly look: Look,
  ) {
    super();
    this.#details = new Float32Array(look.isDetailed ? FIRST_CAPACITY * VECTOR_SIZE : 0);
  }

  add(matrix: Matrix4, color: Vector3, opacity: number, detail?: Vector4): void {
    const at = this.count * VECTOR_SIZE;
    if (at === this.#colors.length) {
      this.#matrices = doubled(this.#matrices);
      this.#colors = doubled(this.#colors);
      this.#details = doubled(this.#details);
      this.dispose();
    }
    matrix.toArray(this.#matrices, this.count * MATRIX_SIZE);
    color.toArray(this.#colors, at);
    this.#colors[at + 3] = opacity;
    detail?.toArray(this.#details, at);
    this.count++;
  }

  commit(): void {
    if (this.#meshes.length === 0) this.#createMeshes();
    for (const mesh of this.#meshes) {
      mesh.count = this.count;
      mesh.visible = this.count > 0;
    }
    if (this.firstChanged === this.count) return;
    for (const attribute of this.#attributes) {
      // A range that no frame has drawn yet is still waiting, and joins this one.
      const waiting = attribute.updateRanges[0]?.start ?? Infinity;
      const start = Math.min(waiting, this.firstChanged * attribute.itemSize);
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(start, this.count * attribute.itemSize - start);
      attribute.needsUpdate = true;
    }
  }

  dispose(): void {
    this.#meshes[0]?.geometry.dispose();
    for (const mesh of this.#meshes) mesh.removeFromParent().dispose();
    this.#meshes = [];
    this.#attributes = [];
  }

  #stream(values: Float32Array, size: number): InstancedBufferAttribute {
    const attribute = new InstancedBufferAttribute(values, size).setUsage(DynamicDrawUsage);
    this.#attributes.push(attribute);
    return attribute;
  }

  #createMeshes(): void {
    const { look, shape } = this;
    const matrices = this.#stream(this.#matrices, MATRIX_SIZE);
    // Unlike `instanceColor`, an instanced vertex colour carries opacity too.
    const geometry = shape.geometry.clone().setAttribute('color', this.#stream(this.#colors, VECTOR_SIZE));
    if (look.isDetailed) geometry.setAttribute('detail', this.#stream(this.#details, VECTOR_SIZE));
    for (const material of look.mask ? [look.material, look.mask] : [look.material]) {
      const isMask = material === look.mask;
      const mesh = new InstancedMesh(geometry, material, 0);
      mesh.instanceMatrix = matrices;
      mesh.name = `${isMask ? 'mask of ' : ''}${look.name} ${shape.key}`;
      mesh.renderOrder = isMask ? ORDER.ghostMask : (look.order ?? 0);
      mesh.castShadow = !isMask && (look.castsShadow ?? false);
      mesh.receiveShadow = look.receivesShadow ?? false;
      mesh.customDepthMaterial = look.shadowMaterial;
      // Its parts are all over the field, and bounds would have to be measured every frame.
      mesh.frustumCulled = mesh.matrixAutoUpdate = false;
      this.parent.add(mesh);
      this.#meshes.push(mesh);
    }
  }
}
