import { Vector3 } from 'three';
import { Pool } from '../../../scene/pool.ts';
import type { HexEvent } from '../rules/events.ts';
import { distanceBetween } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Relief } from './drape.ts';
import { STRIKE_HEIGHT } from './shot-view.ts';
import type { Sight } from './sight.ts';
import type { TowerView } from './tower-view.ts';

/** Past this, each new effect takes the place of the oldest. */
const MOST_EFFECTS = 160;
/** For a scene that has no clip "play" to give it a length. */
const DEFAULT_SECONDS = 0.2;
const NO_PATH: readonly Cell[] = [];

class Effect {
  scene = '';
  startSeconds = Infinity;
  size = 1;
  readonly at = new Vector3();
  /** A beam reaches to here. */
  readonly to = new Vector3();
  isBeam = false;
  /** A pulse runs along these towers. */
  path = NO_PATH;
}

const from = new Vector3();
const to = new Vector3();

/** Returns false once the pulse has arrived. */
function drawPulse(
  { look, ground, live }: Sight,
  { scene, path }: Effect,
  age: number,
  relief: Relief,
): boolean {
  let distance = age * look.pulseSpeed;
  for (let index = 1; index < path.length; index++) {
    const a = path[index - 1] ?? 0;
    const b = path[index] ?? 0;
    const length = distanceBetween(a, b);
    if (distance < length) {
      const pulse = live.place(scene).between(ground.top(a, from), ground.top(b, to), distance / length);
      pulse.play('idle', age).position.y = relief(pulse.position.x, pulse.position.z);
      return true;
    }
    distance -= length;
  }
  return false;
}

/** Returns false once the effect is over. */
function drawPassing({ drawing, live, reducedMotion }: Sight, effect: Effect, age: number): boolean {
  if (age >= (drawing.library?.model(effect.scene)?.clipSeconds('play') || DEFAULT_SECONDS)) return false;
  const placement = live.place(effect.scene).play('play', age);
  if (reducedMotion) placement.show('flash', false);
  if (effect.isBeam) placement.span(effect.at, effect.to);
  else placement.at(effect.at).size(effect.size);
  return true;
}

/** Turns the rules' events into passing effects. */
export class EffectView {
  readonly #effects = new Pool(() => new Effect());
  #started = 0;

  start(sight: Sight, event: HexEvent, seconds: number, towers: TowerView): void {
    const { ground, look } = sight;
    const { effects } = look;
    // These come with every shot, and would flicker.
    if (sight.reducedMotion && (event.type === 'fired' || event.type === 'hit')) return;
    switch (event.type) {
      case 'placed':
        ground.top(event.cell, this.#add(effects.dust, seconds).at);
        break;
      case 'kept':
      case 'crafted':
        ground.top(event.cell, this.#add(effects.forging, seconds).at);
        for (const cell of event.consumed) ground.top(cell, this.#add(effects.dust, seconds).at);
        break;
      case 'fired':
        this.#add(effects.channelPulse, seconds).path = event.path;
        break;
      case 'beam': {
        const beam = this.#add(event.effect, seconds);
        beam.isBeam = true;
        ground.under(event.to, beam.to).y += STRIKE_HEIGHT;
        if (event.cell === undefined) ground.under(event.from, beam.at).y += STRIKE_HEIGHT;
        else towers.muzzle(sight, event.cell, beam.at);
        break;
      }
      case 'area': {
        const area = this.#add(event.effect, seconds);
        area.size = event.radius;
        ground.under(event.at, area.at);
        break;
      }
      case 'hit':
        ground.under(event.at, this.#add(effects.impact, seconds).at).y += STRIKE_HEIGHT;
        break;
      case 'discharge':
        ground.top(event.cell, this.#add(effects.discharge, seconds).at);
        break;
      case 'killed':
        ground.under(event.at, this.#add(effects.wreck, seconds).at);
        break;
      case 'leaked':
        ground.top(ground.layout.waypoints.at(-1) ?? 0, this.#add(effects.leak, seconds).at);
        break;
      default:
    }
  }

  draw(sight: Sight, relief: Relief): void {
    for (let index = 0; index < Math.min(this.#started, MOST_EFFECTS); index++) {
      const effect = this.#effects.at(index);
      const age = sight.seconds - effect.startSeconds;
      // An effect in the future is over, or belongs to a time that was rewound.
      const goesOn =
        age >= 0 &&
        (effect.path.length > 0 ? drawPulse(sight, effect, age, relief) : drawPassing(sight, effect, age));
      if (!goesOn) effect.startSeconds = Infinity;
    }
  }

  #add(scene: string, seconds: number): Effect {
    const effect = this.#effects.at(this.#started++ % MOST_EFFECTS);
    effect.scene = scene;
    effect.startSeconds = seconds;
    effect.size = 1;
    effect.isBeam = false;
    effect.path = NO_PATH;
    return effect;
  }
}
