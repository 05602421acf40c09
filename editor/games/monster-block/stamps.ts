// What each brush puts down.
import { Building2, Car, MapPin, TreeDeciduous } from 'lucide';
import type { IconNode } from 'lucide';
import { childOf } from '../../../runtime/content/pointer.ts';
import { startsOf } from '../../../runtime/games/monster-block/rules/layout.ts';
import { freeName } from '../../project/edits/blank.ts';
import { paletteOf } from './palette.ts';
import type { Palette } from './palette.ts';
import { groupOf, transformFor } from './proposal.ts';
import type { Proposal, Stance } from './proposal.ts';
import type { Survey } from './survey.ts';

/** The brushes' settings. Where one is not set, or no longer in the palette, the brush chooses. */
export interface Choices {
  kind: string;
  floors: number;
  roof: string;
  color: string;
  carColor: string;
  decor: string;
  degrees: number;
}

export interface Stamp {
  id: string;
  label: string;
  icon: IconNode;
  /** For the history. */
  verb: string;
  settings: (keyof Choices)[];
  propose(survey: Survey, stance: Stance, choices: Choices): Proposal;
}

/** Goes on from the id of the last of its type, so that it reads like its neighbours. */
function nextId({ pieces }: Survey, wanted: string): string {
  const ids = pieces.scene.nodes.map(({ id }) => id);
  const isLike = (id: string): boolean => !id.includes('/') && /([^.]+)-\d+$/.exec(id)?.[1] === wanted;
  return freeName(ids.findLast(isLike) ?? `${wanted}-01`, new Set(ids));
}

function standing(survey: Survey, stance: Stance, type: string, scene?: string): Proposal[0] {
  const parent = groupOf(
    survey,
    `${type}s`,
    (node) => node.type === type && childOf(node, 'scene') === scene,
  );
  const stem = scene?.slice(scene.lastIndexOf('/') + 1).match(/[\p{L}\p{N}]+/u)?.[0] ?? type;
  return { id: nextId(survey, stem), type, parent, scene, ...transformFor(survey, stance, parent) };
}

/** The chosen colour, or else each in turn. */
function paint(colors: readonly string[], chosen: string, count: number): string | undefined {
  return colors.includes(chosen) ? chosen : colors[count % colors.length];
}

const building: Stamp = {
  id: 'building',
  label: 'Place buildings',
  icon: Building2,
  verb: 'Place',
  settings: ['kind', 'floors', 'roof', 'color', 'degrees'],
  propose(survey, stance, { kind, floors, roof, color }) {
    const { kinds, colors, roofs, usualRoofs, lot } = paletteOf(survey);
    const { length } = survey.pieces.buildings;
    const main = {
      ...standing(survey, stance, 'building'),
      ...(kinds.get(kind) ?? kinds.get('House')),
      floors,
      color: paint(colors, color, length),
      roof: roofs.includes(roof) ? roofs.indexOf(roof) : length % usualRoofs,
    };
    if (lot === undefined) return [main];
    return [main, { id: nextId(survey, 'lot'), type: 'decor', parent: main.id, scene: lot }];
  },
};

const car: Stamp = {
  id: 'car',
  label: 'Park cars',
  icon: Car,
  verb: 'Park',
  settings: ['carColor', 'degrees'],
  propose(survey, stance, { carColor }) {
    const color = paint(paletteOf(survey).carColors, carColor, survey.pieces.cars.length);
    return [{ ...standing(survey, stance, 'car'), color }];
  },
};

const decor: Stamp = {
  id: 'decor',
  label: 'Place decor',
  icon: TreeDeciduous,
  verb: 'Place',
  settings: ['decor', 'degrees'],
  propose(survey, stance, choices) {
    const scenes = paletteOf(survey).decor;
    const scene = scenes.includes(choices.decor) ? choices.decor : scenes[0];
    return [standing(survey, stance, 'decor', scene)];
  },
};

const start: Stamp = {
  id: 'start',
  label: 'Set the start',
  icon: MapPin,
  verb: 'Move',
  settings: ['degrees'],
  propose(survey, stance) {
    const [spawn] = startsOf(survey.pieces);
    if (spawn) return [{ id: spawn.id, ...transformFor(survey, stance, spawn.node.parent) }];
    const id = freeName('start', new Set(survey.pieces.scene.nodes.map((node) => node.id)));
    return [{ id, type: 'spawn', ...transformFor(survey, stance, undefined) }];
  },
};

export function stampsFor(palette: Palette): Stamp[] {
  return palette.decor.length > 0 ? [building, car, decor, start] : [building, car, start];
}
