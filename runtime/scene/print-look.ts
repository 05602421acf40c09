import { MeshBasicMaterial, MeshLambertMaterial } from 'three';
import type { Texture } from 'three';
import { ORDER, patched } from './look.ts';
import type { Look, ShaderPatch } from './look.ts';

/** How a text or an image takes its place in the world. */
export type Finish = 'lit' | 'unlit' | 'onTop';

/** The looks of flat things that are printed from one texture. */
export function printLooks(
  kind: 'text' | 'image',
  texture: { map: Texture } | { alphaMap: Texture },
  patch: ShaderPatch,
): Record<Finish, Look> {
  const look = (finish: Finish): Look => {
    const settings = {
      ...texture,
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      depthTest: finish !== 'onTop',
      // A print may lie right on a face.
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -1,
    };
    return {
      name: `${finish} ${kind}`,
      material: patched(
        finish === 'lit' ? new MeshLambertMaterial(settings) : new MeshBasicMaterial(settings),
        patch,
      ),
      order: finish === 'onTop' ? ORDER.onTop : ORDER[kind],
      receivesShadow: finish === 'lit',
      isDetailed: kind === 'text',
    };
  };
  return { lit: look('lit'), unlit: look('unlit'), onTop: look('onTop') };
}

/** Keeps a print sharp when it is seen from the side. */
export const PRINT_ANISOTROPY = 4;
