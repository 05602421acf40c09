// What a brush would write, tried against the rules before it is written.
import { checkValue } from '../../../runtime/content/document.ts';
import { sceneDocument } from '../../../runtime/content/resolve-scene.ts';
import type { SceneNode } from '../../../runtime/content/resolve-scene.ts';
import { rounded } from '../../../runtime/games/monster-block/rules/city-grid.ts';
import { dot, offset } from '../../../runtime/games/monster-block/rules/geometry.ts';
import type { Point } from '../../../runtime/games/monster-block/rules/geometry.ts';
import { framesOf } from '../../../runtime/games/monster-block/rules/layout.ts';
import { placeOf } from '../../../runtime/games/monster-block/rules/placement.ts';
import type { Edit } from '../../project/project.ts';
import { originOf, setFields, writtenNodes } from '../../scene/node-edits.ts';
import type { NodeFields } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { Survey } from './survey.ts';

/** A place on the ground, in the world. */
export interface Stance extends Point {
  y: number;
  degrees: number;
}

/** Nodes as they would be written. One whose id the scene has gives that node new values. The first is the main one. */
export type Proposal = [Written, ...Written[]];
type Written = NodeFields & { id: string };

export interface Verdict {
  /** The scene with the proposal in it. */
  after: Survey | undefined;
  /** The rule that it would break. */
  objection: string | undefined;
}

/** The transform that puts a child of `parent` at a stance. */
export function transformFor({ pieces }: Survey, stance: Stance, parent: string | undefined): NodeFields {
  const frame = framesOf(pieces.scene).get(parent);
  if (!frame)
    return { position: [stance.x, stance.y, stance.z].map(rounded), rotation: [0, stance.degrees, 0] };
  const way = offset(frame.origin, stance);
  const share = (axis: Point): number => dot(way, axis) / dot(axis, axis);
  return {
    position: [share(frame.xAxis), (stance.y - frame.y) / frame.yScale, share(frame.zAxis)].map(rounded),
    rotation: [0, rounded(stance.degrees - (placeOf(frame).yaw * 180) / Math.PI), 0],
  };
}

/** The group that the last of such nodes stands in, so that a new one joins its kind. Else the one named `usual`. */
export function groupOf(
  { pieces }: Survey,
  usual: string,
  isAlike: (node: SceneNode) => boolean,
): string | undefined {
  const frames = framesOf(pieces.scene);
  const own = pieces.scene.nodes.filter(({ id }) => !id.includes('/') && frames.get(id)?.visible);
  const groups = new Set(own.filter(({ type }) => type === 'group').map(({ id }) => id));
  const parents = [usual, ...own.filter(isAlike).map(({ parent }) => parent)];
  return parents.findLast((id) => id !== undefined && groups.has(id));
}

function given(fields: NodeFields): NodeFields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function judge(scene: OpenScene, before: Survey, proposal: Proposal): Verdict {
  const [{ id }] = proposal;
  if (id.includes('/'))
    return {
      after: undefined,
      objection: `${id} belongs to another scene. Open its source, or make the instance local.`,
    };
  const { catalog } = before.content;
  const document = sceneDocument(catalog, before.name);
  const nodes = new Map(document.nodes.map((node) => [node.id, node]));
  // Checking fills in the defaults.
  const tried = proposal.map((node) => ({ ...nodes.get(node.id), ...given(node) }));
  const schemas = scene.project.schemas(catalog.folder);
  const { value, findings } = checkValue({ ...document, nodes: tried, clips: [] }, schemas);
  if (!value || !('nodes' in value)) return { after: undefined, objection: findings[0]?.message };
  for (const node of value.nodes) nodes.set(node.id, node);

  const changed = { ...document, nodes: [...nodes.values()] } as typeof document;
  const after = new Survey(catalog.with({ [before.name]: changed }), before.name, before.seed);
  // Faults that were there before are not this node's doing.
  const faults = after.faults.filter(
    ({ node, kind }) => node === id || !before.faults.some((old) => old.node === node && old.kind === kind),
  );
  return { after, objection: (faults.find(({ node }) => node === id) ?? faults[0])?.message };
}

export function editsFor(scene: OpenScene, proposal: Proposal): Edit[] {
  let end = writtenNodes(scene).length;
  return proposal.flatMap(({ id, ...fields }): Edit[] =>
    originOf(scene, id)
      ? setFields(scene, [[id, given(fields)]])
      : [{ file: scene.file, op: 'insert', path: ['nodes', end++], value: { id, ...given(fields) } }],
  );
}
