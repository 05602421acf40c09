import type { Camera } from 'three';
import type { Catalog } from '../../../content/catalog.ts';
import type { Drawing } from '../../../scene/drawing.ts';
import type { Layer } from '../../../scene/layer.ts';
import type { Setup } from '../../../sim/game.ts';
import type { MonsterContent } from '../rules/content.ts';
import type { Layout } from '../rules/layout.ts';
import type { MonsterState } from '../rules/state.ts';
import type { DressedCity, Sponsor } from './dressed-city.ts';

/** What the view is shown in one frame. */
export interface Sight {
  catalog: Catalog;
  content: MonsterContent;
  state: MonsterState;
  setup: Setup;
  /** How far the clock has gone from the last tick towards the next, from 0 to 1. */
  alpha: number;
  /** View time: it stops in a pause, and runs on at home and after the round. */
  seconds: number;
  screen: 'home' | 'round';
  reducedMotion: boolean;
  sponsor?: Sponsor | undefined;
  /** At home, the middle of the space beside the menu, in shares of the canvas. */
  freeArea?: { x: number; y: number } | undefined;
}

/** A sight, with what the parts of the view need to draw it. */
export interface Moment extends Sight, DressedCity<Layout> {
  drawing: Drawing;
  /** Filled anew every frame. */
  live: Layer;
  eye: Camera;
  /** Since the frame before, or Infinity in the first. */
  elapsedSeconds: number;
  /** Whether the round is on the screen and still going. */
  isPlaying: boolean;
}
