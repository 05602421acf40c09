import { rowOf } from '../../../content/catalog.ts';
import type { Level } from '../../../content/generated/types.ts';
import { scaleChances } from '../../../sim/loot.ts';
import type { LootTables } from '../../../sim/loot.ts';
import { TICK_SECONDS } from '../../../sim/time.ts';
import type { RulesDocument, WavesDocument } from '../generated/types.ts';
import { wavesOf } from './content.ts';
import type { LawnContent } from './content.ts';
import type { LawnEmit } from './events.ts';
import { areaAround, COLUMNS, holds } from './field.ts';
import { perkModifiers, plantKit, playerStats, tierOf, zombieKit } from './kits.ts';
import type { PlantKit, PlayerStats, ZombieKit } from './kits.ts';
import { readLawn } from './lawn.ts';
import type { Lawn } from './lawn.ts';
import type { Mode } from './modes/mode.ts';
import { modeOf, sceneOf } from './modes/modes.ts';
import type { LawnState, Planted, Walker } from './state.ts';

export interface Awake {
  plant: Planted;
  kit: PlantKit;
  /** How much its neighbours hasten it. */
  pace: number;
}

/** A run's state with all that follows from it and from content. None of this is saved, and all can be rebuilt. */
export class Battle {
  readonly rules: RulesDocument;
  readonly level: Level;
  readonly mode: Mode;
  /** The lawn's scene. */
  scene!: string;
  lawn!: Lawn;
  waves!: WavesDocument;
  player!: PlayerStats;
  loot!: LootTables;
  plantKits!: ReadonlyMap<string, PlantKit>;
  zombieKits!: ReadonlyMap<string, ZombieKit>;
  /** The zombies that plants can hit, by lane, as of the start of the tick. A boss is in every lane. */
  targets: Walker[][] = [];
  emit: LawnEmit = () => {};
  #grid: (Planted | undefined)[] = [];
  #gridOf: readonly Planted[] | undefined;
  #awake: Awake[] = [];
  #awakeOf: readonly Planted[] | undefined;

  constructor(
    readonly content: LawnContent,
    readonly state: LawnState,
  ) {
    this.rules = content.rules;
    this.level = rowOf(content.levels, state.level);
    this.mode = modeOf(content, state.level);
    this.reread();
  }

  /** Works out all that a mode may change in mid-run. */
  reread(): void {
    const { content, state, mode } = this;
    const perks = [...perkModifiers(content, state.upgrades), ...(mode.modifiers?.(content, state) ?? [])];
    this.scene = sceneOf(content, state);
    this.lawn = readLawn(content, this.scene, state.seed);
    this.waves = mode.waves?.(content, state) ?? wavesOf(content, state.level);
    this.player = playerStats(content, perks);
    this.loot = scaleChances(content.loot, this.player.dropChance);
    this.plantKits = new Map(
      [...content.plants].map(([id, plant]) => [
        id,
        mode.playsZombies ? plantKit(plant, 1) : plantKit(plant, tierOf(plant, state.upgrades), perks),
      ]),
    );
    this.zombieKits = new Map(
      [...content.zombies].map(([id, row]) => [id, zombieKit(mode.zombie?.(content, state, row) ?? row)]),
    );
    this.targets = this.lawn.ground.map(() => []);
    this.#gridOf = this.#awakeOf = undefined;
  }

  get laneCount(): number {
    return this.lawn.ground.length;
  }

  plant(type: string): PlantKit {
    return rowOf(this.plantKits, type);
  }

  zombie(type: string): ZombieKit {
    return rowOf(this.zombieKits, type);
  }

  /** The upper one, where a plant is carried. */
  plantAt(lane: number, column: number): Planted | undefined {
    const { plants } = this.state;
    if (this.#gridOf !== plants) {
      this.#gridOf = plants;
      this.#grid = Array.from({ length: this.laneCount * COLUMNS });
      // A carrier is always planted before what it carries.
      for (const plant of plants) this.#grid[plant.lane * COLUMNS + plant.column] = plant;
    }
    return column < 0 || column >= COLUMNS ? undefined : this.#grid[lane * COLUMNS + column];
  }

  /** The plants that act, worked out once for as long as none comes or goes. */
  get awake(): readonly Awake[] {
    const { plants } = this.state;
    if (this.#awakeOf === plants) return this.#awake;
    this.#awakeOf = plants;
    this.#awake = plants
      .map((plant) => ({ plant, kit: this.plant(plant.type), pace: 1 }))
      .filter(({ kit }) => !this.isAsleep(kit));
    for (const { plant, kit } of this.#awake) {
      const { hasten } = kit.does;
      if (!hasten) continue;
      const area = areaAround(plant.lane, plant.column, hasten.radius);
      for (const other of this.#awake)
        if (other.plant !== plant && holds(area, other.plant))
          other.pace = Math.max(other.pace, hasten.factor);
    }
    return this.#awake;
  }

  isAsleep(kit: PlantKit): boolean {
    return kit.nocturnal && !this.lawn.biome.night;
  }

  secondsSince(tick: number): number {
    return (this.state.tick - tick) * TICK_SECONDS;
  }
}

const battles = new WeakMap<LawnState, Battle>();

/** Rules pass `emit`. Views and bots leave it out, and only read. */
export function battleOf(content: LawnContent, state: LawnState, emit?: LawnEmit): Battle {
  let battle = battles.get(state);
  if (battle?.content !== content) {
    battle = new Battle(content, state);
    battles.set(state, battle);
  }
  if (emit) battle.emit = emit;
  return battle;
}
