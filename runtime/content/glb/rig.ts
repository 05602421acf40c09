import type { GLTF } from '@gltf-transform/core';
import { BadGlb, damaged, itemOf } from './glb.ts';
import type { Glb } from './glb.ts';
import { compose, IDENTITY, multiply } from './matrix.ts';
import type { Matrix, Transform } from './matrix.ts';

/** What a clip sets at one moment, by the number of the node. `weights` are those of its morph targets. */
export type Pose = ReadonlyMap<number, Transform & { weights?: readonly number[] }>;
export type VisitVertex = (x: number, y: number, z: number) => void;

export interface Bounds {
  min: [x: number, y: number, z: number];
  max: [x: number, y: number, z: number];
}

/** One primitive of a mesh on one node. */
interface Piece {
  node: number;
  positions: Float32Array;
  morphs: (Float32Array | undefined)[];
  restWeights: readonly number[];
  skin?: { bones: { node: number; unbind: Matrix }[]; joints: Float32Array; weights: Float32Array };
}

const INFLUENCES = 4;

function skinOf(glb: Glb, node: GLTF.INode, { JOINTS_0, WEIGHTS_0 }: Record<string, number>): Piece['skin'] {
  if (node.skin === undefined || JOINTS_0 === undefined) return undefined;
  const skin = itemOf(glb.json.skins, node.skin, 'skin');
  const unbinds = skin.inverseBindMatrices === undefined ? undefined : glb.numbers(skin.inverseBindMatrices);
  const bones = skin.joints.map((joint, at) => ({
    node: joint,
    unbind: unbinds?.subarray(at * 16, (at + 1) * 16) ?? IDENTITY,
  }));
  return { bones, joints: glb.numbers(JOINTS_0), weights: glb.numbers(WEIGHTS_0) };
}

function piecesOf(glb: Glb, node: GLTF.INode, index: number): Piece[] {
  if (node.mesh === undefined) return [];
  const mesh = itemOf(glb.json.meshes, node.mesh, 'mesh');
  return mesh.primitives
    .filter(({ attributes }) => attributes.POSITION !== undefined)
    .map(({ attributes, targets = [] }) => ({
      node: index,
      positions: glb.numbers(attributes.POSITION),
      morphs: targets.map(({ POSITION }) => (POSITION === undefined ? undefined : glb.numbers(POSITION))),
      restWeights: node.weights ?? mesh.weights ?? [],
      skin: skinOf(glb, node, attributes),
    }));
}

function morphed({ positions, morphs }: Piece, weights: readonly number[]): Float32Array {
  return morphs.reduce<Float32Array>((sum, morph, target) => {
    const weight = weights[target];
    return morph && weight ? sum.map((part, at) => part + (morph[at] ?? 0) * weight) : sum;
  }, positions);
}

/** Moves each vertex by its bones, or, with no skin, by the first of `matrices`. */
function visitMoved(
  positions: Float32Array,
  skin: Piece['skin'],
  matrices: Matrix[],
  visit: VisitVertex,
): void {
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const x = positions[vertex * 3] ?? 0;
    const y = positions[vertex * 3 + 1] ?? 0;
    const z = positions[vertex * 3 + 2] ?? 0;
    let [movedX, movedY, movedZ, total] = [0, 0, 0, 0];
    for (let slot = vertex * INFLUENCES; slot < (vertex + 1) * INFLUENCES; slot++) {
      const weight = skin ? skin.weights[slot] : 1;
      if (!weight) continue;
      const m = itemOf(matrices, skin?.joints[slot] ?? 0, 'joint');
      movedX += weight * ((m[0] ?? 0) * x + (m[4] ?? 0) * y + (m[8] ?? 0) * z + (m[12] ?? 0));
      movedY += weight * ((m[1] ?? 0) * x + (m[5] ?? 0) * y + (m[9] ?? 0) * z + (m[13] ?? 0));
      movedZ += weight * ((m[2] ?? 0) * x + (m[6] ?? 0) * y + (m[10] ?? 0) * z + (m[14] ?? 0));
      total += weight;
    }
    if (total > 0) visit(movedX / total, movedY / total, movedZ / total);
  }
}

/** The vertices of a GLB's scene, which can be put in any pose without drawing them. */
export class Rig {
  /** Around the pose that the file rests in. */
  readonly bounds: Bounds = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
  /** Parents come before their children. */
  readonly #nodes = new Map<number, { node: GLTF.INode; parent?: number }>();
  readonly #pieces: Piece[];

  constructor(glb: Glb) {
    const { scenes, scene = 0, nodes } = glb.json;
    const add = (index: number, parent?: number): void => {
      if (this.#nodes.has(index)) throw damaged(`node ${index} has two parents`);
      this.#nodes.set(index, { node: itemOf(nodes, index, 'node'), parent });
    };
    for (const root of scenes?.[scene]?.nodes ?? []) add(root);
    for (const [index, { node }] of this.#nodes) for (const child of node.children ?? []) add(child, index);
    this.#pieces = [...this.#nodes].flatMap(([index, { node }]) => piecesOf(glb, node, index));

    const { min, max } = this.bounds;
    this.visit(new Map(), IDENTITY, (...point) => {
      for (const axis of [0, 1, 2] as const) {
        min[axis] = Math.min(min[axis], point[axis]);
        max[axis] = Math.max(max[axis], point[axis]);
      }
    });
    if (!(min[0] <= max[0])) throw new BadGlb('has no mesh in its scene.');
  }

  get isSkinned(): boolean {
    return this.#pieces.some(({ skin }) => skin);
  }

  /** Visits every vertex of a pose, with the whole scene placed by `placement`. */
  visit(pose: Pose, placement: Matrix, visit: VisitVertex): void {
    const worlds: Matrix[] = [];
    for (const [index, { node, parent }] of this.#nodes) {
      const local = node.matrix ?? compose({ ...node, ...pose.get(index) });
      worlds[index] = multiply(parent === undefined ? placement : itemOf(worlds, parent, 'node'), local);
    }
    for (const piece of this.#pieces) {
      const bones = piece.skin?.bones ?? [{ node: piece.node, unbind: IDENTITY }];
      const matrices = bones.map(({ node, unbind }) => multiply(worlds[node] ?? placement, unbind));
      visitMoved(
        morphed(piece, pose.get(piece.node)?.weights ?? piece.restWeights),
        piece.skin,
        matrices,
        visit,
      );
    }
  }
}
