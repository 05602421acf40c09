import type { Editor } from '../../shell/editor.ts';
import type { OpenScene } from '../open-scene.ts';
import type { Animator } from './animator.ts';

/** Filled by the dock once it has loaded. Menus read it without loading anything. */
export const animators = new WeakMap<OpenScene, Animator>();

export function currentAnimator({ scenes: { current } }: Editor): Animator | undefined {
  return current && animators.get(current);
}
