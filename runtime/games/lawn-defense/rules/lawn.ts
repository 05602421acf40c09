import { rowOf } from '../../../content/catalog.ts';
import { ContentFault } from '../../../content/problem.ts';
import { pathOfNode, sceneDocument, writtenId } from '../../../content/resolve-scene.ts';
import type { SceneNode } from '../../../content/resolve-scene.ts';
import type { Biome, GraveNode, LawnNode, PlantNode } from '../generated/types.ts';
import type { LawnContent } from './content.ts';
import { lawnNodes } from './lawn-nodes.ts';

export type Ground = 'grass' | 'water' | 'roof';

export type Piece = GraveNode | PlantNode;

export const GROUND_MARKS: Readonly<Record<Ground, string>> = { grass: '.', water: '~', roof: '=' };

/** A level's scene as the rules read it. It never changes during a run. */
export interface Lawn {
  node: LawnNode;
  biome: Biome;
  /** By lane, then column. */
  ground: Ground[][];
  fogColumns: number;
  slopeColumns: number;
  graves: GraveNode[];
  /** Those that carry come first. */
  plants: PlantNode[];
  /** Nodes that stand where they cannot. They are in neither list. */
  faults: { node: Piece; fault: ContentFault }[];
}

function groundOf(mark: string): Ground {
  if (mark === GROUND_MARKS.water) return 'water';
  return mark === GROUND_MARKS.roof ? 'roof' : 'grass';
}

/** Only zombies that swim come down a lane with any water in it. */
export function isWaterLane({ ground }: Lawn, lane: number): boolean {
  return ground[lane]?.includes('water') ?? false;
}

export function carries({ plants }: LawnContent, plant: string): boolean {
  return rowOf(plants, plant).behaviours.some(({ type }) => type === 'carry');
}

/** Why a grave or a plant cannot join those on a lawn, as the rest of a sentence that starts with its id. */
export function objectionTo(content: LawnContent, lawn: Lawn, node: Piece): string | undefined {
  const ground = lawn.ground[node.lane]?.[node.column];
  if (!ground) return `is in lane ${node.lane}, and the last lane is ${lawn.ground.length - 1}. Move it up.`;
  const other = [...lawn.graves, ...lawn.plants].findLast(
    ({ lane, column }) => lane === node.lane && column === node.column,
  );
  const isCarried =
    other?.type === 'plant' &&
    node.type === 'plant' &&
    carries(content, other.plant) &&
    !carries(content, node.plant);
  if (other && !isCarried) return `is on the same cell as ${other.id}. Move one of them.`;
  if (node.type === 'grave') return ground === 'water' ? 'is in the water. Move it to land.' : undefined;
  const needs = rowOf(content.plants, node.plant).ground;
  const has = isCarried || ground === 'grass' ? 'soil' : ground;
  return needs === has
    ? undefined
    : `needs ${needs}, and stands on ${has}. Move it, or change what is under it.`;
}

/** Throws a `ContentFault` when the scene has not exactly one lawn. */
export function readLawn(content: LawnContent, name: string, seed: string): Lawn {
  const nodes = lawnNodes(content.catalog, name, seed);
  const written = sceneDocument(content.catalog, name).nodes;
  const faultAt = (node: SceneNode | undefined, message: string): ContentFault =>
    new ContentFault(name, pathOfNode(content.catalog, name, node?.id), message);

  const lawns = nodes.filter((node) => node.type === 'lawn');
  const [own, second] = lawns;
  if (!own || second) throw faultAt(second, `A level needs exactly one lawn, and this has ${lawns.length}.`);
  const lawn: Lawn = {
    node: own,
    biome: rowOf(content.biomes, own.biome),
    ground: own.lanes.map((marks) => Array.from(marks, groundOf)),
    fogColumns: own.fogColumns,
    slopeColumns: own.slopeColumns,
    graves: [],
    plants: [],
    faults: [],
  };

  const plants = nodes.filter((node) => node.type === 'plant');
  const graves = nodes.filter((node) => node.type === 'grave');
  const isScattered = (node: SceneNode): boolean =>
    node.id.includes('/') &&
    written.find(({ id }) => id === writtenId(node.id))?.type === 'graveyard-generator';
  for (const node of [
    ...plants.filter(({ plant }) => carries(content, plant)),
    ...plants.filter(({ plant }) => !carries(content, plant)),
    ...graves.toSorted((a, b) => Number(isScattered(a)) - Number(isScattered(b))),
  ]) {
    const fault = objectionTo(content, lawn, node);
    if (fault) {
      if (!isScattered(node)) lawn.faults.push({ node, fault: faultAt(node, `${node.id} ${fault}`) });
    } else if (node.type === 'plant') lawn.plants.push(node);
    else lawn.graves.push(node);
  }
  return lawn;
}

export function lawnOf(content: LawnContent, { level, seed }: { level: string; seed: string }): Lawn {
  return readLawn(content, rowOf(content.levels, level).scene, seed);
}
