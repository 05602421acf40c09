import { Plane, Vector3 } from 'three';
import { rowOf } from '../../../content/catalog.ts';
import type { Frame, Host } from '../../../player/presentation.ts';
import type { Layer } from '../../../scene/layer.ts';
import type { Stage } from '../../../stage/stage.ts';
import { battleOf } from '../rules/battle.ts';
import type { LawnContent } from '../rules/content.ts';
import type { LawnEvent } from '../rules/events.ts';
import { COLUMNS, HOUSE_X, middleOf, STREET_X } from '../rules/field.ts';
import type { LawnState } from '../rules/state.ts';
import { framed } from './framing.ts';
import type { Insets } from './framing.ts';
import type { LawnPoint, Marks } from './marks.ts';

/** What the view needs of a stage. None of it needs a GPU. */
export type LawnStage = Pick<Stage, 'drawing' | 'camera' | 'setCatalog'>;
export type ShownRun = Pick<Host<LawnContent, LawnState, never>['run'], 'catalog' | 'content' | 'state'>;
/** While cards are chosen, the coming zombies loiter in the street. A backdrop is a menu's own scene. */
export type LawnScene = 'battle' | 'choosing' | { backdrop: string };

/** The lawn and all that is on it, for one run. It reads the state and decides nothing. */
export class LawnView {
  reducedMotion = false;
  /** The field is fitted inside the rest of the canvas. */
  insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  scene: LawnScene = 'battle';
  readonly #stage: LawnStage;
  readonly #live: Layer;

  constructor(stage: LawnStage) {
    this.#stage = stage;
    this.#live = stage.drawing.addLayer();
  }

  present({ catalog, content, state }: ShownRun, _marks: Marks, { seconds }: Frame): void {
    const { drawing, camera } = this.#stage;
    const live = this.#live;
    this.#stage.setCatalog(catalog);
    live.clear();
    if (typeof this.scene === 'object') {
      drawing.useSetting(this.scene.backdrop);
      return camera.steer(undefined);
    }
    drawing.useSetting(rowOf(content.levels, state.level).scene);
    const battle = battleOf(content, state);
    const target = new Vector3(COLUMNS / 2, 0, battle.laneCount / 2);
    const away = camera.size.height > camera.size.width ? new Vector3(-12, 18, 0) : new Vector3(0, 16, 16);
    const corners = [HOUSE_X, STREET_X].flatMap((x) => [
      { x, y: 1.3, z: 0.5 },
      { x, y: 0, z: battle.laneCount },
    ]);
    camera.steer(framed(away.add(target), target, corners, camera.size, this.insets));
    const put = (scene: string, x: number, lane: number, y = 0) =>
      live.place(scene).at({ x, y, z: middleOf(lane) });
    for (const [lane, cells] of battle.lawn.ground.entries())
      for (const [column, ground] of cells.entries())
        put(`scenes/field/${ground}`, middleOf(column), lane).play('checker', (lane + column) % 2);
    for (const { type, lane, column } of state.plants) {
      const { scene, tier } = battle.plant(type);
      put(scene, middleOf(column), lane).turn(1).play('tier', tier).play('idle', seconds);
    }
    for (const { type, lane, x } of state.zombies)
      put(battle.zombie(type).scene, x, lane)
        .turn(-1)
        .play('walk', STREET_X - x);
    for (const { plant, lane, x } of state.shots)
      put(battle.plant(plant).does.shoot?.shot ?? '', x, lane, 0.6);
    for (const { item, x, y } of state.drops)
      live
        .place(item === null ? 'scenes/loot/sun' : rowOf(content.resources, item).scene)
        .at({ x, y: 0.4, z: y });
  }

  onEvent(_event: LawnEvent): void {}

  /** The ground under a point of the canvas, in CSS pixels. It may lie off the lawn. */
  pick(x: number, y: number): LawnPoint | undefined {
    const ground = new Plane(new Vector3(0, 1, 0));
    const point = this.#stage.camera.rayThrough(x, y).intersectPlane(ground, new Vector3());
    return point ? { x: point.x, y: point.z } : undefined;
  }

  /** Where to collect for a pointer here: a drop that shows under it may still be far above where it lands. */
  pickDrop(x: number, y: number): LawnPoint | undefined {
    return this.pick(x, y);
  }

  /** In CSS pixels. */
  screenPointOf({ x, y }: LawnPoint): { x: number; y: number } {
    return this.#stage.camera.project({ x, y: 0, z: y });
  }
}
