import type { Quaternion } from 'three';
import type { Catalog } from '../../../content/catalog.ts';
import type { Drawing } from '../../../scene/drawing.ts';
import type { Layer } from '../../../scene/layer.ts';
import type { LookDocument } from '../generated/types.ts';
import type { Board } from '../rules/board.ts';
import type { HexContent } from '../rules/content.ts';
import type { EnergyNetwork } from '../rules/energy-network.ts';
import type { HexState } from '../rules/state.ts';
import type { Ground } from './ground.ts';

export function lookOf(catalog: Catalog): LookDocument {
  return catalog.document(catalog.nameOf('look'), 'hex-defense/look');
}

/** All that the parts of the view read in one frame, and where they draw. */
export interface Sight {
  content: HexContent;
  state: HexState;
  board: Board;
  network: EnergyNetwork;
  look: LookDocument;
  ground: Ground;
  drawing: Drawing;
  /** Filled anew every frame. */
  live: Layer;
  /** The camera's rotation, for signs. */
  facing: Quaternion;
  /** How far the clock has gone from the last tick towards the next, from 0 to 1. */
  alpha: number;
  seconds: number;
  reducedMotion: boolean;
  /** The time of all that only pulses, bobs or spins. With reduced motion it stands still. */
  idleSeconds: number;
  /** Game time since the frame before. */
  elapsedSeconds: number;
}

/** As much as it takes to draw a map with no run on it, as the editor does. */
export type Scenery = Pick<Sight, 'ground' | 'live' | 'idleSeconds'>;
