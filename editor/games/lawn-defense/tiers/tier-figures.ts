// A plant's numbers at each tier, as the rules resolve them.
import { childOf } from '../../../../runtime/content/pointer.ts';
import type { Path } from '../../../../runtime/content/pointer.ts';
import { narrow } from '../../../../runtime/content/schema.ts';
import type { Schema } from '../../../../runtime/content/schema.ts';
import { damagePerSecond, sunPerMinute } from '../../../../runtime/games/lawn-defense/columns.ts';
import type { Plant } from '../../../../runtime/games/lawn-defense/generated/types.ts';
import { plantKit } from '../../../../runtime/games/lawn-defense/rules/kits.ts';
import type { PlantKit } from '../../../../runtime/games/lawn-defense/rules/kits.ts';

export interface Figure {
  /** The plant itself, one of its behaviours, or what follows from them. */
  section: string;
  title: string;
  unit: string | undefined;
  /** Within the plant's row. Undefined for a figure that is worked out. */
  path: Path | undefined;
  /** At each tier. Undefined until a tier brings it. */
  values: (number | undefined)[];
}

const WORKED_OUT: Record<string, (kit: PlantKit) => number> = {
  'Damage a second': damagePerSecond,
  'Sun a minute': sunPerMinute,
};

/** `schema` is that of a plant, which names the figures. */
export function tierFigures(plant: Plant, schema: Schema): Figure[] {
  const kits = [plant, ...plant.tiers].map((_, index) => plantKit(plant, index + 1));
  const numbersOf = (section: string, shape: Schema, path: Path, parts: readonly unknown[]): Figure[] =>
    Object.entries(shape.properties ?? {}).map(([key, { title = key, 'x-unit': unit }]) => ({
      section,
      title,
      unit,
      path: [...path, key],
      values: parts
        .map((part) => childOf(part, key))
        .map((value) => (typeof value === 'number' ? value : undefined)),
    }));
  const behaviours = (kits.at(-1)?.behaviours ?? []).flatMap((behaviour, index) => {
    const shape = narrow(schema.properties?.behaviours?.items ?? {}, behaviour);
    const parts = kits.map((kit) => kit.behaviours[index]);
    return numbersOf(shape.title ?? behaviour.type, shape, ['behaviours', index], parts);
  });
  const workedOut = Object.entries(WORKED_OUT).map(([title, figure]) => ({
    section: 'Plant',
    title,
    unit: undefined,
    path: undefined,
    values: kits.map((kit) => figure(kit) || undefined),
  }));
  return [...workedOut, ...numbersOf('Plant', schema, [], kits), ...behaviours].filter(({ values }) =>
    values.some((value) => value !== undefined),
  );
}

/** What a tier, counted from 1, does to a figure: `+25%`, `new`, or nothing. */
export function changeAt({ values }: Figure, tier: number): string {
  const [before, after] = [values[tier - 2], values[tier - 1]];
  if (tier === 1 || before === after) return '';
  if (!before) return 'new';
  const percent = Math.abs((after ?? 0) / before - 1) * 100;
  return `${(after ?? 0) > before ? '+' : '−'}${Math.round(percent) || '<1'}%`;
}
