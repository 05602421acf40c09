import { sumOf } from '../../../sim/sums.ts';
import { isDue } from '../../../sim/time.ts';
import type { Command } from '../generated/types.ts';
import type { Battle } from '../rules/battle.ts';
import { rechargeSecondsLeft } from '../rules/cards.ts';
import { healthLeft } from '../rules/damage.ts';
import { COLUMNS } from '../rules/field.ts';
import { isFogged } from '../rules/fog.ts';
import type { PlantKit } from '../rules/kits.ts';
import { groundRefusal } from '../rules/planting.ts';
import type { Walker } from '../rules/state.ts';
import { damagePerSecond, hitsSlope, roleOf } from './roles.ts';
import type { Role } from './roles.ts';

/** A card on a cell. */
export interface Move {
  kit: PlantKit;
  lane: number;
  column: number;
  /** What stands there is dug up first. */
  replaces?: boolean;
}

export interface Lane {
  lane: number;
  /** Those in sight, the nearest to the house first. A boss is in no lane. */
  zombies: Walker[];
  /** Where the nearest is, or the end of the lawn. */
  frontX: number;
  /** Damage a second of all its guns. */
  firepower: number;
  /** The upper plant of each cell that has one. */
  plants: Move[];
}

export const BACK_TO_FRONT: readonly number[] = [...Array(COLUMNS).keys()];

/** What a player takes in at one look. Bots learn of zombies only here, so fog hides them as it does from people. */
export class Glance {
  readonly lanes: Lane[];
  readonly hand: PlantKit[];
  /** The cards that are charged, whatever they cost. */
  readonly charged: PlantKit[];
  readonly boss: Walker | undefined;

  constructor(readonly battle: Battle) {
    const { cards, zombies } = battle.state;
    const seen = zombies
      .filter(({ lane, x }) => !isFogged(battle, lane, Math.min(COLUMNS - 1, Math.floor(x))))
      .toSorted((a, b) => a.x - b.x);
    this.boss = seen.find(({ fight }) => fight);
    this.hand = cards.map(({ plant }) => battle.plant(plant));
    this.charged = cards
      .filter((card) => isDue(rechargeSecondsLeft(battle, card)))
      .map(({ plant }) => battle.plant(plant))
      .filter((kit) => !battle.isAsleep(kit));
    this.lanes = battle.lawn.ground.map((_, lane) => this.#readLane(lane, seen));
  }

  #readLane(lane: number, seen: readonly Walker[]): Lane {
    const { battle } = this;
    const zombies = seen.filter((walker) => walker.lane === lane && !walker.fight);
    const plants: Move[] = [];
    let firepower = 0;
    for (const column of BACK_TO_FRONT) {
      const planted = battle.plantAt(lane, column);
      if (!planted) continue;
      const kit = battle.plant(planted.type);
      plants.push({ kit, lane, column });
      if (!hitsSlope(battle, kit, column)) firepower += damagePerSecond(kit);
    }
    return { lane, zombies, frontX: zombies[0]?.x ?? COLUMNS, firepower, plants };
  }

  cards(role: Role): PlantKit[] {
    return this.charged.filter((kit) => roleOf(kit) === role);
  }

  planted(role: Role, lanes = this.lanes): number {
    let count = 0;
    for (const { plants } of lanes) for (const { kit } of plants) if (roleOf(kit) === role) count++;
    return count;
  }

  /** Sun a second, from the sky and from plants. */
  income(): number {
    const { lawn, rules, awake } = this.battle;
    const sky = lawn.biome.sunFalls ? rules.sun.amount / rules.sun.mostSeconds : 0;
    return awake.reduce(
      (
        sum,
        {
          kit: {
            does: { produce },
          },
        },
      ) => sum + (produce ? produce.sun / produce.intervalSeconds : 0),
      sky,
    );
  }

  healthOf(zombies: readonly Walker[]): number {
    return sumOf(zombies, (walker) => healthLeft(this.battle.zombie(walker.type), walker));
  }

  /** The cards that a move takes: its own, after a pad or a pot if the ground needs one. None if it cannot be made. */
  steps({ kit, lane, column, replaces }: Move): PlantKit[] {
    const fits = ({ id }: PlantKit): boolean => !groundRefusal(this.battle, id, lane, column);
    if (replaces || fits(kit)) return [kit];
    const carrier = kit.ground === 'soil' ? this.cards('carrier').find(fits) : undefined;
    return carrier ? [carrier, kit] : [];
  }

  priceOf(move: Move): number {
    return sumOf(this.steps(move), ({ cost }) => cost);
  }

  canAfford(move: Move): boolean {
    return this.priceOf(move) <= this.battle.state.sun;
  }

  /** The card on the first of these columns that takes it. */
  spot(kit: PlantKit | undefined, lane: number, columns: readonly number[]): Move | undefined {
    if (!kit) return undefined;
    const column = columns.find((wanted) => this.steps({ kit, lane, column: wanted }).length > 0);
    return column === undefined ? undefined : { kit, lane, column };
  }

  /** None while it cannot be paid for. */
  commands(move: Move): Command[] {
    const { lane, column } = move;
    if (!this.canAfford(move)) return [];
    const plantings = this.steps(move).map(({ id }): Command => ({ type: 'plant', plant: id, lane, column }));
    return move.replaces ? [{ type: 'dig', lane, column }, ...plantings] : plantings;
  }
}
