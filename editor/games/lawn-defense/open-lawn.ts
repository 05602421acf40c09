import type { Ray } from 'three';
import type { Catalog } from '../../../runtime/content/catalog.ts';
import { Memos } from '../../../runtime/content/memo.ts';
import { messageOf } from '../../../runtime/content/message-of.ts';
import type { LookDocument } from '../../../runtime/games/lawn-defense/generated/types.ts';
import { loadContent } from '../../../runtime/games/lawn-defense/rules/content.ts';
import type { LawnContent } from '../../../runtime/games/lawn-defense/rules/content.ts';
import { lawnNodes } from '../../../runtime/games/lawn-defense/rules/lawn-nodes.ts';
import { readLawn } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { Lawn, Piece } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { LawnCell } from '../../../runtime/games/lawn-defense/view/marks.ts';
import { Terrain } from '../../../runtime/games/lawn-defense/view/terrain.ts';
import type { OpenScene } from '../../scene/open-scene.ts';

/** A lawn scene as the rules and the view read it. */
export interface OpenLawn {
  content: LawnContent;
  look: LookDocument;
  lawn: Lawn;
  terrain: Terrain;
  /** Every grave and plant, those at fault too. On a cell, a lower one comes before a higher. */
  pieces: Piece[];
}

/** A scene that is no lawn, such as a plant's model, has neither. */
interface Reading {
  open?: OpenLawn;
  fault?: string;
}

function read(catalog: Catalog, name: string, seed: string): Reading {
  try {
    if (!lawnNodes(catalog, name, seed).some(({ type }) => type === 'lawn')) return {};
    const content = loadContent(catalog);
    const look = catalog.document(catalog.nameOf('look'), 'lawn-defense/look');
    const lawn = readLawn(content, name, seed);
    const pieces = [...lawn.graves, ...lawn.plants, ...lawn.faults.map(({ node }) => node)];
    return { open: { content, look, lawn, pieces, terrain: new Terrain(lawn, look.field) } };
  } catch (error) {
    // While it is being edited, a scene may name a biome or a plant that is not there.
    return { fault: messageOf(error) };
  }
}

const lastRead = new Memos<Reading>();

export function readingOf(scene: OpenScene, catalog = scene.catalog): Reading {
  if (!catalog) return {};
  const { seed } = scene.viewing;
  return lastRead.of(scene, [catalog, seed], () => read(catalog, scene.name, seed));
}

export function isSameCell(a: LawnCell, b: LawnCell): boolean {
  return a.lane === b.lane && a.column === b.column;
}

/** It looks through graves and plants, so that what a stroke has just put down never gets in its way. */
export function pointedCell({ terrain }: OpenLawn, ray: Ray): LawnCell | undefined {
  const point = terrain.pick(ray);
  return point && { lane: Math.floor(point.z), column: Math.floor(point.x) };
}

export function isOnLawn({ lawn }: OpenLawn, { lane, column }: LawnCell): boolean {
  return lawn.ground[lane]?.[column] !== undefined;
}
