import type { Catalog } from '../../../runtime/content/catalog.ts';
import { Memos } from '../../../runtime/content/memo.ts';
import { unlessFaulty } from '../../../runtime/content/problem.ts';
import { SceneResolver } from '../../../runtime/content/resolve-scene.ts';
import { Board } from '../../../runtime/games/hex-defense/rules/board.ts';
import { loadContent } from '../../../runtime/games/hex-defense/rules/content.ts';
import { generate } from '../../../runtime/games/hex-defense/rules/island.ts';
import { faultsOf } from '../../../runtime/games/hex-defense/rules/map-faults.ts';
import type { MapFault } from '../../../runtime/games/hex-defense/rules/map-faults.ts';
import { newWall } from '../../../runtime/games/hex-defense/rules/plan.ts';
import { legsOf, surveyMap } from '../../../runtime/games/hex-defense/rules/survey.ts';
import type { Leg, Survey } from '../../../runtime/games/hex-defense/rules/survey.ts';
import { Ground } from '../../../runtime/games/hex-defense/view/ground.ts';
import { originOf } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import { Refused } from '../../project/refused.ts';

/** A map scene as the rules and the view read it, whatever is wrong with it. */
export interface OpenMap extends Survey {
  ground: Ground;
  legs: Leg[];
  faults: MapFault[];
  /** The scene of a wall. */
  wall: string | undefined;
  /** The map as a run starts on it. Undefined while none could. */
  board: Board | undefined;
}

function readMap(catalog: Catalog, name: string, seed: string): OpenMap | undefined {
  const survey = surveyMap(new SceneResolver(catalog, { seed, generate }).resolve(name));
  const { layout, terrains, stops, veins } = survey;
  if (terrains.length + stops.length + veins.length === 0) return undefined;
  const faults = faultsOf(survey);
  const content = unlessFaulty(() => loadContent(catalog));
  const wall = content?.towers.get(content.rules.round.wall)?.scene;
  const canStart = content?.towers.has(content.rules.round.miner) && faults.length === 0;
  const walls = content ? layout.walls.map((cell) => newWall(content, cell)) : [];
  return {
    ...survey,
    ground: new Ground(layout, catalog.document(catalog.nameOf('look'), 'hex-defense/look'), name),
    legs: legsOf(survey),
    faults,
    wall,
    board: content && canStart ? new Board(content, layout, walls) : undefined,
  };
}

const lastRead = new Memos<OpenMap | undefined>();

/** Undefined for a scene that is no map, such as a tower's model. */
export function mapOf(scene: OpenScene, catalog = scene.catalog): OpenMap | undefined {
  if (!catalog) return undefined;
  const { seed } = scene.viewing;
  return lastRead.of(scene, [catalog, seed], () => unlessFaulty(() => readMap(catalog, scene.name, seed)));
}

/** Why a node of a map cannot be changed from this scene, if there is a reason. */
export function whyFixed(scene: OpenScene, node: string): string | undefined {
  const kind = originOf(scene, node)?.kind;
  if (kind === 'generated') return 'This map is generated. Bake it first, and then change it by hand.';
  return kind === 'own' ? undefined : `${node} belongs to another scene. Open that one to change it.`;
}

/** The path of a node that is written in this scene. */
export function pathOf(scene: OpenScene, node: string): ['nodes', number] {
  const [reason, origin] = [whyFixed(scene, node), originOf(scene, node)];
  if (reason !== undefined || !origin) throw new Refused(reason);
  return ['nodes', origin.index];
}
