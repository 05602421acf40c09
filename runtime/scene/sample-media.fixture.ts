import {
  AnimationClip,
  Bone,
  BoxGeometry,
  BufferAttribute,
  Group,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
  Vector4,
  VectorKeyframeTrack,
} from 'three';
import type { Glyphs } from './lettering.ts';
import { ModelFile } from './model-file.ts';

/** For tests: a 2 × 4 × 2 block around (10, 10, 10) on one bone, which `Rise` lifts by 4 and `Slide` moves 4 along x in 2 s. */
export function sampleModelFile(): ModelFile {
  const geometry = new BoxGeometry(2, 4, 2).translate(10, 10, 10);
  const { count } = geometry.getAttribute('position');
  const weights = Float32Array.from({ length: count * 4 }, (_value, index) => Number(index % 4 === 0));
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(count * 4), 4));
  geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4));
  const mesh = new SkinnedMesh(geometry, new MeshStandardMaterial());
  const bone = Object.assign(new Bone(), { name: 'HandR' });
  bone.position.set(10, 10, 10);
  const scene = new Group().add(mesh, bone);
  scene.updateMatrixWorld(true);
  mesh.bind(new Skeleton([bone]));
  const move = (name: string, to: number[]): AnimationClip =>
    new AnimationClip(name, 2, [new VectorKeyframeTrack('HandR.position', [0, 2], [10, 10, 10, ...to])]);
  return new ModelFile(scene, [move('Rise', [10, 14, 10]), move('Slide', [14, 10, 10])]);
}

/** For tests: every character is a unit square. */
export function sampleGlyphs(): Glyphs {
  const look = { name: 'text', material: new MeshBasicMaterial(), isDetailed: true };
  return {
    glyph: (_font, character, isOutline) => {
      const cell = character === ' ' ? undefined : new Vector4(character.codePointAt(0), Number(isOutline));
      return { advance: 1, x: 0.5, y: 0.5, width: 1, height: 1, cell };
    },
    look: () => look,
    dispose: () => look.material.dispose(),
  };
}
