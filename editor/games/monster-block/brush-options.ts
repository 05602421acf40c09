import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { select } from '../../scene/brush-select.ts';
import type { Palette } from './palette.ts';
import type { Choices } from './stamps.ts';

/** Degrees between the ways that a brush can face. */
export const TURN_STEP = 15;
const FLOORS = [1, 2, 3, 4, 5, 6, 7, 8];
const FACINGS = Array.from({ length: 360 / TURN_STEP }, (_, step) => step * TURN_STEP);

function named(scene: string): [value: string, text: string] {
  return [scene, scene.slice(scene.lastIndexOf('/') + 1)];
}

export function brushOptions(
  palette: Palette,
  choices: Choices,
  settings: readonly (keyof Choices)[],
  choose: (changes: Partial<Choices>) => void,
): TemplateResult[] {
  const swatch = (setting: 'color' | 'carColor', color: string): TemplateResult =>
    html`<button
      class="icon-button paint"
      style="--paint: ${color}"
      title="${color}. With none chosen, each colour is taken in turn."
      aria-label="Colour ${color}"
      aria-pressed=${color === choices[setting]}
      @click=${() => choose({ [setting]: color === choices[setting] ? '' : color })}
    ></button>`;
  const swatches = (setting: 'color' | 'carColor', colors: string[]): TemplateResult =>
    html`<span class="paints" role="group" aria-label="Colour"
      >${colors.map((color) => swatch(setting, color))}</span
    >`;
  const controls: Record<keyof Choices, () => TemplateResult> = {
    kind: () =>
      select(
        'Kind',
        [...palette.kinds.keys()].map((kind) => [kind, kind]),
        choices.kind,
        (kind) => choose({ kind }),
      ),
    floors: () =>
      select(
        'Floors',
        FLOORS.map((count) => [count, count === 1 ? '1 floor' : `${count} floors`]),
        choices.floors,
        (floors) => choose({ floors }),
      ),
    roof: () =>
      select('Roof', [['', 'Each roof in turn'], ...palette.roofs.map(named)], choices.roof, (roof) =>
        choose({ roof }),
      ),
    color: () => swatches('color', palette.colors),
    carColor: () => swatches('carColor', palette.carColors),
    decor: () => select('Decor', palette.decor.map(named), choices.decor, (decor) => choose({ decor })),
    degrees: () =>
      select(
        'Facing',
        [...new Set([...FACINGS, choices.degrees])]
          .toSorted((a, b) => a - b)
          .map((degrees) => [degrees, `${degrees}°`]),
        choices.degrees,
        (degrees) => choose({ degrees }),
      ),
  };
  return settings.map((setting) => controls[setting]());
}
