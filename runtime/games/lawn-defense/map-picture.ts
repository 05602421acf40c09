import type { MapFigure, MapPicture, Setup } from '../../sim/game.ts';
import type { LawnContent } from './rules/content.ts';
import { COLUMNS, middleOf } from './rules/field.ts';
import { isWaterLane, lawnOf } from './rules/lawn.ts';
import type { Lawn } from './rules/lawn.ts';

/** The inks of a diagram for designers. Each ground has two, for its checks. */
const INK = {
  grass: ['#79c04f', '#68ae43'],
  water: ['#4db4e6', '#42a6da'],
  roof: ['#d9825b', '#c9734e'],
  night: '#141c4a',
  fog: '#eef2f6',
  slope: '#5a2c1a',
  grave: '#d5d8dc',
  plant: '#f7e15a',
  outline: '#263238',
};
const GRAVE = 'm-.25 .32v-.4a.25 .25 0 0 1 .5 0v.4z';

export const mapFigures: Record<string, MapFigure> = {
  graves: { title: 'Graves' },
  nearestGrave: { title: 'Nearest grave', unit: 'columns', singular: 'column' },
  plants: { title: 'Starting plants' },
  lanes: { title: 'Lanes' },
  waterLanes: { title: 'Water lanes' },
};

function draw({ ground, biome, fogColumns, slopeColumns, graves, plants }: Lawn): string {
  const band = (x: number, width: number, fill: string, opacity: number): string =>
    width > 0
      ? `<rect x="${x}" width="${width}" height="${ground.length}" fill="${fill}" opacity="${opacity}"/>`
      : '';
  const outlined = `stroke="${INK.outline}" stroke-width=".06"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${COLUMNS} ${ground.length}">`,
    ...ground.flatMap((cells, lane) =>
      cells.map(
        (cell, column) =>
          `<rect x="${column}" y="${lane}" width="1" height="1" fill="${INK[cell][(lane + column) % 2]}"/>`,
      ),
    ),
    band(0, biome.night ? COLUMNS : 0, INK.night, 0.45) +
      band(0, slopeColumns, INK.slope, 0.3) +
      band(COLUMNS - fogColumns, fogColumns, INK.fog, 0.6),
    ...graves.map(
      ({ lane, column }) =>
        `<path d="M${middleOf(column)} ${middleOf(lane)}${GRAVE}" fill="${INK.grave}" ${outlined}/>`,
    ),
    ...plants.map(
      ({ lane, column }) =>
        `<circle cx="${middleOf(column)}" cy="${middleOf(lane)}" r=".28" fill="${INK.plant}" ${outlined}/>`,
    ),
    '</svg>\n',
  ].join('\n');
}

export function totalsOf(lawn: Lawn): Record<'lanes' | 'waterLanes' | 'graves' | 'plants', number> {
  return {
    lanes: lawn.ground.length,
    waterLanes: lawn.ground.filter((_, lane) => isWaterLane(lawn, lane)).length,
    graves: lawn.graves.length,
    plants: lawn.plants.length,
  };
}

export function describeMap(content: LawnContent, setup: Setup): MapPicture {
  const lawn = lawnOf(content, setup);
  const columns = lawn.graves.map(({ column }) => column);
  return {
    metrics: { ...totalsOf(lawn), ...(columns.length > 0 && { nearestGrave: Math.min(...columns) }) },
    // Drawn on demand: a search over thousands of seeds wants only the figures.
    get svg() {
      return draw(lawn);
    },
  };
}
