// A small rigged GLB such as a user might bring, and three's own view of any GLB to compare ours with.
import { Document, WebIO } from '@gltf-transform/core';
import { AnimationMixer, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const NO_TURN = [0, 0, 0, 1];
/** A quarter turn that tips +Y over to +X. */
const BOW = [0, 0, -Math.SQRT1_2, Math.SQRT1_2];
const FLAT = [0, 0, 0, 0];

/**
 * A box that stands on the origin, with its top corners on the bone "Spine.Top" halfway up. The last clip
 * bows that bone towards +X in a second; the others keep still. `change` gets the document before it is written.
 */
export function riggedBox({
  size: [length, height, width] = [1, 2, 1],
  clips = ['idle', 'run', 'attack'],
  isSkinned = true,
  interpolation = 'LINEAR',
  change = () => {},
} = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, rows, Numbers = Float32Array) =>
    document.createAccessor().setType(type).setArray(Numbers.from(rows.flat())).setBuffer(buffer);
  const corners = [0, height].flatMap((y) =>
    [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => [x * length, y, z * width])),
  );
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', corners))
    .setIndices(accessor('SCALAR', [0, 1, 2, 3, 4, 5, 5, 6, 7], Uint8Array));
  const body = document.createNode('Body').setMesh(document.createMesh().addPrimitive(primitive));
  const top = document.createNode('Spine.Top').setTranslation([0, height / 2, 0]);
  const root = document.createNode('Root').addChild(top);
  document.getRoot().setDefaultScene(document.createScene().addChild(body).addChild(root));
  if (isSkinned) {
    const joints = corners.map(([, y]) => [Math.sign(y), 0, 0, 0]);
    const weights = corners.map(() => [1, 0, 0, 0]);
    const unbinds = [0, -height / 2].map((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1]);
    primitive.setAttribute('JOINTS_0', accessor('VEC4', joints, Uint8Array));
    primitive.setAttribute('WEIGHTS_0', accessor('VEC4', weights));
    const skin = document.createSkin().setInverseBindMatrices(accessor('MAT4', unbinds));
    body.setSkin(skin.addJoint(root).addJoint(top));
  }
  const animate = (animation, node, path, output, kind = 'LINEAR') => {
    const sampler = document.createAnimationSampler().setInterpolation(kind);
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
    animation.addSampler(sampler.setInput(accessor('SCALAR', [0, 1])).setOutput(output));
    animation.addChannel(channel.setSampler(sampler));
  };
  for (const name of clips) {
    const turns = [NO_TURN, name === clips.at(-1) ? BOW : NO_TURN];
    const keys = interpolation === 'CUBICSPLINE' ? turns.flatMap((turn) => [BOW, turn, FLAT]) : turns;
    animate(document.createAnimation(name), top, 'rotation', accessor('VEC4', keys), interpolation);
  }
  change({ document, accessor, animate, body, root, primitive });
  return new WebIO().writeBinary(document);
}

/** The same GLB with its JSON changed. */
export function withJson(bytes, change) {
  const end = 20 + Buffer.from(bytes).readUInt32LE(12);
  const json = JSON.parse(Buffer.from(bytes.subarray(20, end)).toString());
  change(json);
  const text = JSON.stringify(json);
  const chunk = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const changed = Buffer.concat([bytes.subarray(0, 20), chunk, bytes.subarray(end)]);
  changed.writeUInt32LE(changed.length, 8);
  changed.writeUInt32LE(chunk.length, 12);
  return new Uint8Array(changed);
}

/** Gives the clips, and where three puts every vertex at a moment of one of them, or at rest. */
export async function loadInThree(bytes) {
  const { scene, animations } = await new GLTFLoader().parseAsync(new Uint8Array(bytes).buffer, '');
  const mixer = new AnimationMixer(scene);
  const verticesAt = (clip, seconds = 0) => {
    mixer.stopAllAction();
    if (clip) Object.assign(mixer.clipAction(clip), { loop: LoopOnce, clampWhenFinished: true }).play();
    mixer.setTime(seconds);
    scene.updateMatrixWorld(true);
    return scene
      .getObjectsByProperty('isMesh', true)
      .flatMap((mesh) =>
        Array.from({ length: mesh.geometry.attributes.position.count }, (_, vertex) =>
          mesh.getVertexPosition(vertex, new Vector3()).applyMatrix4(mesh.matrixWorld),
        ),
      );
  };
  return { clips: animations, verticesAt };
}
