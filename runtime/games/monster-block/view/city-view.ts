import type { Vector3Like } from 'three';
import { rowOf } from '../../../content/catalog.ts';
import type { Layer } from '../../../scene/layer.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { MonsterEvent } from '../rules/events.ts';
import type { Point } from '../rules/geometry.ts';
import { layoutOf } from '../rules/layout.ts';
import type { Layout } from '../rules/layout.ts';
import { BuildingView } from './building-view.ts';
import { CameraView } from './camera-view.ts';
import { CarView } from './car-view.ts';
import { dressCity } from './dressed-city.ts';
import type { DressedCity, Sponsor } from './dressed-city.ts';
import { EffectView } from './effect-view.ts';
import { drawHints } from './hint-view.ts';
import { MonsterView } from './monster-view.ts';
import { isLoose, PropView } from './prop-view.ts';
import { Reactions } from './reactions.ts';
import type { Cast, Happening } from './reactions.ts';
import type { Moment, Sight } from './sight.ts';
import { drawDecor, drawPlatform } from './still-city.ts';

export type { Sight } from './sight.ts';

/** What the view needs of a stage. None of it needs a GPU. */
export type CityStage = Pick<Stage, 'drawing' | 'camera' | 'setCatalog'>;

/** Of the events between two frames, only the latest are answered. */
const MOST_HAPPENINGS = 512;

function isSameSponsor(a: Sponsor | undefined, b: Sponsor | undefined): boolean {
  return a?.wordmark === b?.wordmark && a?.logo === b?.logo && a?.color === b?.color;
}

/** The city and all that happens in it. It reads the state and decides nothing. */
export class CityView {
  readonly #stage: CityStage;
  /** The platform, the pavements and the markings: written once a map. */
  readonly #ground: Layer;
  readonly #live: Layer;
  readonly #cast: Cast;
  readonly #cars = new CarView();
  readonly #reactions: Reactions;
  readonly #happenings: Happening[] = [];
  #city: DressedCity<Layout> | undefined;
  #moment: Moment | undefined;
  #ticks = 0;

  constructor(stage: CityStage) {
    const { drawing, camera } = (this.#stage = stage);
    const effects = new EffectView();
    this.#ground = drawing.addLayer();
    this.#cast = {
      buildings: new BuildingView(drawing.addLayer()),
      props: new PropView(drawing.addLayer(), effects),
      monster: new MonsterView(),
      camera: new CameraView(camera),
      effects,
    };
    this.#live = drawing.addLayer();
    this.#reactions = new Reactions(this.#cast);
  }

  /** Whether effects are still playing. */
  get busy(): boolean {
    return this.#happenings.length > 0 || this.#cast.effects.isPlaying || this.#cast.buildings.isMoving;
  }

  onEvent(event: MonsterEvent): void {
    // The rules change their state in place, so the last frame's is also the one that this event came from.
    const state = this.#moment?.state;
    if (!state) return;
    const { x, z, heading } = state.monster;
    this.#happenings.push({ event, tick: state.ticks, pose: { x, z, heading } });
    if (this.#happenings.length > MOST_HAPPENINGS) this.#happenings.shift();
  }

  present(sight: Sight): void {
    const { monster, camera, buildings, props, effects } = this.#cast;
    const { catalog, content, state } = sight;
    this.#stage.setCatalog(catalog);
    this.#stage.drawing.useSetting(rowOf(content.levels, state.level).scene);
    const isRewound = state.ticks < this.#ticks;
    if (isRewound) for (const part of [monster, camera, buildings, props, effects]) part.forget();
    const moment = (this.#moment = this.#see(sight));
    this.#ticks = state.ticks;

    monster.follow(moment);
    for (const happening of this.#happenings.splice(0)) {
      const age = (state.ticks - happening.tick) * TICK_SECONDS;
      if (age >= 0) this.#reactions.answer(moment, happening, moment.seconds - age);
    }
    camera.steer(moment, monster);

    this.#drawGround(moment);
    this.#live.clear();
    monster.draw(moment);
    buildings.draw(moment, monster);
    props.draw(moment);
    this.#cars.draw(moment, monster);
    if (moment.isPlaying) drawHints(moment, monster, buildings);
    effects.draw(moment);
  }

  /** In CSS pixels, as of the last frame. A point with no height is on the ground. */
  screenPointOf(point: Point | Vector3Like): { x: number; y: number } {
    return this.#stage.camera.project({ y: this.#city?.layout.platform.y ?? 0, ...point });
  }

  #see(sight: Sight): Moment {
    const { content, state, sponsor, seconds, screen } = sight;
    const before = this.#moment;
    const layout = layoutOf(content, state);
    if (this.#city?.layout !== layout || !isSameSponsor(this.#city.sponsor, sponsor)) {
      this.#city = dressCity(content, layout, sponsor);
    }
    return {
      ...sight,
      ...this.#city,
      drawing: this.#stage.drawing,
      live: this.#live,
      eye: this.#stage.camera.active,
      elapsedSeconds: before ? Math.max(0, seconds - before.seconds) : Infinity,
      isPlaying: screen === 'round' && state.phase === 'playing',
    };
  }

  #drawGround(moment: Moment): void {
    if (!this.#ground.renew(moment.layout)) return;
    drawPlatform(this.#ground, moment);
    for (const decor of moment.layout.decor) if (!isLoose(moment, decor)) drawDecor(this.#ground, decor);
  }
}
