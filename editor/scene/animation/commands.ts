// What the actions load on first use.
import type { OpenScene } from '../open-scene.ts';
import { Animator } from './animator.ts';
import { animators } from './animators.ts';

export * from './clip-commands.ts';
export * from './key-commands.ts';

export function animatorOf(scene: OpenScene): Animator {
  const animator = animators.get(scene) ?? new Animator(scene);
  animators.set(scene, animator);
  return animator;
}
