import type { Frame, Host } from '../../../player/presentation.ts';
import { EventBacklog } from '../../../scene/event-backlog.ts';
import type { Layer } from '../../../scene/layer.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { Cheat } from '../generated/types.ts';
import { battleOf } from '../rules/battle.ts';
import type { LawnContent } from '../rules/content.ts';
import type { LawnEvent } from '../rules/events.ts';
import type { LawnState } from '../rules/state.ts';
import { BossView } from './boss-view.ts';
import { CameraView } from './camera-view.ts';
import { RemainsView } from './cheat-view.ts';
import { DropView } from './drop-view.ts';
import { EffectView } from './effect-view.ts';
import { drawFixtures } from './fixture-view.ts';
import { FogView } from './fog-view.ts';
import type { Insets } from './framing.ts';
import { lookOf } from './look.ts';
import { drawMarks } from './mark-view.ts';
import type { LawnPoint, Marks } from './marks.ts';
import type { ModeView } from './modes/mode-view.ts';
import { makeModeView } from './modes/views.ts';
import { PlantView } from './plant-view.ts';
import { ShotView } from './shot-view.ts';
import type { Sight } from './sight.ts';
import { drawStreet } from './street-view.ts';
import { Terrain } from './terrain.ts';
import { drawWeather } from './weather-view.ts';
import { ZombieView } from './zombie-view.ts';

/** What the view needs of a stage. None of it needs a GPU. */
export type LawnStage = Pick<Stage, 'drawing' | 'camera' | 'setCatalog'>;
export type ShownRun = Pick<Host<LawnContent, LawnState, never>['run'], 'catalog' | 'content' | 'state'>;
/** While cards are chosen, the coming zombies loiter in the street. A backdrop is a menu's own scene. */
export type LawnScene =
  'battle' | 'choosing' | { backdrop: string; draw?: (live: Layer, frame: Frame) => void };

/** The lawn and all that is on it, for one run. It reads the state and decides nothing. */
export class LawnView {
  /** Drops flashes, shakes and swaying. Walking, shots, warnings and all that tells the player something stay. */
  reducedMotion = false;
  /** The field is fitted inside the rest of the canvas. */
  insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  scene: LawnScene = 'battle';
  cheats: readonly Cheat[] = [];
  readonly #stage: LawnStage;
  /** Written once a lawn. */
  readonly #tiles: Layer;
  readonly #live: Layer;
  readonly #backlog = new EventBacklog<LawnEvent>();
  readonly #fog = new FogView();
  readonly #plants = new PlantView();
  readonly #zombies = new ZombieView();
  readonly #boss = new BossView();
  readonly #remains = new RemainsView();
  readonly #shots = new ShotView(this.#plants);
  readonly #effects = new EffectView();
  readonly #drops: DropView;
  readonly #camera: CameraView;
  #sight: Sight | undefined;
  #mode: ModeView | undefined;

  constructor(stage: LawnStage) {
    this.#stage = stage;
    this.#tiles = stage.drawing.addLayer();
    this.#live = stage.drawing.addLayer();
    this.#drops = new DropView(stage.camera);
    this.#camera = new CameraView(stage.camera);
  }

  present(run: ShownRun, marks: Marks, frame: Frame): void {
    const { drawing, camera } = this.#stage;
    this.#stage.setCatalog(run.catalog);
    this.#live.clear();
    const isTall = camera.size.height > camera.size.width;
    const sight = (this.#sight = this.#see(run, frame, isTall));
    this.#fog.update(sight, this.scene === 'battle');
    const mode = (this.#mode ??= makeModeView(sight.battle.level.mode));
    const listeners = [
      this.#plants,
      this.#zombies,
      this.#boss,
      this.#remains,
      this.#drops,
      this.#effects,
      this.#camera,
    ];
    this.#backlog.drain(sight.elapsedSeconds, (event, ageSeconds) => {
      for (const listener of listeners) listener.take(sight, event, sight.seconds - ageSeconds);
      mode.take?.(sight, event, sight.seconds - ageSeconds);
    });
    if (typeof this.scene === 'object') {
      this.#tiles.renew();
      drawing.useSetting(this.scene.backdrop, 'idle', sight.idleSeconds);
      drawWeather(sight, this.scene.backdrop);
      camera.steer(undefined);
      return this.scene.draw?.(this.#live, frame);
    }

    drawing.useSetting(sight.battle.scene, isTall ? 'tall' : undefined);
    const flooredColumns = mode.flooredColumns?.(sight);
    if (this.#tiles.renew(sight.terrain, flooredColumns))
      sight.terrain.drawTiles(this.#tiles, ['grass', 'roof'], { flooredColumns });
    this.#camera.steer(sight, this.insets, this.scene === 'choosing');
    drawFixtures(sight);
    this.#plants.draw(sight, marks);
    this.#zombies.draw(sight);
    this.#boss.draw(sight);
    this.#remains.draw(sight);
    // Once the run is over they would hang still in mid-air.
    if (sight.state.phase === 'battle') this.#shots.draw(sight);
    mode.draw(sight, marks);
    if (this.scene === 'choosing') drawStreet(sight);
    else drawMarks(sight, marks, this.#plants);
    this.#fog.draw(sight);
    drawWeather(sight);
    this.#effects.draw(sight);
    this.#drops.draw(sight, marks);
  }

  onEvent(event: LawnEvent): void {
    this.#backlog.add(event);
  }

  /** The ground under a point of the canvas, in CSS pixels, as of the last frame. It may lie off the lawn. */
  pick(x: number, y: number): LawnPoint | undefined {
    const point = this.#sight?.terrain.pick(this.#stage.camera.rayThrough(x, y));
    return point && { x: point.x, y: point.z };
  }

  /** Where to collect for a pointer here: a drop that shows under it may still be far above where it lands. */
  pickDrop(x: number, y: number): LawnPoint | undefined {
    return (
      (this.#sight && this.#drops.pick(this.#sight, this.#stage.camera.rayThrough(x, y))) ?? this.pick(x, y)
    );
  }

  /** In CSS pixels. */
  screenPointOf({ x, y }: LawnPoint): { x: number; y: number } {
    return this.#stage.camera.project(this.#sight?.terrain.under(x, y) ?? { x, y: 0, z: y });
  }

  #see({ catalog, content, state }: ShownRun, { alpha, seconds }: Frame, isTall: boolean): Sight {
    const before = this.#sight;
    const look = lookOf(catalog);
    const battle = battleOf(content, state);
    const isSameLawn = before?.terrain.lawn === battle.lawn && before.terrain.field === look.field;
    return {
      battle,
      state,
      look,
      outlook: isTall ? look.camera.tall : look.camera.wide,
      terrain: isSameLawn ? before.terrain : new Terrain(battle.lawn, look.field),
      fog: this.#fog,
      cheats: this.cheats,
      drawing: this.#stage.drawing,
      live: this.#live,
      seconds,
      lagSeconds: (1 - alpha) * TICK_SECONDS,
      elapsedSeconds: Math.max(0, seconds - (before?.seconds ?? 0)),
      reducedMotion: this.reducedMotion,
      idleSeconds: this.reducedMotion ? 0 : seconds,
    };
  }
}
