import { Skull, Sprout, Waves } from 'lucide';
import { COLUMNS } from '../../../runtime/games/lawn-defense/rules/field.ts';
import { GROUND_MARKS, objectionTo } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { Ground, Piece } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { LawnCell } from '../../../runtime/games/lawn-defense/view/marks.ts';
import { Choice } from '../../scene/brush-options.ts';
import { select } from '../../scene/brush-select.ts';
import { removalOf } from '../../scene/edits/delete-nodes.ts';
import { ownNode } from '../../scene/edits/own-nodes.ts';
import { originOf } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { LawnBrush, Stroke } from './lawn-brush.ts';
import { isSameCell, readingOf } from './open-lawn.ts';
import type { OpenLawn } from './open-lawn.ts';
import { additionOf, canStand, fixedOn, plantStack } from './piece-edits.ts';

const USUAL_ZOMBIE = '';

function paintGround(scene: OpenScene, ground: Ground, wholeLanes: boolean): Stroke {
  return {
    label: `Paint ${ground}`,
    covers: (cell) =>
      wholeLanes ? Array.from({ length: COLUMNS }, (_, column) => ({ ...cell, column })) : [cell],
    changes(open, cell) {
      const { content, lawn } = open;
      if (lawn.ground[cell.lane]?.[cell.column] === ground) return false;
      const [lowest] = fixedOn(scene, open, cell);
      const painted = lawn.ground.map((cells) => cells.with(cell.column, ground));
      return !lowest || !objectionTo(content, { ...lawn, ground: painted, graves: [], plants: [] }, lowest);
    },
    edits({ lawn }, cells) {
      const { index } = ownNode(scene, lawn.node.id);
      return [...new Set(cells.map(({ lane }) => lane))].map((lane) => {
        const marks = (lawn.ground[lane] ?? []).map(
          (was, column) =>
            GROUND_MARKS[cells.some((cell) => isSameCell(cell, { lane, column })) ? ground : was],
        );
        return { file: scene.file, op: 'set', path: ['nodes', index, 'lanes', lane], value: marks.join('') };
      });
    },
  };
}

export function groundBrush(scene: OpenScene): LawnBrush {
  const ground = new Choice<Ground>('Ground', [
    ['water', 'Water'],
    ['grass', 'Grass'],
    ['roof', 'Roof'],
  ]);
  const extent = new Choice('Extent', [
    ['cells', 'Cells'],
    ['lanes', 'Whole lanes'],
  ]);
  return {
    id: 'ground',
    label: 'Ground',
    icon: Waves,
    hint: 'Drag to paint; with Shift, grass. Only swimmers take a lane with water in it.',
    options: (redraw) => [ground.buttons(redraw), extent.buttons(redraw)],
    stroke: (shift) => ({
      ...paintGround(scene, shift ? 'grass' : ground.value, extent.value === 'lanes'),
      erases: shift,
    }),
  };
}

function erase(scene: OpenScene, type: Piece['type']): Stroke {
  const topOn = ({ pieces }: OpenLawn, cell: LawnCell): string | undefined =>
    pieces.findLast((piece) => piece.type === type && isSameCell(piece, cell))?.id;
  return {
    label: `Erase ${type}s`,
    erases: true,
    changes: (open, cell) => originOf(scene, topOn(open, cell) ?? '')?.kind === 'own',
    onIdlePress(open, cell) {
      const id = topOn(open, cell);
      if (id !== undefined) ownNode(scene, id);
    },
    edits: (open, cells) =>
      removalOf(
        scene,
        cells.flatMap((cell) => topOn(open, cell) ?? []),
      ),
  };
}

interface PieceBrush extends Pick<LawnBrush, 'label' | 'icon' | 'hint'> {
  type: Piece['type'];
  chooser(open: OpenLawn): unknown;
  /** What it would add to a cell. */
  stack(open: OpenLawn, cell: LawnCell): Piece[];
}

function pieceBrush(scene: OpenScene, brush: PieceBrush): LawnBrush {
  const { type, label, icon, hint } = brush;
  const mode = new Choice('Mode', [
    ['add', 'Paint'],
    ['erase', 'Erase'],
  ]);
  const paint: Stroke = {
    label: `Paint ${type}s`,
    changes: (open, cell) => brush.stack(open, cell).length > 0,
    edits: (open, cells) =>
      additionOf(
        scene,
        cells.flatMap((cell) => brush.stack(open, cell)),
      ),
  };
  return {
    id: `${type}s`,
    label,
    icon,
    hint,
    options(redraw) {
      const { open } = readingOf(scene);
      return [mode.buttons(redraw), open && brush.chooser(open)];
    },
    stroke: (shift) => ((mode.value === 'add') === shift ? erase(scene, type) : paint),
  };
}

export function graveBrush(scene: OpenScene): LawnBrush {
  let chosen = USUAL_ZOMBIE;
  return pieceBrush(scene, {
    type: 'grave',
    label: 'Graves',
    icon: Skull,
    hint: 'Drag to dig graves, which open on the last wave. Shift erases.',
    chooser({ content }) {
      const zombies = [...content.zombies.keys()].map((id) => [id, id] as const);
      return select(
        'Who rises',
        [[USUAL_ZOMBIE, 'The usual zombie'], ...zombies],
        chosen,
        (id) => (chosen = id),
      );
    },
    stack(open, cell) {
      const zombie = open.content.zombies.has(chosen) && { zombie: chosen };
      const stack: Piece[] = [{ id: 'grave-1', type: 'grave', ...cell, ...zombie }];
      return canStand(scene, open, stack) ? stack : [];
    },
  });
}

export function plantBrush(scene: OpenScene): LawnBrush {
  let chosen = '';
  // A plant that stands only on a grave cannot be there from the start.
  const choices = ({ content }: OpenLawn): string[] =>
    [...content.plants.values()].flatMap(({ id, ground }) => (ground === 'grave' ? [] : id));
  const current = (open: OpenLawn): string | undefined =>
    choices(open).find((id) => id === chosen) ?? choices(open)[0];
  return pieceBrush(scene, {
    type: 'plant',
    label: 'Starting plants',
    icon: Sprout,
    hint: 'Drag to plant. A pad or a pot comes with it where one is needed. Shift erases.',
    chooser: (open) =>
      select(
        'Plant',
        choices(open).map((id) => [id, id] as const),
        current(open) ?? '',
        (id) => (chosen = id),
      ),
    stack(open, cell) {
      const plant = current(open);
      return plant === undefined ? [] : plantStack(scene, open, plant, cell);
    },
  });
}
