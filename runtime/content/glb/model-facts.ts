import { hashBytes } from '../hash.ts';
import { oncePer } from '../memo.ts';
import { curvesOf } from './clip-poses.ts';
import { BadGlb, damaged, Glb } from './glb.ts';
import { Rig } from './rig.ts';
import type { Bounds } from './rig.ts';

/** What checks ask of a model file. */
export interface ModelFacts {
  hash: string;
  clips: string[];
  nodes: string[];
  isSkinned: boolean;
  bounds: Bounds;
}

/** By number. A clip with no name is called as three's loader calls it. */
export function clipNames({ json }: Glb): string[] {
  return (json.animations ?? []).map(({ name }, index) => name || `animation_${index}`);
}

/** Runs work on a GLB, and gives the file's fault in place of a result if it has one. */
export function reading<Result>(bytes: Uint8Array, work: (glb: Glb) => Result): Result | BadGlb {
  try {
    return work(new Glb(bytes));
  } catch (error) {
    // Nothing has checked the shape of the file's JSON, so a wrong one can trip the reader anywhere.
    return error instanceof BadGlb ? error : damaged('it does not keep to the glTF format');
  }
}

/** Each file is read once, however often the content around it is edited. */
export const factsOf = oncePer((bytes: Uint8Array): ModelFacts | BadGlb =>
  reading(bytes, (glb) => {
    const { isSkinned, bounds } = new Rig(glb);
    const clips = clipNames(glb).map(String);
    for (const clip of clips.keys()) curvesOf(glb, clip);
    const nodes = (glb.json.nodes ?? []).flatMap(({ name }) => (typeof name === 'string' ? name : []));
    return { hash: hashBytes(bytes), clips, nodes, isSkinned, bounds };
  }),
);
