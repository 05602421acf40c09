import { assemble } from './assemble.ts';
import { bolt } from './bolt.ts';
import { bongo } from './bongo.ts';
import { munch } from './munch.ts';
import { writeGlb } from './write-glb.ts';

export const ASSETS = 'content/monster-block/assets';

export interface Model {
  file: string;
  bytes: Uint8Array;
  /** The picture that is taken of it, if any. */
  preview?: string;
}

export async function makeModels(): Promise<Model[]> {
  const munchMesh = assemble(munch.parts);
  return [
    {
      file: 'monster-animated.glb',
      preview: 'munch.png',
      bytes: await writeGlb(munch, munchMesh, 'animated'),
    },
    { file: 'monster.glb', bytes: await writeGlb(munch, munchMesh, 'static') },
    {
      file: 'bongo-animated.glb',
      preview: 'bongo.png',
      bytes: await writeGlb(bongo, assemble(bongo.parts), 'animated'),
    },
    {
      file: 'bolt-animated.glb',
      preview: 'bolt.png',
      bytes: await writeGlb(bolt, assemble(bolt.parts), 'animated'),
    },
  ];
}
