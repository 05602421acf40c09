import { sceneDocument } from '../../../runtime/content/resolve-scene.ts';
import { addLevel, levelsOn, soundCatalog } from '../../play/levels.ts';
import { freeName } from '../../project/edits/blank.ts';
import { applyChanges } from '../../project/change.ts';
import { Refused } from '../../project/refused.ts';
import { parentFolder } from '../../ui/wording.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { naming } from './own-nodes.ts';
import { idLike } from './place-file.ts';
import { followAddresses, unpack } from './unpack.ts';
import type { Unpacking } from './unpack.ts';

/** The generators among these nodes or behind them, or if there are none, all of the scene's. */
function generatorsFor(scene: OpenScene, ids: readonly string[]): OutlineNode[] {
  const outline = outlineOf(scene);
  const all = outline.written.filter(({ isGenerator }) => isGenerator);
  if (all.length === 0) throw new Refused(scene.resolution.fault ?? `${scene.name} has no generator.`);
  const meant = new Set(outline.findAll(ids).map(({ index }) => index));
  const chosen = all.filter(({ index }) => meant.has(index));
  return chosen.length > 0 ? chosen : all;
}

function baking(scene: OpenScene, generators: readonly OutlineNode[]): Unpacking {
  const { catalog, game, name, viewing } = scene;
  // A generator reads its defaults, which only the checked document has.
  const nodes = catalog ? sceneDocument(catalog, name).nodes : [];
  const contents = generators.map((generator) => {
    const node = nodes[generator.index];
    const made = (node && game?.generate?.(node, viewing.seed)) ?? [];
    return [generator, made.map((each) => ({ ...each }))] as const;
  });
  return unpack(scene, new Map(contents));
}

/** Replaces generators with what they make of the viewed seed. */
export function bakeGenerators(scene: OpenScene, ids: readonly string[]): void {
  const generators = generatorsFor(scene, ids);
  const { edits, forward } = baking(scene, generators);
  scene.project.edit(`Bake ${naming(generators)}`, edits);
  followAddresses(scene, forward);
}

/** Makes a baked copy of the scene beside it, and a level like the scene's own to play it. Gives the new file. */
export function bakeAsLevel(scene: OpenScene, title: string, open: (file: string) => OpenScene): string {
  const { project, file } = scene;
  const [like] = levelsOn(soundCatalog(project, file), scene.name);
  const edits = baking(scene, generatorsFor(scene, [])).edits.filter((edit) => edit.file === file);
  const data = applyChanges(project.files, project.changesFor(edits)).files.get(file) ?? '';
  const fileOf = (stem: string): string => `${parentFolder(file)}/${stem}.json`;
  const taken = new Set([...project.files.keys()].map((other) => other.toLowerCase()));
  const copy = fileOf(
    freeName(idLike(title, 'level'), { has: (stem) => taken.has(fileOf(stem).toLowerCase()) }),
  );

  const gesture = Symbol('bake');
  project.transact('Bake', [{ type: 'create', file: copy, data }], gesture);
  try {
    addLevel(open(copy), title, { gesture, like });
  } catch (error) {
    project.cancel(gesture);
    throw error;
  }
  open(copy).look({ seed: scene.viewing.seed });
  return copy;
}
