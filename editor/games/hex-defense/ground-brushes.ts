import { html, nothing } from 'lit';
import { BrickWall, Hexagon, Mountain, Trees } from 'lucide';
import { ROCK, WALL } from '../../../runtime/games/hex-defense/rules/terrain-rows.ts';
import { select } from '../../scene/brush-select.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { Choice, numberChoice } from '../../scene/brush-options.ts';
import type { Redraw } from '../../scene/brush-options.ts';
import { INK } from './hex-sketch.ts';
import type { MapBrush } from './map-brush.ts';
import { HEIGHTS, takesPaint, TerrainStroke } from './painting.ts';
import type { Paint } from './painting.ts';
import { terrainEdits } from './terrain-edits.ts';

const LARGEST_SIZE = 5;

interface Mode {
  paint: Paint;
  /** Of its undo step. */
  label: string;
  erases?: boolean;
}

type About = Pick<MapBrush, 'id' | 'label' | 'icon' | 'hint'>;

export function sizeChoice(): Choice<number> {
  return numberChoice('Brush size', 1, LARGEST_SIZE);
}

export function sizeButtons(size: Choice<number>, redraw: Redraw): unknown {
  return html`<span class="muted">Size</span>${size.buttons(redraw)}`;
}

function groundBrush(
  scene: OpenScene,
  about: About,
  modeOf: (reversed: boolean) => Mode,
  options: MapBrush['options'],
): MapBrush {
  const size = sizeChoice();
  return {
    ...about,
    size: () => size.value,
    options: (redraw) => [options(redraw), sizeButtons(size, redraw)],
    ink: (reversed) => (modeOf(reversed).erases ? INK.erases : INK.adds),
    wouldChange: ({ layout }, cell, reversed) => takesPaint(layout, modeOf(reversed).paint, cell),
    begin({ terrains: [terrain], layout }, reversed) {
      const { paint, label } = modeOf(reversed);
      const stroke = terrain && new TerrainStroke(terrain, layout, paint);
      return {
        label,
        over({ terrains: [written] }, swept) {
          stroke?.add(swept);
          return { edits: stroke && written ? terrainEdits(scene, written, stroke.fields) : [] };
        },
      };
    },
  };
}

/** A brush that puts something down or takes it away. */
function twoWayBrush(
  scene: OpenScene,
  about: About,
  names: [string, string],
  adding: Mode,
  erasing: Mode,
): MapBrush {
  const mode = new Choice('Mode', [
    ['add', names[0]],
    ['erase', names[1]],
  ]);
  const modeOf = (reversed: boolean): Mode =>
    (mode.value === 'add') === reversed ? { ...erasing, erases: true } : adding;
  return groundBrush(scene, about, modeOf, (redraw) => mode.buttons(redraw));
}

export function landBrush(scene: OpenScene): MapBrush {
  return twoWayBrush(
    scene,
    { id: 'terrain', label: 'Terrain', icon: Hexagon, hint: 'Drag to make land. With Shift, sea.' },
    ['Land', 'Sea'],
    { paint: { type: 'land' }, label: 'Paint land' },
    { paint: { type: 'sea' }, label: 'Paint sea' },
  );
}

export function rockBrush(scene: OpenScene): MapBrush {
  return twoWayBrush(
    scene,
    {
      id: 'rocks',
      label: 'Rocks',
      icon: Trees,
      hint: 'Drag to paint rocks, which stay for good. Shift erases.',
    },
    ['Paint', 'Erase'],
    { paint: { type: 'cover', mark: ROCK }, label: 'Paint rocks' },
    { paint: { type: 'clear', mark: ROCK }, label: 'Erase rocks' },
  );
}

export function wallBrush(scene: OpenScene): MapBrush {
  return twoWayBrush(
    scene,
    {
      id: 'walls',
      label: 'Walls',
      icon: BrickWall,
      hint: 'Drag to paint walls, which players may remove or build on. Shift erases.',
    },
    ['Paint', 'Erase'],
    { paint: { type: 'cover', mark: WALL }, label: 'Paint walls' },
    { paint: { type: 'clear', mark: WALL }, label: 'Erase walls' },
  );
}

export function heightBrush(scene: OpenScene): MapBrush {
  const mode = new Choice('Mode', [
    ['raise', 'Raise'],
    ['lower', 'Lower'],
    ['level', 'Level'],
    ['smooth', 'Smooth'],
  ]);
  let height = 2;
  const modeOf = (reversed: boolean): Mode => {
    if (mode.value === 'smooth') return { paint: { type: 'smooth' }, label: 'Smooth the ground' };
    if (mode.value === 'level') return { paint: { type: 'level', height }, label: 'Level the ground' };
    return (mode.value === 'raise') === reversed
      ? { paint: { type: 'raise', by: -1 }, label: 'Lower the ground', erases: true }
      : { paint: { type: 'raise', by: 1 }, label: 'Raise the ground' };
  };
  const heights = Array.from({ length: HEIGHTS.most + 1 }, (_, each): [number, string] => [
    each,
    `to ${each}`,
  ]);
  const hint = 'A stroke raises by one, or with Shift lowers. Height changes only the look.';
  return groundBrush(scene, { id: 'height', label: 'Height', icon: Mountain, hint }, modeOf, (redraw) => [
    mode.buttons(redraw),
    mode.value === 'level'
      ? select('Height to level to', heights, height, (value) => (height = value))
      : nothing,
  ]);
}
