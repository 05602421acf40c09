import { Box3, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { composeAffine, encloseAffine, multiplyAffine } from './affine.ts';
import { eitherWay } from './motion.ts';

/** A transform by our sums and by three.js's. Some of its angles are 0. */
function sample(seed) {
  const [position, rotation, scale] = [5, 400, 2].map(
    (most) => new Vector3(...[1, 2, 3].map((axis) => most * eitherWay(seed, axis, most))),
  );
  if (seed % 4 < 3) rotation.setComponent(seed % 4, 0);
  const turned = new Quaternion().setFromEuler(
    new Euler(...rotation.toArray().map(MathUtils.degToRad), 'YXZ'),
  );
  return [
    composeAffine(position, rotation, scale, new Matrix4()),
    new Matrix4().compose(position, turned, scale),
  ];
}

it('composes and multiplies transforms as three.js does', () => {
  for (let seed = 0; seed < 40; seed++) {
    const [[parent, theirParent], [child, theirChild]] = [sample(seed), sample(seed + 101)];
    const world = new Matrix4();
    multiplyAffine(parent, child, world);
    expect(world.elements).toEqual(
      theirParent.multiply(theirChild).elements.map((value) => expect.closeTo(value, 9)),
    );
  }
});

it('encloses a moved box as three.js does', () => {
  const box = new Box3(new Vector3(-1, 0, 2), new Vector3(3, 1, 4));
  for (let seed = 0; seed < 20; seed++) {
    const [[matrix], ours] = [sample(seed), new Box3()];
    encloseAffine(box, matrix, ours);
    const { min, max } = box.clone().applyMatrix4(matrix);
    expect([...ours.min, ...ours.max]).toEqual([...min, ...max].map((value) => expect.closeTo(value, 9)));
  }
});
