import { capitalised } from '../../../../content/wording.ts';
import type { PlantModifier } from '../../generated/types.ts';

const SHARES = new Set(['chance', 'share']);

/**
 * The numbers of a relic's level, for its text to name, so that tuning never makes that text untrue.
 * A behaviour's number goes by `share` and by `thornsShare`. A multiplier is given as the change that it makes.
 */
export function relicFigures(modifiers: readonly PlantModifier[], language: string): Record<string, string> {
  const shown = (value: number, isShare: boolean): string =>
    value.toLocaleString(language, { style: isShare ? 'percent' : 'decimal' });
  const figures = modifiers.flatMap((modifier): [string, string][] => {
    if (modifier.type !== 'grant') {
      const { type, stat, value } = modifier;
      const name = stat.slice(stat.indexOf('.') + 1);
      return [
        [name, type === 'multiply' ? shown(Math.abs(value - 1), true) : shown(value, SHARES.has(name))],
      ];
    }
    return Object.entries(modifier.behaviour).flatMap(([name, value]) =>
      typeof value === 'number'
        ? [name, modifier.behaviour.type + capitalised(name)].map((key): [string, string] => [
            key,
            shown(value, SHARES.has(name)),
          ])
        : [],
    );
  });
  return Object.fromEntries(figures);
}
