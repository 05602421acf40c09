import type { ModelNode } from '../generated/types.ts';
import { BadGlb } from '../glb/glb.ts';
import { factsOf } from '../glb/model-facts.ts';
import type { ModelFacts } from '../glb/model-facts.ts';
import type { Finding } from '../problem.ts';
import type { SceneNode } from '../resolve-scene.ts';
import { didYouMean, oneOf, quote } from '../wording.ts';
import type { Assets, Check } from './check.ts';

const MOST_NAMED_CLIPS = 8;

/** Sentences with a space before them that help to find a clip's real name. */
export function clipHint(name: string, { clips }: ModelFacts): string {
  if (clips.length === 0) return ' It has no clips at all.';
  // Exporters wrap a name in others: "Armature|Run".
  const wrapped = clips.find((clip) => name !== '' && clip.toLowerCase().includes(name.toLowerCase()));
  const guess = didYouMean(name, clips) || (wrapped === undefined ? '' : ` Did you mean ${quote(wrapped)}?`);
  return guess || ` Choose ${oneOf(clips.slice(0, MOST_NAMED_CLIPS))}.`;
}

/** Three's loader drops or replaces these characters, so names that differ only in them are the same bone. */
function plainName(name: string): string {
  return name.replace(/\s/g, '_').replace(/[[\].:/]/g, '');
}

function* findingsOn(model: ModelNode, nodes: readonly SceneNode[], assets: Assets): Generator<Finding> {
  const path = ['nodes', nodes.indexOf(model)];
  for (const field of ['file', 'fallback'] as const) {
    const bytes = assets.get(model[field] ?? '');
    const fault = bytes && factsOf(bytes);
    if (fault instanceof BadGlb)
      yield { path: [...path, field], message: `${model.id}: ${model[field]} ${fault.message}` };
  }
  const bytes = assets.get(model.file);
  const facts = bytes && factsOf(bytes);
  if (!facts || facts instanceof BadGlb) return;
  for (const [clip, name] of Object.entries(model.clips)) {
    if (facts.clips.includes(name)) continue;
    const message = `${model.id}: ${model.file} has no clip ${quote(name)}.${clipHint(name, facts)}`;
    yield { path: [...path, 'clips', clip], message };
  }
  for (const [index, node] of nodes.entries()) {
    if (node.type !== 'marker' || node.parent !== model.id || node.bone === undefined) continue;
    if (facts.nodes.map(plainName).includes(plainName(node.bone))) continue;
    const message = `${node.id} stays still, because ${model.file} has no bone ${quote(node.bone)}.${didYouMean(node.bone, facts.nodes)}`;
    yield { path: ['nodes', index, 'bone'], message, severity: 'warning' };
  }
}

/** Every model node's files can be drawn, and hold the clips and the bones that its scene names. */
export const checkModels: Check = (catalog, report, assets) => {
  for (const [name, scene] of Object.entries(catalog.documents)) {
    if (!('nodes' in scene)) continue;
    for (const node of scene.nodes) {
      if (node.type === 'model')
        for (const finding of findingsOn(node, scene.nodes, assets)) report(name, finding);
    }
  }
};
