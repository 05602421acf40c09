import { Vector3 } from 'three';
import { rowOf } from '../../../content/catalog.ts';
import type { Catalog } from '../../../content/catalog.ts';
import type { Frame } from '../../../player/presentation.ts';
import { EventBacklog } from '../../../scene/event-backlog.ts';
import type { Layer } from '../../../scene/layer.ts';
import type { Stage } from '../../../stage/stage.ts';
import { boardOf } from '../rules/board.ts';
import type { HexContent } from '../rules/content.ts';
import { networkOf } from '../rules/energy-network.ts';
import type { HexEvent } from '../rules/events.ts';
import type { Cell } from '../rules/grid.ts';
import type { HexState } from '../rules/state.ts';
import { drawChannels, summaryOfWorks } from './channel-view.ts';
import type { Relief } from './drape.ts';
import { EffectView } from './effect-view.ts';
import { enemyOfEntity, EnemyView } from './enemy-view.ts';
import { Ground } from './ground.ts';
import { drawLand, drawOre, drawWeather, landmarksOf, outlineOf } from './island-view.ts';
import { drawMarks } from './mark-view.ts';
import type { Marks } from './marks.ts';
import { drawArrows, drawTrail } from './route-view.ts';
import { drawShots } from './shot-view.ts';
import { lookOf } from './sight.ts';
import type { Sight } from './sight.ts';
import { TowerView } from './tower-view.ts';
import { drawWalls } from './wall-view.ts';
import { WaypointView } from './waypoint-view.ts';

/** What the view needs of a stage. None of it needs a GPU. */
export type FieldStage = Pick<Stage, 'drawing' | 'camera' | 'setCatalog'>;

/** The island and all that is on it, for one run. It reads the state and decides nothing. */
export class FieldView {
  /** Drops flashes and pulsing. Shots, beams and all that tells the player something stay. */
  reducedMotion = false;
  /** Leaves as much room under the island as the camera will, for the choice of maps. */
  atHome = false;
  readonly #stage: FieldStage;
  /** Written once a map. */
  readonly #land: Layer;
  /** Walls, the trail and the channels, written when the player changes something. */
  readonly #works: Layer;
  readonly #live: Layer;
  readonly #towers = new TowerView();
  readonly #enemies = new EnemyView();
  readonly #effects = new EffectView();
  readonly #backlog = new EventBacklog<HexEvent>();
  readonly #waypoints = new WaypointView();
  #relief: Relief = () => 0;
  #sight: Sight | undefined;

  constructor(stage: FieldStage) {
    this.#stage = stage;
    this.#land = stage.drawing.addLayer();
    this.#works = stage.drawing.addLayer();
    this.#live = stage.drawing.addLayer();
  }

  present(catalog: Catalog, content: HexContent, state: HexState, marks: Marks, frame: Frame): void {
    const { drawing, camera } = this.#stage;
    this.#stage.setCatalog(catalog);
    drawing.useSetting(rowOf(content.levels, state.level).scene);
    camera.useViewpoint(drawing.viewpoint);
    const sight = (this.#sight = this.#see(catalog, content, state, frame));

    if (this.#land.renew(sight.ground, this.atHome)) {
      drawLand(this.#land, sight.ground);
      if (this.atHome) camera.frame(outlineOf(sight.ground), Infinity);
      else camera.frame(outlineOf(sight.ground), sight.look.footPixels, landmarksOf(sight.ground));
    }
    if (this.#works.renew(sight.ground, summaryOfWorks(sight), drawing.library)) {
      this.#relief = drawWalls(this.#works, sight);
      drawTrail(this.#works, sight.ground, sight.board.route);
      drawChannels(this.#works, sight, this.#relief);
    }

    this.#live.clear();
    this.#towers.draw(sight);
    this.#enemies.draw(sight);
    this.#backlog.drain(sight.elapsedSeconds, this.#takeEvent);
    this.#effects.draw(sight, this.#relief);
    drawOre(sight);
    this.#waypoints.draw(sight);
    drawWeather(sight);
    drawArrows(sight);
    drawShots(sight, this.#towers);
    drawMarks(sight, marks, this.#towers, this.#enemies, this.#relief);
  }

  onEvent(event: HexEvent): void {
    this.#backlog.add(event);
  }

  /** What is under a point of the canvas, in CSS pixels, as of the last frame. A tower's body counts as its hex. */
  pick(x: number, y: number): { cell?: Cell; enemy?: number } {
    const { drawing, camera } = this.#stage;
    if (!this.#sight) return {};
    const ray = camera.rayThrough(x, y);
    const struck = drawing.pick(ray)?.id;
    const enemy = this.#enemies.nearest(this.#sight, ray) ?? enemyOfEntity(struck);
    const under = enemyOfEntity(struck) === undefined ? struck : drawing.pick(ray, [this.#land])?.id;
    return { ...(typeof under === 'number' && { cell: under }), ...(enemy !== undefined && { enemy }) };
  }

  /** In CSS pixels. An enemy that has gone is taken to be at the middle of the island. */
  screenPointOf(target: { cell: Cell } | { enemy: number }): { x: number; y: number } {
    const point = new Vector3();
    const ground = this.#sight?.ground;
    // A pit's floor can be hidden by its edge, so its point is at its mouth.
    if (ground && 'cell' in target) ground.top(target.cell, point).y += ground.pitDepth(target.cell);
    if (this.#sight && 'enemy' in target) this.#enemies.heart(this.#sight, target.enemy, point);
    return this.#stage.camera.project(point);
  }

  #see(catalog: Catalog, content: HexContent, state: HexState, { alpha, seconds }: Frame): Sight {
    const before = this.#sight;
    const look = lookOf(catalog);
    const board = boardOf(content, state);
    const { scene } = rowOf(content.levels, state.level);
    return {
      content,
      state,
      board,
      network: networkOf(content, state),
      look,
      ground: before?.ground.shows(board.layout, look, scene)
        ? before.ground
        : new Ground(board.layout, look, scene),
      drawing: this.#stage.drawing,
      live: this.#live,
      facing: this.#stage.camera.active.quaternion,
      alpha,
      seconds,
      reducedMotion: this.reducedMotion,
      idleSeconds: this.reducedMotion ? 0 : seconds,
      elapsedSeconds: Math.max(0, seconds - (before?.seconds ?? 0)),
    };
  }

  readonly #takeEvent = (event: HexEvent, ageSeconds: number): void => {
    if (!this.#sight) return;
    const seconds = this.#sight.seconds - ageSeconds;
    if (event.type === 'fired') this.#towers.fired(event.cell, seconds);
    if (event.type === 'checkpoint' && !this.reducedMotion) this.#waypoints.reached(event.cell, seconds);
    this.#effects.start(this.#sight, event, seconds, this.#towers);
  };
}
