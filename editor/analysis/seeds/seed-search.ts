// Choosing among measured maps, and summing them up.
import { capitalised, didYouMean, oneOf, quote } from '../../../runtime/content/wording.ts';
import type { AnyGame, MapFigure } from '../../../runtime/sim/game.ts';
import { counted } from '../../ui/wording.ts';
import { BadSeeds } from './seed-list.ts';
import type { SeedMap } from './seed-survey.ts';
import { quantile } from '../statistics.ts';

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const COMPARISONS = {
  '>=': { words: 'at least', holds: (a: number, b: number) => a >= b },
  '<=': { words: 'at most', holds: (a: number, b: number) => a <= b },
  '>': { words: 'over', holds: (a: number, b: number) => a > b },
  '<': { words: 'under', holds: (a: number, b: number) => a < b },
  '=': { words: 'exactly', holds: (a: number, b: number) => a === b },
};

export interface Figure extends MapFigure {
  /** Of its metric. */
  name: string;
}

export interface Condition {
  figure: Figure;
  comparison: keyof typeof COMPARISONS;
  value: number;
}

export interface Order {
  name: string;
  isDescending: boolean;
}

export interface Spread {
  least: number;
  median: number;
  most: number;
}

function titleFrom(name: string): string {
  return capitalised(name.replaceAll(/\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`));
}

/** Those that the game names, then any other that a map has. */
export function figuresOf({ mapFigures = {} }: AnyGame, maps: readonly Pick<SeedMap, 'metrics'>[]): Figure[] {
  const names = new Set(Object.keys(mapFigures));
  for (const { metrics } of maps) for (const name in metrics) names.add(name);
  return [...names].map((name) => ({ name, ...(mapFigures[name] ?? { title: titleFrom(name) }) }));
}

export function findFigure(figures: readonly Figure[], name: string): Figure {
  const figure = figures.find((each) => each.name === name);
  if (figure) return figure;
  const names = figures.map((each) => each.name);
  throw new BadSeeds(
    `These maps have no figure ${quote(name)}.${didYouMean(name, names) || ` Use ${oneOf(names)}.`}`,
  );
}

export function parseCondition(figures: readonly Figure[], text: string): Condition {
  const [, name = '', comparison = '', value] =
    /^\s*([^\s<>=]+)\s*([<>]=?|=)\s*(-?\d*\.?\d+)\s*$/.exec(text) ?? [];
  if (value === undefined)
    throw new BadSeeds(`${quote(text)} is not a condition such as ${figures[0]?.name}>=10.`);
  return {
    figure: findFigure(figures, name),
    comparison: comparison as Condition['comparison'],
    value: Number(value),
  };
}

/** A map that lacks a figure meets no condition on it. */
export function meets({ metrics }: SeedMap, conditions: readonly Condition[]): boolean {
  return conditions.every(({ figure, comparison, value }) =>
    COMPARISONS[comparison].holds(metrics[figure.name] ?? NaN, value),
  );
}

/** Ties keep the order of their seeds, and maps that lack the figure come last. */
export function sortedMaps(maps: readonly SeedMap[], { name, isDescending }: Order): SeedMap[] {
  const rank = ({ metrics }: SeedMap): number =>
    (isDescending ? -1 : 1) * (metrics[name] ?? (isDescending ? -Infinity : Infinity));
  return maps.toSorted((a, b) => rank(a) - rank(b) || 0);
}

/** From the least up. A typed array sorts many times faster, and every later sort finds its work done. */
export function valuesOf(maps: readonly SeedMap[], name: string): number[] {
  const values = maps.map(({ metrics }) => metrics[name]).filter((value) => value !== undefined);
  return Array.from(new Float64Array(values).toSorted());
}

export function spreadOf(values: readonly number[]): Spread | undefined {
  if (values.length === 0) return undefined;
  const [least = 0, median = 0, most = 0] = [0, 0.5, 1].map((share) => quantile(values, share));
  return { least, median, most };
}

export function figureText(
  value: number | undefined,
  { unit, singular = unit }: Partial<MapFigure> = {},
): string {
  if (value === undefined) return '–';
  const number = NUMBER.format(value);
  return unit ? `${number} ${value === 1 ? singular : unit}` : number;
}

/** "12 of 1,000 maps (1.2%) have route length at least 120 steps." */
export function searchSentence(matches: number, maps: number, conditions: readonly Condition[]): string {
  if (conditions.length === 0 || maps === 0) return `${counted(maps, 'map')} measured.`;
  const share = ((100 * matches) / maps).toLocaleString('en', { maximumSignificantDigits: 3 });
  const wanted = conditions.map(
    ({ figure, comparison, value }) =>
      `${figure.title.toLowerCase()} ${COMPARISONS[comparison].words} ${figureText(value, figure)}`,
  );
  return `${matches.toLocaleString('en')} of ${counted(maps, 'map')} (${share}%) ${matches === 1 ? 'has' : 'have'} ${new Intl.ListFormat('en').format(wanted)}.`;
}
