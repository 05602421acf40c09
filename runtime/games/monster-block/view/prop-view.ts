import { MathUtils } from 'three';
import type { Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import { arc, shareOf, wobble } from '../../../scene/motion.ts';
import type { CarNode, DecorNode } from '../generated/types.ts';
import { distance } from '../rules/geometry.ts';
import type { Point } from '../rules/geometry.ts';
import type { Placed } from '../rules/layout.ts';
import type { DressedCity } from './dressed-city.ts';
import type { EffectView } from './effect-view.ts';
import { heading } from './heading.ts';
import type { Mount } from './mount.ts';
import type { Moment } from './sight.ts';
import { drawCar, drawDecor, mountOf } from './still-city.ts';

type Prop = Placed<CarNode> | Placed<DecorNode>;

interface Knock {
  seconds: number;
  direction: Vector3;
  topples: boolean;
}

function isCar(prop: Prop): prop is Placed<CarNode> {
  return prop.node.type === 'car';
}

export function isLoose({ scenes }: DressedCity, { node }: Placed<DecorNode>): boolean {
  return scenes.get('loose')?.includes(node.scene) ?? false;
}

function propsOf(moment: Moment): Prop[] {
  const { layout, state } = moment;
  return [
    ...layout.decor.filter((decor) => isLoose(moment, decor)),
    ...layout.cars.filter((_, index) => state.cars[index]?.state === 'parked'),
  ];
}

/** Trees, lamps and parked cars. No rule moves them, but blows and feet knock them about. */
export class PropView {
  readonly #knocks = new Map<string, Knock>();

  constructor(
    readonly still: Layer,
    readonly effects: EffectView,
  ) {}

  forget(): void {
    this.#knocks.clear();
  }

  /** Shakes all within a radius, as a wave that spreads. Trees and lamps within `flattens` go over for good. */
  shock(moment: Moment, from: Point, radius: number, flattens: number, startSeconds: number): void {
    const { sway, waveSpeed } = moment.look.props;
    for (const prop of propsOf(moment)) {
      const away = distance(from, prop);
      const last = this.#knocks.get(prop.id);
      const topples = away < flattens && !isCar(prop);
      const seconds = startSeconds + away / waveSpeed;
      if (away > radius || last?.topples || (!topples && last && seconds < last.seconds + sway.seconds))
        continue;
      this.#knocks.set(prop.id, { seconds, direction: heading(from, prop), topples });
      if (topples) this.effects.start('topple', { at: prop }, seconds);
    }
  }

  draw(moment: Moment): void {
    const { live, look, seconds, content, layout, sponsor } = moment;
    const isResting = ({ id }: Prop): boolean =>
      seconds - (this.#knocks.get(id)?.seconds ?? -Infinity) >= look.props.sway.seconds;
    const props = propsOf(moment);
    // A knock that is over by the first frame after it must still reach the still layer.
    const summary = props.map((prop) => isResting(prop) && (this.#knocks.get(prop.id) ?? prop));
    const isStale = this.still.renew(content, layout, sponsor, ...summary);
    for (const prop of props) {
      if (!isResting(prop)) this.#draw(live, moment, prop);
      else if (isStale) this.#draw(this.still, moment, prop);
    }
  }

  #draw(layer: Layer, moment: Moment, prop: Prop): void {
    const mount = mountOf(prop);
    const knock = this.#knocks.get(prop.id);
    if (knock) this.#knock(moment, mount, knock);
    if (isCar(prop)) drawCar(layer, moment, prop, mount);
    else drawDecor(layer, prop, mount);
  }

  #knock({ look, seconds }: Moment, mount: Mount, knock: Knock): void {
    const { sway, hop, fallenLean } = look.props;
    const age = seconds - knock.seconds;
    const hopped = shareOf(age, hop.seconds);
    const lean = wobble(sway, age) + (knock.topples ? fallenLean * hopped : 0);
    mount.lean(knock.direction, MathUtils.degToRad(lean)).position.y += hop.height * arc(hopped);
  }
}
