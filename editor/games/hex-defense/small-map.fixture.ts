// The rules' small game in a project, with its map open and a pointer that looks straight down.
import { Ray, Vector3 } from 'three';
import { game } from '../../../runtime/games/hex-defense/game.ts';
import { xOf, yOf } from '../../../runtime/games/hex-defense/rules/grid.ts';
import { cell, smallDocuments } from '../../../runtime/games/hex-defense/small-game.fixture.ts';
import { openSmallScene } from '../small-scene.fixture.ts';
import { mapOf } from './open-map.ts';
import { sceneTools } from './scene-tools.ts';

export function pointAt([q, r], shift = false) {
  const origin = new Vector3(xOf(cell(q, r)), 50, yOf(cell(q, r)));
  return { ray: new Ray(origin, new Vector3(0, -1, 0)), hit: undefined, shift };
}

export function smallMap(change = (_documents) => {}) {
  const documents = smallDocuments();
  change(documents);
  const kit = openSmallScene(game, documents, sceneTools, pointAt);
  return { ...kit, map: () => mapOf(kit.scene) };
}
