// Giving a character another model: what to suggest, and the edits that it takes.
import { documentFile, localName } from '../../../../runtime/content/files.ts';
import { BadGlb } from '../../../../runtime/content/glb/glb.ts';
import { detailsOf } from '../../../../runtime/content/glb/model-details.ts';
import { factsOf } from '../../../../runtime/content/glb/model-facts.ts';
import type { ModelFacts } from '../../../../runtime/content/glb/model-facts.ts';
import { childOf, isRecord, listAt } from '../../../../runtime/content/pointer.ts';
import type { Path } from '../../../../runtime/content/pointer.ts';
import { oneOf } from '../../../../runtime/content/wording.ts';
import { REQUIRED_CLIPS } from '../../../../runtime/games/monster-block/characters/character-model.ts';
import { buildFaults } from '../../../../runtime/games/monster-block/characters/checks.ts';
import { footprintBaker } from '../../../../runtime/games/monster-block/characters/footprint-baker.ts';
import { prepareBake } from '../../../project/bake.ts';
import { freeName } from '../../../project/edits/blank.ts';
import { createScene } from '../../../project/assets/model-scene.ts';
import type { Edit, Project } from '../../../project/project.ts';
import { sourceAt, targetOf, usesOf } from '../../../project/references.ts';
import type { Place } from '../../../project/references.ts';
import { Refused } from '../../../project/refused.ts';
import { baseName } from '../../../ui/wording.ts';
import { guessClips, guessHand } from './guesses.ts';

export const GAME = 'monster-block';
export const INDEX = documentFile(GAME, 'game');

export interface Casting {
  character: string;
  file: string;
  /** About Y, in degrees, so that the model faces +Z. */
  turn: number;
  /** The file's name for each clip that the game plays. */
  clips: Readonly<Record<string, string | undefined>>;
  hand: string | undefined;
}

/** A GLB that a character can have. */
export interface Candidate extends ModelFacts {
  bones: string[];
}

export function readCandidate(project: Project, file: string): Candidate {
  const bytes = project.files.get(file);
  if (!(bytes instanceof Uint8Array)) throw new Refused(`${file} is not here.`);
  const refusal = (fault: string): Refused => new Refused(`${baseName(file)} ${fault}`);
  const [facts, details] = [factsOf(bytes), detailsOf(bytes)];
  if (facts instanceof BadGlb) throw refusal(facts.message);
  if (details instanceof BadGlb) throw refusal(details.message);
  const [fault] = buildFaults(facts);
  if (fault) throw refusal(fault);
  if (facts.clips.length === 0) throw refusal('has no clips. Export it with its animations.');
  return { ...facts, bones: details.bones };
}

function nodesOf(project: Project, scene: string): { nodes: unknown[]; body: number; hand: number } {
  const nodes = listAt(project.document(scene)?.source, 'nodes');
  return {
    nodes,
    body: nodes.findIndex((node) => childOf(node, 'type') === 'model'),
    hand: nodes.findIndex((node) => childOf(node, 'id') === 'hand'),
  };
}

/** The model's settings in a scene that already shows it, or else a guess from its names. */
export function suggest(project: Project, file: string): Pick<Casting, 'turn' | 'clips' | 'hand'> {
  const { clips, bones } = readCandidate(project, file);
  const use = usesOf(project, file, [[]]).find(({ path }) => path[0] === 'nodes' && path[2] === 'file');
  const node = use && sourceAt(project, { file: use.file, path: use.path.slice(0, 2) });
  const mapped = childOf(node, 'clips');
  const named = Object.entries(isRecord(mapped) ? mapped : {}).filter(([, name]) =>
    clips.includes(String(name)),
  );
  const { nodes = [], hand = -1 } = use ? nodesOf(project, use.file) : {};
  return {
    turn: Number(listAt(node, 'rotation')[1] ?? 0),
    clips: { ...guessClips(clips), ...Object.fromEntries(named.map(([clip, name]) => [clip, String(name)])) },
    hand: bones.find((bone) => bone === childOf(nodes[hand], 'bone')) ?? guessHand(bones),
  };
}

/** Undefined takes a field away. */
function fieldEdits(project: Project, { file, path }: Place, fields: Record<string, unknown>): Edit[] {
  return Object.entries(fields).flatMap(([key, value]): Edit[] => {
    const at: Path = [...path, key];
    if (value !== undefined) return [{ file, op: 'set', path: at, value }];
    return sourceAt(project, { file, path: at }) === undefined ? [] : [{ file, op: 'remove', path: at }];
  });
}

function recast(project: Project, row: Place, { character, file, turn, clips, hand: bone }: Casting): void {
  const body = { file: localName(file), rotation: turn === 0 ? undefined : [0, turn, 0], height: 1, clips };
  let name = String(childOf(sourceAt(project, row), 'scene'));
  const isShared = usesOf(project, documentFile(GAME, name), [[]]).length > 1;
  if (isShared || nodesOf(project, documentFile(GAME, name)).body < 0) {
    name = freeName(`scenes/characters/${character}`, {
      has: (each) => project.files.has(documentFile(GAME, each)),
    });
    createScene(project, documentFile(GAME, name), [{ id: 'body', type: 'model', ...body }]);
  }
  const scene = documentFile(GAME, name);
  const { nodes, ...at } = nodesOf(project, scene);
  const parent = childOf(nodes[at.body], 'id');
  const newHand: Edit = {
    file: scene,
    op: 'insert',
    path: ['nodes', nodes.length],
    value: { id: 'hand', type: 'marker', parent, bone },
  };
  project.edit(`Change ${scene}`, [
    // The old fallback and the old preview show the old monster. Without a preview the game takes its own picture.
    ...fieldEdits(project, row, { scene: name, preview: undefined }),
    ...fieldEdits(project, { file: scene, path: ['nodes', at.body] }, { ...body, fallback: undefined }),
    ...(at.hand >= 0
      ? fieldEdits(project, { file: scene, path: ['nodes', at.hand] }, { parent, bone, position: undefined })
      : []),
    ...(at.hand < 0 && bone !== undefined ? [newHand] : []),
  ]);
}

/** Changes the character's scene and bakes the footprints, as one step or not at all. */
export async function castCharacter(project: Project, casting: Casting): Promise<void> {
  const bakeNow = await prepareBake(project, { game: GAME, baker: footprintBaker });
  const { character, file, clips } = casting;
  const row = targetOf(project, INDEX, 'character', character);
  if (!row) throw new Refused(`There is no character ${character}.`);
  const candidate = readCandidate(project, file);
  const lacking = REQUIRED_CLIPS.filter((clip) => !candidate.clips.includes(clips[clip] ?? clip));
  if (lacking.length > 0)
    throw new Refused(`No clip is chosen for ${oneOf(lacking)}. One clip may serve several.`);
  project.inOneStep(
    () => {
      recast(project, row, casting);
      bakeNow();
    },
    `Give ${character} the model ${baseName(file)}`,
  );
}
