import { chance, eitherWay } from '../../../scene/motion.ts';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { LawnEvent, Spot } from '../rules/events.ts';
import { COLUMNS, GIRTH, middleOf } from '../rules/field.ts';
import type { Area, Planted, Walker } from '../rules/state.ts';
import type { LawnCell } from './marks.ts';
import type { Sight } from './sight.ts';

/** The effects of one event. */
class Cue {
  constructor(
    readonly sight: Sight,
    readonly passing: PassingEffects,
    readonly seconds: number,
  ) {}

  at(scene: string, x: number, lane: number, lift = 0, delaySeconds = 0): Placement {
    return this.passing
      .start(scene, this.seconds, delaySeconds)
      .at(this.sight.terrain.under(x, middleOf(lane)), lift);
  }

  on(scene: string, cell: LawnCell | undefined, lift = 0): void {
    if (cell) this.at(scene, middleOf(cell.column), cell.lane, lift);
  }

  /** Unless the fog hides it. */
  over(scene: string, walker: Pick<Walker, 'x' | 'lane'> | undefined, lift = 0): void {
    if (walker && !this.sight.fog.hides(walker.x, walker.lane)) this.at(scene, walker.x, walker.lane, lift);
  }

  /** On each cell, outwards from the middle. */
  across(scene: string, area: Area): void {
    const middle = {
      lane: (area.firstLane + area.lastLane) / 2,
      column: (area.firstColumn + area.lastColumn) / 2,
    };
    for (const { lane, column } of this.sight.terrain.cellsOf(area)) {
      const delay =
        Math.hypot(lane - middle.lane, column - middle.column) * this.sight.look.effects.spreadSeconds;
      this.at(scene, middleOf(column), lane, 0, delay).turn(eitherWay(lane, column));
    }
  }

  /** Stretched from one place to the other, unless the fog hides either. */
  between(scene: string | undefined, from: Spot, to: Spot): void {
    const { fog, terrain, look } = this.sight;
    if (scene === undefined || fog.hides(from.x, from.lane) || fog.hides(to.x, to.lane)) return;
    const effect = this.at(scene, from.x, from.lane, look.shots.height);
    const end = terrain.under(to.x, middleOf(to.lane));
    effect.span(effect.position, { x: end.x, y: end.y + look.shots.height, z: end.z });
  }

  stirGround(cell: LawnCell): void {
    const { battle, look } = this.sight;
    this.on(
      battle.lawn.ground[cell.lane]?.[cell.column] === 'water' ? look.effects.splash : look.effects.dirt,
      cell,
    );
  }

  wreck(boss: Walker | undefined, blasts: number): void {
    const { effects, zombies } = this.sight.look;
    const { blastsApartSeconds } = this.sight.look.boss;
    for (let index = 0; boss && index < blasts; index++) {
      const [x, lane] = [boss.x - chance(index, 1), boss.lane + eitherWay(index, 2)];
      this.at(
        effects.wreck,
        x,
        lane,
        (chance(index, 3) * zombies.bossHeight) / 2,
        index * blastsApartSeconds,
      );
    }
  }

  plant(id: number): Planted | undefined {
    return this.sight.state.plants.find((plant) => plant.id === id);
  }

  zombie(id: number): Walker | undefined {
    return this.sight.state.zombies.find((walker) => walker.id === id);
  }
}

function fume(cue: Cue, plant: Planted | undefined): void {
  const behaviour = plant && cue.sight.battle.plant(plant.type).does.fume;
  if (!behaviour) return;
  for (let cells = 1; cells <= Math.min(Math.ceil(behaviour.range), COLUMNS - plant.column); cells++)
    cue.at(
      behaviour.effect,
      plant.column + cells + GIRTH,
      plant.lane,
      0,
      (cells - 1) * cue.sight.look.effects.spreadSeconds,
    );
}

