// Which drafts to keep and what to craft: whatever leaves the most promising set of towers.
import type { Recipe } from '../../../content/generated/types.ts';
import { best } from '../../../sim/best.ts';
import { payFor } from '../../../sim/recipes.ts';
import type { HexContent } from '../rules/content.ts';
import { ingredientsOf } from '../rules/crafting.ts';
import type { Ingredient } from '../rules/crafting.ts';
import type { HexState, PlacedTower } from '../rules/state.ts';
import { behaviourOf, roleOf, statsOf } from '../rules/tower-stats.ts';
import { outputOf, usualPiercing } from './appraisal.ts';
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
/** Keeps a tower that costs nothing from being worth everything. */
const LEAST_ORE_PER_SECOND = 0.01;

export class Arsenal {
  readonly #merits = new Map<string, number[]>();

  constructor(
    readonly content: HexContent,
    readonly skills: Skills,
  ) {}

  /** Strength, and for a player who minds ore, thrift. It grows faster than damage: few towers will do most. */
  merit({ item, level }: Held): number {
    const byLevel = this.#merits.get(item) ?? [];
    this.#merits.set(item, byLevel);
    if (byLevel[level] === undefined) {
      const stats = statsOf(this.content, { type: item, level });
      const output = outputOf(stats, USUAL_CROWD);
      const strength = output.damagePerSecond * usualPiercing(this.content, stats);
      const thrift = strength / Math.max(LEAST_ORE_PER_SECOND, output.orePerSecond);
      byLevel[level] = strength * (this.skills.ore ? thrift : Math.sqrt(strength));
    }
    return byLevel[level];
  }

  #promise({ inputs, output }: Recipe, held: readonly Held[]): number {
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
          this.merit({ item: output.item, level: Math.max(level, output.level) });
    return Math.max(...levels.map(aimingAt));
  }

  #worth(held: readonly Held[]): number {
    const merits = held.map((tower) => this.merit(tower));
    const slows = held.some(({ item }) =>
      behaviourOf(statsOf(this.content, { type: item, level: 1 }), 'slow'),
    );
    const recipes = this.skills.crafting ? [...this.content.recipes.values()] : [];
    return [
      ...merits,
      ...recipes.map((recipe) => this.#promise(recipe, held)),
      slows ? SLOW_WORTH * Math.max(...merits) : 0,
    ].reduce((sum, part) => sum + part, 0);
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
