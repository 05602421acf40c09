// Which drafts to keep and what to craft: whatever leaves the most promising set of towers.
import type { Recipe } from '../../../content/generated/types.ts';
import { best } from '../../../sim/best.ts';
import { payFor } from '../../../sim/recipes.ts';
import { sumOf } from '../../../sim/sums.ts';
import type { Tower } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import { ingredientsOf } from '../rules/crafting.ts';
import type { Ingredient } from '../rules/crafting.ts';
import type { HexState, PlacedTower } from '../rules/state.ts';
import { behaviourOf, roleOf, statsOf } from '../rules/tower-stats.ts';
import { boosted, hasAura, outputOf, usualPiercing } from './appraisal.ts';
import { keepActions } from './keep-actions.ts';
import type { KeepAction } from './keep-actions.ts';
import type { Skills } from './skills.ts';

interface Held {
  item: string;
  level: number;
}

const USUAL_CROWD = 3;
/** The share of a crafted tower's merit that a recipe is worth, by how many inputs it lacks. */
const PROMISE = [0.55, 0.18, 0.04];
/** The first slow is worth this share of the best tower. */
const SLOW_WORTH = 0.15;
/** The best aura is worth this share of what it would add to the best tower, which it may not reach. */
const AURA_COVER = 0.7;
/** Keeps a tower that costs nothing from being worth everything. */
const LEAST_ORE_PER_SECOND = 0.01;

export class Arsenal {
  readonly #merits = new Map<string, number[]>();
  readonly #boosts = new Map<string, number>();

  constructor(
    readonly content: HexContent,
    readonly skills: Skills,
  ) {}

  /** Strength, and for a player who minds ore, thrift. It grows faster than damage: few towers will do most. */
  #meritOf(stats: Tower): number {
    const output = outputOf(stats, USUAL_CROWD);
    const strength = output.damagePerSecond * usualPiercing(this.content, stats);
    const thrift = strength / Math.max(LEAST_ORE_PER_SECOND, output.orePerSecond);
    return strength * (this.skills.ore ? thrift : Math.sqrt(strength));
  }

  #stats({ item, level }: Held): Tower {
    return statsOf(this.content, { type: item, level });
  }

  merit(tower: Held): number {
    const byLevel = this.#merits.get(tower.item) ?? [];
    this.#merits.set(tower.item, byLevel);
    return (byLevel[tower.level] ??= this.#meritOf(this.#stats(tower)));
  }

  /** What one tower's auras add to another's merit. */
  #boost(source: Held, gun: Held | undefined): number {
    if (!gun || !hasAura(this.#stats(source))) return 0;
    const key = [source.item, source.level, gun.item, gun.level].join();
    const boost =
      this.#boosts.get(key) ??
      AURA_COVER *
        (this.#meritOf(boosted(this.#stats(gun), this.#stats(source), source.level)) - this.merit(gun));
    this.#boosts.set(key, boost);
    return boost;
  }

  #promise({ inputs, output }: Recipe, held: readonly Held[], valueOf: (tower: Held) => number): number {
    const levels = inputs.map(({ item, level: least }) =>
      held.reduce(
        (most, { item: own, level }) => (own === item && level >= least ? Math.max(most, level) : most),
        0,
      ),
    );
    const aimingAt = (level: number): number =>
      level === 0
        ? 0
        : (PROMISE[levels.filter((own) => own < level).length] ?? 0) *
          valueOf({ item: output.item, level: Math.max(level, output.level) });
    return Math.max(...levels.map(aimingAt));
  }

  #worth(held: readonly Held[]): number {
    const merits = held.map((tower) => this.merit(tower));
    const slows = held.some((tower) => behaviourOf(this.#stats(tower), 'slow'));
    const strongest = best(held, (tower) => this.merit(tower));
    const boost = Math.max(0, ...held.map((tower) => this.#boost(tower, strongest)));
    // Auras do not add up, so a new one counts only for what it has over the best.
    const valueOf = (tower: Held): number =>
      this.merit(tower) + Math.max(0, this.#boost(tower, strongest) - boost);
    const recipes = this.skills.crafting ? [...this.content.recipes.values()] : [];
    return sumOf([
      ...merits,
      ...recipes.map((recipe) => this.#promise(recipe, held, valueOf)),
      boost,
      slows ? SLOW_WORTH * Math.max(...merits) : 0,
    ]);
  }

  #towers(state: HexState): Ingredient[] {
    return ingredientsOf(state).filter(({ item }) => roleOf(this.content, { type: item }) !== 'wall');
  }

  /** The best way to spend so many keep actions on these drafts. */
  keeps(state: HexState, drafts: readonly PlacedTower[], count: number): KeepAction[] {
    const ways = (left: readonly PlacedTower[], actions: number): KeepAction[][] =>
      actions === 0 || left.length === 0
        ? [[]]
        : keepActions(this.content, left).flatMap((action) =>
            ways(
              left.filter((draft) => !action.group.includes(draft)),
              actions - 1,
            ).map((rest) => [action].concat(rest)),
          );
    const held = this.#towers(state);
    const worth = (way: KeepAction[]): number =>
      this.#worth([...held, ...way.map(({ type, level }) => ({ item: type, level }))]);
    return best(ways(drafts, count), worth) ?? [];
  }

  /** The inputs of the best craft, unless they are worth more as they are, waiting for better partners. */
  craft(state: HexState): { item: string; inputs: Ingredient[] } | undefined {
    if (!this.skills.crafting) return undefined;
    const held = this.#towers(state);
    const lowestFirst = held.toReversed();
    const crafts = [...new Set(held.map(({ level }) => level))].flatMap((least) => {
      const offered = lowestFirst.filter(({ level }) => level >= least);
      return [...this.content.recipes.values()].flatMap((recipe) => {
        const inputs = payFor(recipe, offered)?.map(({ from }) => from);
        if (!inputs) return [];
        const level = Math.max(recipe.output.level, Math.min(...inputs.map((input) => input.level)));
        return [{ item: recipe.output.item, level, inputs }];
      });
    });
    return best([undefined, ...crafts], (craft) =>
      this.#worth(craft ? [...held.filter((tower) => !craft.inputs.includes(tower)), craft] : held),
    );
  }
}
