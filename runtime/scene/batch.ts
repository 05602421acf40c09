import { DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh } from 'three';
import type { Material, Matrix4, Object3D, Vector3 } from 'three';
import type { SharedShape } from './shapes.ts';
import { takesLight } from './surfaces.ts';
import type { Surface } from './surfaces.ts';

const FIRST_CAPACITY = 64;
const MATRIX_SIZE = 16;
const COLOR_SIZE = 4;

function doubled(values: Float32Array): Float32Array {
  const larger = new Float32Array(values.length * 2);
  larger.set(values);
  return larger;
}

function streamed(values: Float32Array, size: number): InstancedBufferAttribute {
  return new InstancedBufferAttribute(values, size).setUsage(DynamicDrawUsage);
}

/** Every part with one shape and one surface: one draw call, and one more for its shadow. */
export class Batch {
  count = 0;
  /** For each layer, how many parts the layers before it wrote. */
  readonly #starts: number[] = [];
  #firstChanged = 0;
  #matrices: Float32Array = new Float32Array(FIRST_CAPACITY * MATRIX_SIZE);
  #colors: Float32Array = new Float32Array(FIRST_CAPACITY * COLOR_SIZE);
  #mesh: InstancedMesh | undefined;
  #attributes: InstancedBufferAttribute[] = [];

  constructor(
    readonly shape: SharedShape,
    readonly surface: Surface,
    readonly material: Material,
  ) {}

  /** Drops the parts of this layer and of every later one. */
  rewind(layer: number): void {
    this.count = this.#firstChanged = this.#starts[layer] ?? 0;
  }

  endLayer(layer: number): void {
    this.#starts[layer + 1] = this.count;
  }

  add(matrix: Matrix4, color: Vector3, opacity: number): void {
    if (this.count * COLOR_SIZE === this.#colors.length) {
      this.#matrices = doubled(this.#matrices);
      this.#colors = doubled(this.#colors);
      this.dispose();
    }
    matrix.toArray(this.#matrices, this.count * MATRIX_SIZE);
    color.toArray(this.#colors, this.count * COLOR_SIZE);
    this.#colors[this.count * COLOR_SIZE + 3] = opacity;
    this.count++;
  }

  /** Hands what was written since the last rewind to the renderer. */
  commit(parent: Object3D): void {
    const mesh = (this.#mesh ??= this.#createMesh(parent));
    mesh.count = this.count;
    mesh.visible = this.count > 0;
    if (this.#firstChanged === this.count) return;
    for (const attribute of this.#attributes) {
      // A range that no frame has drawn yet is still waiting, and joins this one.
      const waiting = attribute.updateRanges[0]?.start ?? Infinity;
      const start = Math.min(waiting, this.#firstChanged * attribute.itemSize);
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(start, this.count * attribute.itemSize - start);
      attribute.needsUpdate = true;
    }
  }

  dispose(): void {
    this.#mesh?.removeFromParent();
    this.#mesh?.geometry.dispose();
    this.#mesh?.dispose();
    this.#mesh = undefined;
  }

  #createMesh(parent: Object3D): InstancedMesh {
    // Unlike `instanceColor`, an instanced vertex colour carries opacity too.
    const colors = streamed(this.#colors, COLOR_SIZE);
    const mesh = new InstancedMesh(
      this.shape.geometry.clone().setAttribute('color', colors),
      this.material,
      0,
    );
    mesh.instanceMatrix = streamed(this.#matrices, MATRIX_SIZE);
    this.#attributes = [mesh.instanceMatrix, colors];
    mesh.name = `${this.surface} ${this.shape.key}`;
    mesh.castShadow = mesh.receiveShadow = takesLight(this.surface);
    mesh.renderOrder = this.surface === 'halo' ? 1 : 0;
    // Its parts are all over the field, and bounds would have to be measured every frame.
    mesh.frustumCulled = mesh.matrixAutoUpdate = false;
    parent.add(mesh);
    return mesh;
  }
}
