import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clipPoses } from './clip-poses.ts';
import { loadInThree, riggedBox, withJson } from './glb.fixture.ts';
import { BadGlb, Glb } from './glb.ts';
import { IDENTITY } from './matrix.ts';
import { factsOf } from './model-facts.ts';
import { Rig } from './rig.ts';

const box = await riggedBox();
const text = (words) => new TextEncoder().encode(words);
const changed = (change) => withJson(box, change);

it('reads the clips, the bones, the skin and the bounds of a model', () => {
  expect(factsOf(box)).toMatchObject({
    clips: ['idle', 'run', 'attack'],
    nodes: ['Body', 'Spine.Top', 'Root'],
    isSkinned: true,
    bounds: { min: [-0.5, 0, -0.5], max: [0.5, 2, 0.5] },
  });
});

it('names a nameless clip as three does', async () => {
  const bytes = await riggedBox({ clips: ['idle', ''] });
  expect(factsOf(bytes).clips).toEqual((await loadInThree(bytes)).clips.map(({ name }) => name));
});

describe('a file that cannot be drawn', () => {
  it.each([
    ['is empty', new Uint8Array()],
    ['is not a GLB file', text('{ "asset": { "version": "2.0" } }')],
    ['is a Git LFS pointer', text('version https://git-lfs.github.com/spec/v1')],
    ['is cut short after 6 bytes', box.slice(0, 6)],
    ['is cut short after 900 bytes', box.slice(0, 900)],
    ['is glTF 1', box.with(4, 1)],
    ['its list of contents cannot be read', box.with(20, 0)],
    ['needs the outside file "fur.png"', changed((json) => (json.images = [{ uri: 'fur.png' }]))],
    [
      '"KHR_draco_mesh_compression"',
      changed((json) => (json.extensionsUsed = ['KHR_draco_mesh_compression'])),
    ],
    ['"KHR_texture_basisu"', changed((json) => (json.extensionsRequired = ['KHR_texture_basisu']))],
    ['has no mesh in its scene', changed((json) => (json.scenes[0].nodes = []))],
    ['has no mesh 7', changed((json) => (json.nodes[0].mesh = 7))],
    ['node 2 has two parents', changed((json) => (json.nodes[1].children = [2]))],
    ['some of its data is missing', changed((json) => (json.bufferViews[0].byteLength = 1e6))],
    ['does not keep to the glTF format', changed((json) => (json.meshes[0].primitives = 3))],
    ['has no accessor 99', changed((json) => (json.animations[2].samplers[0].output = 99))],
    [
      'a clip has keys without values',
      changed((json) => json.accessors[json.animations[2].samplers[0].output].count--),
    ],
  ])('says so: %s', (cause, bytes) => {
    expect(factsOf(bytes).message).toContain(cause);
  });

  it('gets a fault or finite bounds, whichever byte is damaged', () => {
    fc.assert(
      fc.property(fc.nat(box.length - 1), fc.nat(255), (at, byte) => {
        const facts = factsOf(box.with(at, byte));
        return facts instanceof BadGlb || Object.values(facts.bounds).flat().every(Number.isFinite);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a pose has its vertices where three has them', () => {
  const inArmature = ({ document, body, root }) => {
    const armature = document.createNode('Armature').addChild(body).addChild(root);
    armature.setTranslation([1, 2, 3]).setRotation([0.6, 0, 0, 0.8]).setScale([0.5, 0.5, 0.5]);
    document.getRoot().getDefaultScene().addChild(armature);
  };
  const swelling = ({ document, accessor, animate, body, primitive }) => {
    const moves = accessor('VEC3', Array(24).fill(0).with(15, 2)).setSparse(true);
    primitive.addTarget(document.createPrimitiveTarget().setAttribute('POSITION', moves));
    animate(document.getRoot().listAnimations()[0], body, 'weights', accessor('SCALAR', [0, 1]));
  };
  const onBone = ({ body, root }) => root.listChildren()[0].addChild(body);

  it.each([
    ['with straight keys', {}],
    ['with steps', { interpolation: 'STEP' }],
    ['with splines', { interpolation: 'CUBICSPLINE' }],
    ['in a moved, turned and scaled armature', { change: inArmature }],
    ['with a sparse morph target', { change: swelling }],
    ['for a rigid part on a bone', { isSkinned: false, change: onBone }],
  ])('%s', async (_, options) => {
    const bytes = await riggedBox({ clips: ['attack'], ...options });
    const glb = new Glb(bytes);
    const { clips, verticesAt } = await loadInThree(bytes);
    // The two keys come first, and then sixtieths of a second.
    const moments = [0, 1, ...Array.from({ length: 59 }, (_, step) => (step + 1) / 60)];
    const poses = [...clipPoses(glb, 0)];
    expect(poses).toHaveLength(moments.length);
    for (const [index, pose] of poses.entries()) {
      const ours = [];
      new Rig(glb).visit(pose, IDENTITY, (...point) => ours.push(...point));
      const theirs = verticesAt(clips[0], moments[index]).flatMap((vertex) => vertex.toArray());
      expect(ours).toEqual(theirs.map((part) => expect.closeTo(part, 4)));
    }
  });
});
