// Writes a character as a GLB: one mesh, one material, colours in the vertices.
import {
  Document,
  Extension,
  WebIO,
  type Accessor,
  type GLTF,
  type Node,
  type TypedArray,
} from '@gltf-transform/core';
import { Matrix4 } from 'three';
import type { Mesh } from './assemble.ts';
import type { Bone, Character, Weights } from './figure.ts';
import { vector } from './solids.ts';
import { restingPlace, tracksOf } from './tracks.ts';

/** Lets normals be bytes. It has no data of its own: a file only declares it. */
class MeshQuantization extends Extension {
  static override readonly EXTENSION_NAME = 'KHR_mesh_quantization';
  override readonly extensionName = MeshQuantization.EXTENSION_NAME;
  override read(): this {
    return this;
  }
  override write(): this {
    return this;
  }
}

const INFLUENCES = 4;
const FULL = { byte: 127, unsignedByte: 255, short: 32_767 };

/** Round numbers compress well, and hide the last bits in which engines' sines differ. */
function rounded(numbers: number[]): Float32Array<ArrayBuffer> {
  return Float32Array.from(numbers, (number) => Math.round(number * 1024) / 1024 + 0);
}

function scaled(numbers: number[], full: number): number[] {
  return numbers.map((number) => Math.round(number * full));
}

function accessor(document: Document, type: GLTF.AccessorType, array: TypedArray): Accessor {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  return document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
}

/** Four joints and four bytes that add up to exactly 255, as glTF demands. */
function influences(weights: Weights, bones: Bone[]): { joint: number; share: number }[] {
  let left = FULL.unsignedByte;
  const used = Object.entries(weights)
    .filter(([, share]) => share > 0.01)
    .map(([name, weight], index, all) => {
      const joint = bones.findIndex((bone) => bone.name === name);
      if (joint < 0) throw new Error(`There is no bone "${name}".`);
      const share = index === all.length - 1 ? left : Math.round(weight * FULL.unsignedByte);
      left -= share;
      return { joint, share };
    });
  return Array.from({ length: INFLUENCES }, (_, index) => used[index] ?? { joint: 0, share: 0 });
}

function addMesh(document: Document, name: string, { vertices, indices }: Mesh): Node {
  const normals = scaled(
    vertices.flatMap(({ normal }) => normal.toArray()),
    FULL.byte,
  );
  const colors = scaled(
    vertices.flatMap(({ color }) => color.toArray()),
    FULL.unsignedByte,
  );
  const primitive = document
    .createPrimitive()
    .setMaterial(document.createMaterial('vinyl').setMetallicFactor(0).setRoughnessFactor(0.75))
    .setIndices(accessor(document, 'SCALAR', Uint16Array.from(indices)))
    .setAttribute(
      'POSITION',
      accessor(document, 'VEC3', rounded(vertices.flatMap(({ position }) => position.toArray()))),
    )
    .setAttribute('NORMAL', accessor(document, 'VEC3', Int8Array.from(normals)).setNormalized(true))
    .setAttribute('COLOR_0', accessor(document, 'VEC3', Uint8Array.from(colors)).setNormalized(true));
  return document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
}

/** Binds the mesh to new bones, and gives them by name. */
function addSkin(document: Document, body: Node, mesh: Mesh, bones: Bone[]): Map<string, Node> {
  const bound = mesh.vertices.flatMap(({ weights }) => influences(weights, bones));
  body
    .getMesh()
    ?.listPrimitives()[0]
    ?.setAttribute(
      'JOINTS_0',
      accessor(
        document,
        'VEC4',
        Uint8Array.from(bound, ({ joint }) => joint),
      ),
    )
    .setAttribute(
      'WEIGHTS_0',
      accessor(
        document,
        'VEC4',
        Uint8Array.from(bound, ({ share }) => share),
      ).setNormalized(true),
    );

  const unbind = bones.flatMap(({ at }) => new Matrix4().makeTranslation(vector(at).negate()).toArray());
  const skin = document
    .createSkin()
    .setInverseBindMatrices(accessor(document, 'MAT4', Float32Array.from(unbind)));
  body.setSkin(skin);
  const joints = new Map<string, Node>();
  for (const bone of bones) {
    const joint = document.createNode(bone.name).setTranslation(restingPlace(bone, bones).toArray());
    const parent = joints.get(bone.parent ?? '') ?? document.getRoot().getDefaultScene();
    parent?.addChild(joint);
    skin.addJoint(joint);
    joints.set(bone.name, joint);
  }
  return joints;
}

function addClips(document: Document, { clips, bones }: Character, joints: Map<string, Node>): void {
  for (const clip of clips) {
    const animation = document.createAnimation(clip.name);
    for (const { bone, path, keys } of tracksOf(clip, bones)) {
      const values = keys.flatMap(({ value }) => value);
      const output =
        path === 'rotation'
          ? accessor(document, 'VEC4', Int16Array.from(scaled(values, FULL.short))).setNormalized(true)
          : accessor(document, 'VEC3', rounded(values));
      const sampler = document
        .createAnimationSampler()
        .setInput(
          accessor(
            document,
            'SCALAR',
            Float32Array.from(keys, ({ seconds }) => seconds),
          ),
        )
        .setOutput(output);
      const channel = document
        .createAnimationChannel()
        .setTargetNode(joints.get(bone) ?? null)
        .setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
  }
}

export function writeGlb(character: Character, mesh: Mesh, kind: 'animated' | 'static'): Promise<Uint8Array> {
  const document = new Document();
  document.createExtension(MeshQuantization).setRequired(true);
  const body = addMesh(document, character.id, mesh);
  document.getRoot().setDefaultScene(document.createScene(character.id).addChild(body));
  // The library would name its own version here, and every upgrade would change the files.
  document.getRoot().getAsset().generator = 'Diorama';
  if (kind === 'animated') addClips(document, character, addSkin(document, body, mesh, character.bones));
  return new WebIO().registerExtensions([MeshQuantization]).writeBinary(document);
}
