// Adding, removing and moving graves and starting plants. None of these puts one where it cannot stand.
import { middleOf } from '../../../runtime/games/lawn-defense/rules/field.ts';
import { carries, objectionTo } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { Piece } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { LawnCell } from '../../../runtime/games/lawn-defense/view/marks.ts';
import type { Edit } from '../../project/project.ts';
import { arrangeNodes, idGiver, nodeSlot } from '../../scene/edits/own-nodes.ts';
import { originOf, setFields, writtenNodes } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { Handle } from '../../scene/scene-tools.ts';
import { isOnLawn, isSameCell, pointedCell, readingOf } from './open-lawn.ts';
import type { OpenLawn } from './open-lawn.ts';

/** What stands on a cell on every seed. A grave from a generator gives way to anything. */
export function fixedOn(scene: OpenScene, { pieces }: OpenLawn, cell: LawnCell): Piece[] {
  return pieces.filter((piece) => isSameCell(piece, cell) && originOf(scene, piece.id)?.kind !== 'generated');
}

/** Whether each can stand on its cell, in this order. */
export function canStand(scene: OpenScene, open: OpenLawn, stack: Piece[]): boolean {
  return stack.every((piece, index) => {
    const there = [...fixedOn(scene, open, piece), ...stack.slice(0, index)];
    const [graves, plants] = [
      there.filter((each) => each.type === 'grave'),
      there.filter((each) => each.type === 'plant'),
    ];
    return objectionTo(open.content, { ...open.lawn, graves, plants }, piece) === undefined;
  });
}

/** A plant for a cell, on the pad or the pot that it lacks there. Empty if it cannot stand there. */
export function plantStack(scene: OpenScene, open: OpenLawn, plant: string, cell: LawnCell): Piece[] {
  const pieceOf = (id: string): Piece => ({ id: `${id}-1`, type: 'plant', plant: id, ...cell });
  const carriers = [...open.content.plants.keys()].filter((id) => carries(open.content, id));
  const stacks = [[plant], ...carriers.map((carrier) => [carrier, plant])].map((ids) => ids.map(pieceOf));
  return stacks.find((stack) => canStand(scene, open, stack)) ?? [];
}

export function additionOf(scene: OpenScene, pieces: Piece[]): Edit[] {
  if (pieces.length === 0) return [];
  const [freeId, last] = [idGiver(scene), writtenNodes(scene).length - 1];
  const slots = pieces.map((piece) => nodeSlot(scene, { ...piece, id: freeId(piece.id) }));
  return [arrangeNodes(scene, ({ index }) => (index === last ? [index, ...slots] : index))];
}

/** A grave or a plant follows the pointer to any cell that takes it, and a carrier takes its rider along. */
export function handleOf(scene: OpenScene, id: string): Handle | undefined {
  const before = readingOf(scene).open;
  const held = before?.pieces.find((piece) => piece.id === id);
  if (!before || !held) return undefined;
  return {
    point: before.terrain.under(middleOf(held.column), middleOf(held.lane)).clone(),
    moveTo({ ray }, gesture) {
      const { open } = readingOf(scene);
      const [cell, piece] = [open && pointedCell(open, ray), open?.pieces.find((each) => each.id === id)];
      if (!open || !piece || !cell || !isOnLawn(open, cell) || isSameCell(piece, cell)) return;
      const sound: Piece[] = open.lawn.plants.filter((plant) => isSameCell(plant, piece));
      const stack = sound[0] === piece ? sound : [piece];
      const moved = stack.map((each) => ({ ...each, ...cell }));
      if (!canStand(scene, open, moved)) return;
      const changes = stack.map((each) => [each.id, { ...cell }] as const);
      scene.project.edit(`Move ${id}`, setFields(scene, changes), gesture);
    },
  };
}
