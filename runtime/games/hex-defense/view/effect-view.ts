import { Vector3 } from 'three';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { HexEvent } from '../rules/events.ts';
import { distanceBetween } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Relief } from './drape.ts';
import { turnAlong } from './route-view.ts';
import type { Sight } from './sight.ts';
import type { TowerView } from './tower-view.ts';

type Kill = Extract<HexEvent, { type: 'killed' }>;

interface Pulse {
  startSeconds: number;
  /** The towers that it runs along. */
  path: readonly Cell[];
}

const from = new Vector3();
const to = new Vector3();

/** Returns false once the pulse has arrived, or if it belongs to a time that was rewound. */
function drawPulse(
  { look, ground, live, seconds }: Sight,
  { startSeconds, path }: Pulse,
  relief: Relief,
): boolean {
  const age = seconds - startSeconds;
  let distance = age * look.pulseSpeed;
  for (let index = 1; age >= 0 && index < path.length; index++) {
    const a = path[index - 1] ?? 0;
    const b = path[index] ?? 0;
    const length = distanceBetween(a, b);
    if (distance < length) {
      const pulse = live
        .place(look.effects.channelPulse)
        .between(ground.top(a, from), ground.top(b, to), distance / length);
      pulse.play('idle', age).position.y = relief(pulse.position.x, pulse.position.z);
      return true;
    }
    distance -= length;
  }
  return false;
}

/** Turns the rules' events into passing effects. */
export class EffectView {
  readonly #passing = new PassingEffects();
  readonly #fallen = new PassingEffects('fall');
  #pulses: Pulse[] = [];

  start(sight: Sight, event: HexEvent, seconds: number, towers: TowerView): void {
    const { ground, look } = sight;
    const { effects, strikeHeight } = look;
    const play = (scene: string) => this.#passing.start(scene, seconds);
    // These come with every shot, and would flicker.
    if (sight.reducedMotion && (event.type === 'fired' || event.type === 'hit')) return;
    switch (event.type) {
      case 'placed':
        play(effects.dust).at(ground.top(event.cell, to));
        break;
      case 'kept':
      case 'crafted':
        play(effects.forging).at(ground.top(event.cell, to));
        for (const cell of event.consumed) play(effects.dust).at(ground.top(cell, to));
        break;
      case 'fired':
        this.#pulses.push({ startSeconds: seconds, path: event.path });
        break;
      case 'beam':
        ground.under(event.to, to).y += strikeHeight;
        if (event.cell === undefined) ground.under(event.from, from).y += strikeHeight;
        else towers.muzzle(sight, event.cell, from);
        play(event.effect).span(from, to);
        break;
      case 'area':
        play(event.effect).at(ground.under(event.at, to)).size(event.radius);
        break;
      case 'hit':
        play(effects.impact).at(ground.under(event.at, to), strikeHeight);
        break;
      case 'discharge':
        play(effects.discharge).at(ground.top(event.cell, to));
        break;
      case 'killed':
        play(effects.wreck).at(ground.under(event.at, to));
        this.#topple(sight, event, seconds);
        break;
      case 'leaked':
        play(effects.leak).at(ground.top(ground.layout.waypoints.at(-1) ?? 0, to));
        break;
      default:
    }
  }

  draw(sight: Sight, relief: Relief): void {
    this.#passing.draw(sight);
    this.#fallen.draw(sight);
    this.#pulses = this.#pulses.filter((pulse) => drawPulse(sight, pulse, relief));
  }

  #topple({ content, drawing, ground, board }: Sight, { enemyType, distance }: Kill, seconds: number): void {
    // An edit may have removed the row since the kill.
    const scene = content.enemies.get(enemyType)?.scene;
    if (scene === undefined || !drawing.library?.model(scene)?.clipSeconds(this.#fallen.clip)) return;
    ground.along(board.route.cells, distance, to);
    turnAlong(this.#fallen.start(scene, seconds).at(to), ground, board.route, distance).play('wear', 1);
  }
}
