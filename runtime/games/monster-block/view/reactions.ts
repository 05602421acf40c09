import { Vector3 } from 'three';
import type { Vector3Like } from 'three';
import type { MonsterEvent } from '../rules/events.ts';
import { directionOf, nearestPoint } from '../rules/geometry.ts';
import type { Point } from '../rules/geometry.ts';
import type { Pose } from '../rules/collision.ts';
import type { BuildingView } from './building-view.ts';
import type { CameraView } from './camera-view.ts';
import type { EffectName, EffectView } from './effect-view.ts';
import type { MonsterView } from './monster-view.ts';
import { heading } from './heading.ts';
import type { PropView } from './prop-view.ts';
import type { Moment } from './sight.ts';
import type { Source } from './sprays.ts';

/** An event, with when it came and where the monster then stood. */
export interface Happening {
  event: MonsterEvent;
  tick: number;
  pose: Pose;
}

export interface Cast {
  monster: MonsterView;
  buildings: BuildingView;
  props: PropView;
  effects: EffectView;
  camera: CameraView;
}

const DOWN = new Vector3(0, -1, 0);

function scored(points: number): string {
  return `+${points}`;
}

/** Gives each event of the rules its answer in the picture. */
export class Reactions {
  /** The latest blow. Its hits and collapses come after it, and show from the moment that it lands. */
  #blow: { from: Point; landsAfter: number } = { from: { x: 0, z: 0 }, landsAfter: 0 };
  #steps = 0;

  constructor(readonly cast: Cast) {}

  answer(moment: Moment, { event, pose }: Happening, seconds: number): void {
    const { monster } = this.cast;
    const { look, layout } = moment;
    const ground = ({ x, z }: Point, lift = 0): Vector3 => new Vector3(x, layout.spawn.y + lift, z);
    const own = { at: ground(pose), yaw: pose.heading, size: monster.height };
    switch (event.type) {
      case 'claw':
        this.#blow = { from: pose, landsAfter: look.monster.attack.landsAfter };
        monster.made('attack', seconds);
        this.#play(moment, event.hit ? 'clawHit' : 'clawMiss', own, seconds);
        break;
      case 'stomp':
        this.#blow = { from: pose, landsAfter: look.monster.stomp.landsAfter };
        monster.made('stomp', seconds);
        this.#play(moment, 'stomp', { ...own, size: event.radius }, seconds + this.#blow.landsAfter);
        break;
      case 'blast': {
        this.#blow = { from: event, landsAfter: 0 };
        const color = layout.cars[event.car]?.node.color;
        this.#play(
          moment,
          'blast',
          { at: ground(event), size: event.radius, color },
          seconds,
          heading(pose, event),
        );
        if (event.points > 0)
          this.#play(moment, 'bonus', { at: ground(event), text: scored(event.points) }, seconds);
        break;
      }
      case 'hit':
      case 'collapse':
        this.#strike(moment, event, seconds + this.#blow.landsAfter);
        break;
      case 'grab':
        this.#play(moment, 'grab', { at: layout.cars[event.car] ?? own.at }, seconds);
        break;
      case 'throw':
        monster.made('throw', seconds);
        this.#play(moment, 'throw', own, seconds);
        break;
      case 'step': {
        const ahead = directionOf(pose.heading);
        const side = (this.#steps++ % 2 === 0 ? 1 : -1) * look.monster.footSpread * monster.height;
        own.at.add({ x: ahead.z * side, y: 0, z: -ahead.x * side });
        this.#play(moment, 'step', own, seconds);
        break;
      }
      case 'stomp-ready':
        this.#play(moment, 'stompReady', this.#onMonster(), seconds);
        break;
      case 'multiplier':
        this.#play(moment, 'multiplier', { ...this.#onMonster(), text: `×${event.multiplier}` }, seconds);
        break;
      case 'combo-lost':
        if (event.combo > 1) this.#play(moment, 'comboLost', this.#onMonster(), seconds);
        break;
      case 'end':
        monster.ended(seconds);
        this.#play(moment, event.cleared ? 'cleared' : 'timeUp', { at: own.at }, seconds);
        if (event.bonus > 0)
          this.#play(
            moment,
            'bonus',
            { at: ground(pose, monster.height), text: scored(event.bonus) },
            seconds,
          );
        break;
      case 'countdown':
      // The clock is the interface's to show.
    }
  }

  /** It holds the monster's own vector, so the effect goes where the monster does. */
  #onMonster(): Source {
    const { position, height } = this.cast.monster;
    return { at: position, size: height };
  }

  #strike(moment: Moment, event: Extract<MonsterEvent, { type: 'hit' | 'collapse' }>, seconds: number): void {
    const building = moment.layout.buildings[event.building];
    if (!building) return;
    const { from } = this.#blow;
    const push = heading(from, building);
    const shown = {
      color: building.node.color,
      text: scored(event.points),
      yaw: Math.atan2(-push.x, -push.z),
    };
    this.cast.buildings.struck(building, push, seconds);
    const at = event.type === 'hit' ? { ...nearestPoint(building.collider, from), y: building.y } : building;
    this.#play(moment, event.type, { ...shown, at }, seconds, push);
  }

  #play(
    moment: Moment,
    name: EffectName,
    source: Source,
    seconds: number,
    kickWay: Vector3Like = DOWN,
  ): void {
    const { effects, camera, props } = this.cast;
    const { kick, shakes, flattens } = moment.look.effects[name];
    const size = source.size ?? 1;
    effects.start(name, source, seconds);
    if (kick > 0) camera.kick(moment, kickWay, kick, seconds);
    if (shakes + flattens > 0)
      props.shock(moment, source.at, Math.max(shakes, flattens) * size, flattens * size, seconds);
  }
}
