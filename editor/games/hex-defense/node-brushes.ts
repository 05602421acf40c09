// The brushes that make nodes of their own. Each goes on from the selected node, and selects what it has made.
import { Flag, Gem } from 'lucide';
import type { VeinNode } from '../../../runtime/games/hex-defense/generated/types.ts';
import { select } from '../../scene/brush-select.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { Choice } from '../../scene/brush-options.ts';
import { sizeButtons, sizeChoice } from './ground-brushes.ts';
import { INK } from './hex-sketch.ts';
import type { MapBrush, Stroke } from './map-brush.ts';
import { mapOf } from './open-map.ts';
import type { OpenMap } from './open-map.ts';
import { addCheckpoint, moveStop, putPortal, removeStop, stopAt, takesStop } from './stop-edits.ts';
import { eraseOre, growVein, startVein, takesOre } from './vein-edits.ts';

const NEW_VEIN = '';

function selectedVein(scene: OpenScene, map: OpenMap | undefined): VeinNode | undefined {
  return map?.veins.find(({ id }) => id === scene.viewing.selected.at(-1));
}

export function oreBrush(scene: OpenScene): MapBrush {
  const mode = new Choice('Mode', [
    ['add', 'Paint'],
    ['erase', 'Erase'],
  ]);
  const size = sizeChoice();
  const erases = (reversed: boolean): boolean => (mode.value === 'add') === reversed;
  const paintOre: Stroke['over'] = (map, swept) => {
    const vein = selectedVein(scene, map);
    return vein
      ? { edits: growVein(scene, map, vein, swept) }
      : (startVein(scene, map, swept) ?? { edits: [] });
  };
  return {
    id: 'ore',
    label: 'Ore',
    icon: Gem,
    hint: 'Drag to widen a vein. Shift erases.',
    size: () => size.value,
    options(redraw) {
      const map = mapOf(scene);
      const veins = (map?.veins ?? []).map(({ id, name }): [string, string] => [id, name ?? id]);
      const choose = (id: string): void => scene.look({ selected: id === NEW_VEIN ? [] : [id] });
      return [
        mode.buttons(redraw),
        select('Vein', [[NEW_VEIN, 'New vein'], ...veins], selectedVein(scene, map)?.id ?? NEW_VEIN, choose),
        sizeButtons(size, redraw),
      ];
    },
    ink: (reversed) =>
      erases(reversed) ? INK.erases : (selectedVein(scene, mapOf(scene))?.color ?? INK.adds),
    wouldChange: ({ layout }, cell, reversed) =>
      erases(reversed) ? layout.veinAt.has(cell) : takesOre(layout, cell),
    begin({ layout, veins }, reversed, pressed) {
      if (erases(reversed))
        return { label: 'Erase ore', over: (map, swept) => ({ edits: eraseOre(scene, map, swept) }) };
      const vein = veins[layout.veinAt.get(pressed) ?? -1];
      if (vein) scene.look({ selected: [vein.id] });
      return { label: 'Paint ore', over: paintOre };
    },
  };
}

export function stopBrush(scene: OpenScene): MapBrush {
  const mode = new Choice('Mode', [
    ['checkpoint', 'Checkpoint'],
    ['entry', 'Entry'],
    ['exit', 'Exit'],
    ['remove', 'Remove'],
  ]);
  const removes = (reversed: boolean): boolean => reversed || mode.value === 'remove';
  return {
    id: 'stops',
    label: 'Checkpoints and portals',
    icon: Flag,
    hint: 'Click to add a checkpoint after the selected one, or last. Drag one to move it. Shift removes.',
    size: () => 1,
    options: (redraw) => mode.buttons(redraw),
    ink: (reversed) => (removes(reversed) ? INK.erases : INK.adds),
    wouldChange: (map, cell, reversed) =>
      stopAt(map, cell) !== undefined || (!removes(reversed) && takesStop(map.layout, cell)),
    begin(before, reversed, pressed) {
      let held = stopAt(before, pressed)?.id;
      const role = mode.value;
      if (removes(reversed) || role === 'remove') {
        const over: Stroke['over'] = (map) => ({
          edits:
            held !== undefined && map.stops.some(({ id }) => id === held) ? removeStop(scene, map, held) : [],
        });
        return { label: `Remove ${held}`, over };
      }
      return {
        label: held === undefined ? `Place ${role}` : `Move ${held}`,
        over(map, _, cell) {
          if (held !== undefined) return { id: held, edits: moveStop(scene, map, held, cell) };
          if (!takesStop(map.layout, cell)) return { edits: [] };
          const placed =
            role === 'checkpoint'
              ? addCheckpoint(scene, map, cell, scene.viewing.selected.at(-1))
              : putPortal(scene, map, role, cell);
          held = placed.id;
          return placed;
        },
      };
    },
  };
}
