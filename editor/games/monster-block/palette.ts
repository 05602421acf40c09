import type { CityGeneratorNode } from '../../../runtime/games/monster-block/generated/types.ts';
import { rounded } from '../../../runtime/games/monster-block/rules/city-grid.ts';
import { dressCity } from '../../../runtime/games/monster-block/view/dressed-city.ts';
import type { NodeFields } from '../../scene/node-edits.ts';
import { unlessFaulty } from '../../../runtime/content/problem.ts';
import type { Survey } from './survey.ts';

/** What the brushes choose from. It is the game's generator's, so that a hand-made city matches a generated one. */
export interface Palette {
  /** The fields of each kind of building, by its name. */
  kinds: Map<string, NodeFields>;
  colors: string[];
  carColors: string[];
  /** The scenes that a building's `roof` counts through, and how many of them a generated city uses. */
  roofs: string[];
  usualRoofs: number;
  lot: string | undefined;
  decor: string[];
}

function kindsOf(city: CityGeneratorNode | undefined): Palette['kinds'] {
  const size = city && {
    width: rounded((city.widthMin + city.widthMax) / 2),
    depth: rounded((city.depthMin + city.depthMax) / 2),
  };
  const signed = (city?.signs ?? []).map((sign) => [sign, { ...size, awning: true, sign }] as const);
  return new Map<string, NodeFields>([
    ['House', { ...size }],
    ['Shop', { ...size, awning: true }],
    ...signed,
  ]);
}

export function paletteOf({ content, pieces }: Survey): Palette {
  const city = content.catalog
    .all('monster-block/scene')
    .flatMap(([, { nodes }]) => nodes)
    .find((node) => node.type === 'city-generator');
  const { trees = [], lamp, zebra, laneMarking, centralCrossing, lot } = city?.decor ?? {};
  const decor = [
    ...trees,
    lamp,
    zebra,
    laneMarking,
    centralCrossing,
    ...pieces.decor.map(({ node }) => node.scene),
  ];
  const distinct = (values: (string | undefined)[]): string[] =>
    [...new Set(values)].filter((value) => value !== undefined);
  return {
    kinds: kindsOf(city),
    colors: distinct(city?.colors ?? pieces.buildings.map(({ node }) => node.color)),
    carColors: distinct(
      city ? [city.startCarColor, ...city.carColors] : pieces.cars.map(({ node }) => node.color),
    ),
    roofs: [...(unlessFaulty(() => dressCity(content, pieces))?.scenes.get('roof-detail') ?? [])],
    usualRoofs: city?.roofs ?? 1,
    lot,
    decor: distinct(decor),
  };
}
