import type { Drawing } from '../../../scene/drawing.ts';
import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { Cheat, LookDocument, Outlook } from '../generated/types.ts';
import type { Battle } from '../rules/battle.ts';
import { middleOf } from '../rules/field.ts';
import type { LawnState } from '../rules/state.ts';
import type { FogView } from './fog-view.ts';
import type { LawnCell } from './marks.ts';
import type { Terrain } from './terrain.ts';

/** All that the parts of the view read in one frame, and where they draw. */
export interface Sight {
  battle: Battle;
  state: LawnState;
  look: LookDocument;
  /** The half of the look that suits the canvas's shape. */
  outlook: Outlook;
  terrain: Terrain;
  fog: FogView;
  /** Those that are on. */
  cheats: readonly Cheat[];
  drawing: Drawing;
  /** Filled anew every frame. */
  live: Layer;
  seconds: number;
  /** How far the picture is behind the last tick. */
  lagSeconds: number;
  /** Game time since the frame before. */
  elapsedSeconds: number;
  reducedMotion: boolean;
  /** The time of all that only pulses, bobs or spins. With reduced motion it stands still. */
  idleSeconds: number;
}

/** The part of a sight that needs no run, with which the editor draws a lawn. */
export type Scenery = Pick<Sight, 'live' | 'terrain' | 'look' | 'outlook'>;

/** Stands a scene in the middle of a lane. */
export function stand(
  { live, terrain }: Scenery,
  scene: string,
  x: number,
  lane: number,
  lift = 0,
): Placement {
  return live.place(scene).at(terrain.under(x, middleOf(lane)), lift);
}

/** Lays a mark flat on a cell, slope and all. */
export function lay({ live, terrain, idleSeconds }: Sight, scene: string, cell: LawnCell): Placement {
  return terrain.onCell(live.place(scene), cell).play('idle', idleSeconds);
}

/** Plays a clip that runs once, unless it is over: its last keys would hold off the clips before it. */
export function playOnce(
  { drawing, seconds }: Sight,
  placement: Placement,
  clip: string,
  since: number,
): void {
  const age = seconds - since;
  if (age >= 0 && age < (drawing.library?.model(placement.scene)?.clipSeconds(clip) ?? 0))
    placement.play(clip, age);
}

/** How much is left of the flash of a blow, from 1 down to 0. */
export function flashLeft({ look, seconds, reducedMotion }: Sight, since: number): number {
  return reducedMotion || seconds < since ? 0 : Math.max(0, 1 - (seconds - since) / look.tints.flashSeconds);
}
