import type { Recipe, Stack } from '../../../runtime/content/generated/types.ts';
import type { Economy } from '../../../runtime/sim/economy.ts';
import { matchRecipe } from '../../../runtime/sim/recipes.ts';
import { sumOf } from '../../../runtime/sim/sums.ts';

/** For a game that says nothing of its items, or cannot just now. Recipes then mean no more than they say. */
export const PLAIN_ECONOMY: Economy = {
  stretches: [],
  given: [],
  chosenBy: 'inputs',
  bank: (drop) => drop,
  needs: ({ inputs, output }, level) => (level <= output.level ? inputs : undefined),
  isEnd: () => true,
};

/** One thing that a recipe needs, and a recipe that makes it. Without a maker it is a raw item. */
export interface Link {
  maker: Recipe | undefined;
  need: Stack;
  user: Recipe;
}

interface Way {
  maker: Recipe;
  needs: Stack[];
}

const keyOf = ({ item, level }: Stack): string => `${item} ${level}`;

export function grouped<Key, Member>(
  members: Iterable<Member>,
  keyFor: (member: Member) => Key,
): Map<Key, Member[]> {
  const groups = new Map<Key, Member[]>();
  for (const member of members) {
    const key = keyFor(member);
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return groups;
}

/** An earlier recipe that the game may take in place of a later one. */
export interface Rival {
  recipe: Recipe;
  alwaysWins: boolean;
}

function rivalsAmong(recipes: readonly Recipe[], { chosenBy }: Economy): Map<Recipe, Rival> {
  const signature = ({ inputs, output }: Recipe): string =>
    chosenBy === 'output'
      ? keyOf(output)
      : [...grouped(inputs, ({ item }) => item)]
          .map(([item, stacks]) => `${item} ${sumOf(stacks, ({ count }) => count)}`)
          .toSorted()
          .join();
  const rivals = new Map<Recipe, Rival>();
  for (const alike of grouped(recipes, signature).values()) {
    for (const [index, later] of alike.entries()) {
      const earlier = alike.slice(0, index);
      const winner = chosenBy === 'output' ? earlier[0] : matchRecipe(earlier, later.inputs);
      const recipe = winner ?? earlier[0];
      if (recipe) rivals.set(later, { recipe, alwaysWins: winner !== undefined });
    }
  }
  return rivals;
}

/** How recipes feed each other, and what each comes to in items that need no recipe. */
export class RecipeBook {
  readonly links: Link[];
  readonly rivals: ReadonlyMap<Recipe, Rival>;
  readonly #byOutput: Map<string, Recipe[]>;
  readonly #linksTo: Map<Recipe, Link[]>;
  readonly #linksFrom: Map<Recipe | undefined, Link[]>;
  readonly #bestSupplied = new Map<string, number>();
  /** The shortest way to each thing that can be made. A way comes after those to all its needs. */
  readonly #ways = new Map<string, Way>();

  /** Without a `supply`, whatever no recipe makes is taken to be at hand. */
  constructor(
    readonly recipes: readonly Recipe[],
    readonly economy: Economy,
    private readonly supply?: readonly Stack[],
  ) {
    this.rivals = rivalsAmong(recipes, economy);
    this.#byOutput = grouped(recipes, ({ output }) => output.item);
    for (const { item, level } of supply ?? [])
      this.#bestSupplied.set(item, Math.max(level, this.#bestSupplied.get(item) ?? 0));
    this.links = recipes.flatMap((user) => this.needsOf(user).flatMap((need) => this.#linksFor(user, need)));
    this.#linksTo = grouped(this.links, ({ user }) => user);
    this.#linksFrom = grouped(this.links, ({ maker }) => maker);
    this.#findWays();
  }

  needsOf(recipe: Recipe): Stack[] {
    return this.economy.needs(recipe, recipe.output.level) ?? recipe.inputs;
  }

  makersOf(item: string): readonly Recipe[] {
    return this.#byOutput.get(item) ?? [];
  }

  isSupplied(stack: Stack): boolean {
    if (!this.supply) return this.#waysTo(stack).length === 0;
    return (this.#bestSupplied.get(stack.item) ?? 0) >= stack.level;
  }

  /** The needs that no player can ever meet. */
  lacking(recipe: Recipe): Stack[] {
    return this.needsOf(recipe).filter((need) => !this.#canHave(need));
  }

  /** What a player who has nothing must gather. What a batch leaves over goes to the next need of it. */
  rawCost(recipe: Recipe): Stack[] {
    const owed = new Map<string, Stack>();
    const owe = (needs: readonly Stack[], times: number): void => {
      for (const need of needs)
        owed.set(keyOf(need), { ...need, count: (owed.get(keyOf(need))?.count ?? 0) + need.count * times });
    };
    owe(this.needsOf(recipe), 1);
    for (const [key, { maker, needs }] of [...this.#ways].toReversed()) {
      const count = owed.get(key)?.count;
      if (count === undefined) continue;
      owed.delete(key);
      owe(needs, Math.ceil(count / maker.output.count));
    }
    return [...owed.values()];
  }

  /** These, and all that they are made from. */
  ancestors(starts: Iterable<Recipe>): Set<Recipe> {
    const found = new Set(starts);
    for (const recipe of found)
      for (const { maker } of this.#linksTo.get(recipe) ?? []) if (maker) found.add(maker);
    return found;
  }

  /** These, and all that they go into. */
  descendants(starts: Iterable<Recipe>): Set<Recipe> {
    const found = new Set(starts);
    for (const recipe of found) for (const { user } of this.#linksFrom.get(recipe) ?? []) found.add(user);
    return found;
  }

  /** Every recipe on the way to an item, and on the way from it. */
  lineage(item: string): Set<Recipe> {
    const users = this.links.filter(({ need }) => need.item === item).map(({ user }) => user);
    return new Set([...this.ancestors(this.makersOf(item)), ...this.descendants(users)]);
  }

  #canHave(stack: Stack): boolean {
    return this.isSupplied(stack) || this.#ways.has(keyOf(stack));
  }

  #waysTo({ item, level }: Stack): Way[] {
    return this.makersOf(item).flatMap((maker) => {
      const needs = this.economy.needs(maker, level);
      return needs ? [{ maker, needs }] : [];
    });
  }

  #linksFor(user: Recipe, need: Stack): Link[] {
    const all = this.#waysTo(need).map(({ maker }) => maker);
    // A higher level would do, but an upgrade is not how one comes by the thing that it upgrades.
    const plain = all.filter(({ output }) => output.level <= need.level);
    const makers = plain.length > 0 || this.isSupplied(need) ? plain : all;
    const isRaw = makers.length === 0 || this.isSupplied(need);
    return [...(isRaw ? [undefined] : []), ...makers].map((maker) => ({ maker, need, user }));
  }

  #findWays(): void {
    const wanted = new Map(this.links.map(({ need }) => [keyOf(need), need]));
    const open = new Map<string, Way[]>();
    for (const [key, stack] of wanted) {
      if (this.isSupplied(stack)) continue;
      const ways = this.#waysTo(stack).filter(({ maker }) => !this.rivals.get(maker)?.alwaysWins);
      open.set(key, ways);
      for (const need of ways.flatMap(({ needs }) => needs)) wanted.set(keyOf(need), need);
    }
    for (let known = -1; known < this.#ways.size;) {
      known = this.#ways.size;
      const next = [...open].map(
        ([key, ways]) => [key, ways.find(({ needs }) => needs.every((need) => this.#canHave(need)))] as const,
      );
      for (const [key, way] of next) if (way && open.delete(key)) this.#ways.set(key, way);
    }
  }
}
