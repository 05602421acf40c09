import { InstancedMesh } from 'three';
import type { BufferGeometry, Matrix4, Object3D, Vector3, Vector4 } from 'three';
import { InstanceStream } from './instance-stream.ts';
import { Layered } from './layered.ts';
import { ORDER } from './look.ts';
import type { Look } from './look.ts';

const MATRIX_SIZE = 16;
const VECTOR_SIZE = 4;

/** Every part with one shape and one look: one draw call, one more for its shadow and one for a ghost's mask. */
export class Batch extends Layered {
  readonly #matrices = new InstanceStream(MATRIX_SIZE);
  readonly #colors = new InstanceStream(VECTOR_SIZE);
  readonly #details = new InstanceStream(VECTOR_SIZE);
  readonly #coats = new InstanceStream(VECTOR_SIZE);
  readonly #streams = [this.#matrices, this.#colors, this.#details, this.#coats];
  #meshes: InstancedMesh[] = [];

  constructor(
    readonly parent: Object3D,
    readonly shape: { key: string; geometry: BufferGeometry },
    readonly look: Look,
  ) {
    super();
  }

  add(matrix: Matrix4, color: Vector3, opacity: number, detail?: Vector4, coat?: Vector4): void {
    if (this.count === this.#matrices.attribute.count) {
      this.dispose();
      for (const stream of this.#streams) stream.grow();
    }
    const instance = this.count++;
    const m = matrix.elements;
    this.#matrices.setFour(instance, m[0], m[1], m[2], 0);
    this.#matrices.setFour(instance, m[4], m[5], m[6], 0, 4);
    this.#matrices.setFour(instance, m[8], m[9], m[10], 0, 8);
    this.#matrices.setFour(instance, m[12], m[13], m[14], 1, 12);
    this.#colors.setFour(instance, color.x, color.y, color.z, opacity);
    if (detail) this.#details.setFour(instance, detail.x, detail.y, detail.z, detail.w);
    if (coat) this.#coats.setFour(instance, coat.x, coat.y, coat.z, coat.w);
  }

  commit(): void {
    if (this.#meshes.length === 0) this.#createMeshes();
    for (const mesh of this.#meshes) {
      mesh.count = this.count;
      mesh.visible = this.count > 0;
    }
    for (const stream of this.#streams) stream.commit();
  }

  dispose(): void {
    this.#meshes[0]?.geometry.dispose();
    for (const mesh of this.#meshes) mesh.removeFromParent().dispose();
    this.#meshes = [];
  }

  #createMeshes(): void {
    const { look, shape } = this;
    // Unlike `instanceColor`, an instanced vertex colour carries opacity too.
    const geometry = shape.geometry.clone().setAttribute('color', this.#colors.attribute);
    if (look.isDetailed) geometry.setAttribute('detail', this.#details.attribute);
    if (look.isCoated) geometry.setAttribute('coat', this.#coats.attribute);
    for (const material of look.mask ? [look.material, look.mask] : [look.material]) {
      const isMask = material === look.mask;
      const mesh = new InstancedMesh(geometry, material, 0);
      mesh.instanceMatrix = this.#matrices.attribute;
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
