import { reporting } from '../../../content/checks/check.ts';
import type { Check } from '../../../content/checks/check.ts';
import { clipHint } from '../../../content/checks/models.ts';
import { BadGlb } from '../../../content/glb/glb.ts';
import { factsOf } from '../../../content/glb/model-facts.ts';
import type { ModelFacts } from '../../../content/glb/model-facts.ts';
import { SceneResolver } from '../../../content/resolve-scene.ts';
import { quote } from '../../../content/wording.ts';
import { modelOf, REQUIRED_CLIPS, sourceOf } from './character-model.ts';
import type { CharacterModel } from './character-model.ts';

const HOW_TO_BAKE = 'Run "diorama footprints", or "Bake footprints" in the editor.';
/** How long a model's longer side on the ground may be, in heights. */
const PROPORTIONS = { least: 0.1, most: 2.5 };

/** What makes a file unfit for any character, in words that go on from its name. */
export function* buildFaults(facts: ModelFacts): Generator<string> {
  if (!facts.isSkinned) yield 'has no skin. Export it with its skeleton and its weights.';
  const { min, max } = facts.bounds;
  const [length, height, width] = [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
  const proportion = Math.max(length, width) / height;
  if (proportion >= PROPORTIONS.least && proportion <= PROPORTIONS.most) return;
  const [x, y, z] = [length, height, width].map((side) => Number(side.toPrecision(3)));
  const allowed = `${PROPORTIONS.least} to ${PROPORTIONS.most} times its height`;
  yield `has odd proportions: ${x} by ${z} on the ground, and ${y} high. Its longer side must be ${allowed}, with +Y up.`;
}

function* modelFaults({ node }: CharacterModel, facts: ModelFacts): Generator<string> {
  yield* buildFaults(facts);
  for (const clip of REQUIRED_CLIPS) {
    // A name that the node gives is checked with the node.
    if (clip in node.clips || facts.clips.includes(clip)) continue;
    yield `has no clip ${quote(clip)}. Give its name in the clips of the node ${node.id}.${clipHint(clip, facts)}`;
  }
}

/** Each character has a model that the game can animate, and a footprint that matches it. */
export const checkCharacters: Check = (catalog, report, assets) => {
  const scenes = new SceneResolver(catalog);
  const footprints = catalog.placedRows('footprint', 'monster-block/footprints');
  for (const { row, document, path } of catalog.placedRows('character', 'monster-block/characters')) {
    const footprint = footprints.find((each) => each.row.id === row.id);
    reporting(report, () => {
      const model = modelOf(scenes, row);
      if (!footprint) {
        const remedy = model
          ? HOW_TO_BAKE
          : 'Its scene has no model to bake one from, so write its row by hand.';
        report(document, { path: [...path, 'id'], message: `${row.id} has no footprint. ${remedy}` });
      }
      const bytes = model && assets.get(model.node.file);
      const facts = bytes && factsOf(bytes);
      if (!model || !facts || facts instanceof BadGlb) return;
      for (const fault of modelFaults(model, facts))
        report(document, { path: [...path, 'scene'], message: `${row.id}: ${model.node.file} ${fault}` });
      if (!footprint || footprint.row.source === sourceOf(model, facts)) return;
      const message = `The footprint of ${row.id} is stale: its model has changed since it was baked. ${HOW_TO_BAKE}`;
      report(footprint.document, { path: [...footprint.path, 'source'], message, severity: 'warning' });
    });
  }
};
