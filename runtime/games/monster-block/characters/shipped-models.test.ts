import { readdirSync, readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { loadInThree } from '../../../content/glb/glb.fixture.ts';

const CONTENT = 'content/monster-block';
const read = (name) => JSON.parse(readFileSync(`${CONTENT}/${name}.json`, 'utf8'));
const UP = new Vector3(0, 1, 0);
/** Shares of a clip that fall between the poses that the bake samples, and the moment of the blow. */
const PHASES = [0.03, 0.11, 0.17, 0.26, 0.29, 0.41, 0.53, 0.67, 0.77, 0.93];

it.each(readdirSync(`${CONTENT}/assets`).filter((name) => name.endsWith('.glb')))(
  '%s passes the Khronos validator',
  async (name) => {
    const { issues, info } = await validateBytes(new Uint8Array(readFileSync(`${CONTENT}/assets/${name}`)));
    expect(issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
    expect(info.hasSkins).toBe(name.includes('animated'));
  },
);

describe.each(read('characters').rows)('$id', async ({ id, scene, height }) => {
  const { outline } = read('footprints').rows.find((row) => row.id === id);
  const { clips, verticesAt } = await loadInThree(readFileSync(`${CONTENT}/${read(scene).nodes[0].file}`));

  it('has the three clips', () => {
    expect(clips.map(({ name }) => name)).toEqual(expect.arrayContaining(['idle', 'run', 'attack']));
  });

  it('needs no more than 5.5 to turn round', () => {
    expect(Math.max(...outline.map(([x, z]) => Math.hypot(x, z))) * height).toBeLessThanOrEqual(2.75);
  });

  it('stays inside its footprint as three skins it, and comes close to every side', () => {
    const { min, max } = new Box3().setFromPoints(verticesAt());
    const pivot = min.clone().lerp(max, 0.5);
    const sides = outline.map(([x, z], corner) => {
      const [nextX, nextZ] = outline[(corner + 1) % outline.length];
      const outward = new Vector3(z - nextZ, 0, nextX - x).normalize();
      return { outward, distance: outward.x * x + outward.z * z, room: Infinity };
    });
    for (const clip of clips) {
      for (const vertex of PHASES.flatMap((phase) => verticesAt(clip, phase * clip.duration))) {
        vertex
          .sub(pivot)
          .divideScalar(max.y - min.y)
          .applyAxisAngle(UP, -Math.PI / 2);
        for (const side of sides) side.room = Math.min(side.room, side.distance - vertex.dot(side.outward));
      }
    }
    const rooms = sides.map(({ room }) => room);
    expect(Math.min(...rooms)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...rooms)).toBeLessThan(0.03);
  });
});
