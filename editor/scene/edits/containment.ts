import { childOf, listAt } from '../../../runtime/content/pointer.ts';
import { Refused } from '../../project/refused.ts';
import type { OpenScene } from '../open-scene.ts';

/** The scene that a written node brings in: an instance's source, or a model's stand-in. */
export function sourceOf(node: unknown): string | undefined {
  const source = childOf(node, childOf(node, 'type') === 'instance' ? 'scene' : 'standIn');
  return typeof source === 'string' ? source : undefined;
}

/** The loop that bringing `source` into this scene would close, from the scene back to itself. */
export function loopThrough({ project, file, name }: OpenScene, source: string): string[] | undefined {
  const documents = project.folder(file)?.documents;
  // A map visits what is added while it is walked, and each scene once, so a loop elsewhere does no harm.
  const trails = new Map([[source, [name, source]]]);
  for (const [scene, trail] of trails) {
    if (scene === name) return trail;
    for (const inner of listAt(documents?.get(scene)?.source, 'nodes').map(sourceOf))
      if (inner !== undefined && !trails.has(inner)) trails.set(inner, [...trail, inner]);
  }
  return undefined;
}

export function refuseLoops(scene: OpenScene, nodes: readonly unknown[]): void {
  for (const source of new Set(nodes.map(sourceOf))) {
    const loop = source === undefined ? undefined : loopThrough(scene, source);
    if (loop) throw new Refused(`A scene cannot contain itself: ${loop.join(' → ')}.`);
  }
}