function hit(cue: Cue, { plant, x, lane, on, crit }: Extract<LawnEvent, { type: 'hit' }>): void {
  const { look, battle, reducedMotion } = cue.sight;
  const { effects } = look;
  const splat = battle.plantKits.get(plant)?.does.chill ? effects.chillHit : effects.hit;
  const spot = { x: x - GIRTH, lane };
  if (crit) cue.over(effects.crit, spot, look.shots.height);
  // These come with every shot, and would flicker.
  if (reducedMotion) return;
  cue.over(splat, spot, look.shots.height);
  if (on !== 'body') cue.over(effects.armourHit, spot, look.shots.height);
}

function play(cue: Cue, event: LawnEvent): void {
  const { effects, shots, zombies, boss } = cue.sight.look;
  switch (event.type) {
    case 'planted':
      return cue.stirGround(event);
    case 'plant-gone':
      return event.fate === 'spent' ? undefined : cue.stirGround(event.planted);
    case 'fired':
      return event.attack === 'fume' ? fume(cue, cue.plant(event.id)) : undefined;
    case 'armed':
    case 'grown':
      return cue.on(effects.sparkle, cue.plant(event.id), shots.height);
    case 'healed':
      return cue.on(effects.heal, cue.plant(event.id));
    case 'bitten':
      return cue.on(effects.crumbs, cue.plant(event.id));
    case 'exploded':
      return cue.across(event.effect, event.area);
    case 'splashed':
      return void cue.at(event.effect, event.x, event.lane).size(event.radius);
    case 'arced':
    case 'leeched':
    case 'resonated':
      return cue.between(event.effect, event.from, event.to);
    case 'grave-busted':
      return cue.on(effects.rubble, event);
    case 'hit':
      return hit(cue, event);
    case 'hit-slope':
      return cue.over(effects.hit, event);
    case 'rose':
      return cue.over(effects.dirt, cue.zombie(event.id));
    case 'enraged':
    case 'fleeing':
      return cue.over(effects.rage, cue.zombie(event.id), zombies.height);
    case 'killed':
      if (event.walker.fight) return cue.wreck(event.walker, boss.deathBlasts);
      return event.death === 'shot' || event.death === 'raked'
        ? undefined
        : cue.over(event.death === 'blast' ? effects.ash : effects.shreds, event.walker);
    case 'boss-attack':
      if (event.attack === 'throw') cue.across(effects.wreck, event.area);
      return event.attack === 'crush' || event.attack === 'throw'
        ? cue.across(effects.rubble, event.area)
        : undefined;
    case 'boss-staggered':
      return cue.over(effects.rage, cue.zombie(event.id), zombies.bossHeight);
    case 'boss-phase':
      return cue.wreck(cue.zombie(event.id), boss.phaseBlasts);
    case 'ball-stopped':
      return cue.over(effects.steam, event);
    case 'collected':
      return event.item === 'sun'
        ? undefined
        : void cue.at(effects.sparkle, event.drop.x, event.drop.y - middleOf(0), shots.height);
    default:
  }
}

/** Turns the rules' events into passing effects, and a victory into fireworks. */
export class EffectView {
  readonly #passing = new PassingEffects();
  #hasCelebrated = false;

  take(sight: Sight, event: LawnEvent, seconds: number): void {
    play(new Cue(sight, this.#passing, seconds), event);
  }

  draw(sight: Sight): void {
    const isWon = sight.state.phase === 'won';
    if (isWon && !this.#hasCelebrated) this.#celebrate(sight);
    this.#hasCelebrated = isWon;
    this.#passing.draw(sight);
  }

  #celebrate(sight: Sight): void {
    const { scene, count, apartSeconds, height, colors } = sight.look.fireworks;
    const cue = new Cue(sight, this.#passing, sight.seconds);
    for (let index = 0; index < count; index++) {
      const [x, lane] = [chance(index, 1) * COLUMNS, chance(index, 2) * sight.terrain.laneCount];
      const [burst, color] = [
        cue.at(scene, x, lane, height, index * apartSeconds),
        colors[index % colors.length],
      ];
      if (color !== undefined) burst.paint('paint', color);
    }
  }
}
