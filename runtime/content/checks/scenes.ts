import type { Catalog } from '../catalog.ts';
import type { Track } from '../generated/types.ts';
import { LastAnswer } from '../last-answer.ts';
import type { Report } from '../link.ts';
import { SceneResolver } from '../resolve-scene.ts';
import type { AnyScene, Generate } from '../resolve-scene.ts';
import { didYouMean, quote } from '../wording.ts';
import { reporting } from './check.ts';
import type { Check } from './check.ts';

function keyFault({ property, keys }: Track, index: number): string | undefined {
  const { time, value } = keys[index] ?? {};
  if ((time ?? 0) < (keys[index - 1]?.time ?? 0)) return 'Keys must be in order of time.';
  if (property === 'visible') return typeof value === 'boolean' ? undefined : 'This key needs true or false.';
  if (property !== 'color') return Array.isArray(value) ? undefined : 'This key needs three numbers.';
  return typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value)
    ? undefined
    : 'This key needs a colour such as "#ff8800".';
}

function checkClips(name: string, scene: AnyScene, nodeIds: Set<string>, report: Report): void {
  for (const [clipIndex, clip] of scene.clips.entries()) {
    for (const [trackIndex, track] of clip.tracks.entries()) {
      const path = ['clips', clipIndex, 'tracks', trackIndex];
      if (!nodeIds.has(track.node)) {
        const message = `${clip.id} moves ${quote(track.node)}, which is not a node.${didYouMean(track.node, nodeIds)}`;
        report(name, { path: [...path, 'node'], message });
      }
      for (const index of track.keys.keys()) {
        const fault = keyFault(track, index);
        if (fault) report(name, { path: [...path, 'keys', index], message: `${clip.id}: ${fault}` });
      }
    }
  }
}

function checkOutlines(name: string, scene: AnyScene, report: Report): void {
  for (const [index, node] of scene.nodes.entries()) {
    if (node.type !== 'mesh' || (node.shape !== 'lathe' && node.shape !== 'extrusion')) continue;
    const least = node.shape === 'lathe' ? 2 : 3;
    if ((node.outline?.length ?? 0) < least) {
      report(name, {
        path: ['nodes', index, 'outline'],
        message: `${node.id} needs an outline of at least ${least} points.`,
      });
    }
  }
}

type NamedScene = [name: string, scene: AnyScene];

function checkScenes(
  catalog: Catalog,
  scenes: NamedScene[],
  generate: Generate | undefined,
  report: Report,
): void {
  const resolver = new SceneResolver(catalog, { seed: '', generate });
  for (const [name, scene] of scenes) {
    checkOutlines(name, scene, report);
    reporting(report, () => {
      const { nodes } = resolver.resolve(name);
      if (scene.clips.length > 0) checkClips(name, scene, new Set(nodes.map((node) => node.id)), report);
    });
  }
}

/** Resolving is the costliest check, and an edit to a table cannot change its result. */
const lastChecked = new LastAnswer();

export function sceneCheck(generate: Generate | undefined): Check {
  return (catalog, report) => {
    const scenes = Object.entries(catalog.documents).filter(
      (entry): entry is NamedScene => 'nodes' in entry[1],
    );
    lastChecked.get(scenes[0]?.[1] ?? catalog, [generate, ...scenes.flat()], report, (found) =>
      checkScenes(catalog, scenes, generate, found),
    );
  };
}
