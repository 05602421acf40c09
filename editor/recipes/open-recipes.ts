// All that the Recipes view shows, worked out from the project without the DOM.
import type { FolderReport } from '../../runtime/content/check-folder.ts';
import { documentFile, folderOf } from '../../runtime/content/files.ts';
import type { Recipe, Stack } from '../../runtime/content/generated/types.ts';
import { isSameList } from '../../runtime/content/memo.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import { isError } from '../../runtime/content/problem.ts';
import { schemaPathFor } from '../../runtime/content/schema.ts';
import type { Economy } from '../../runtime/sim/economy.ts';
import { grouped, PLAIN_ECONOMY, RecipeBook } from '../analysis/recipes/recipe-book.ts';
import { effortOf, Gathering } from '../analysis/recipes/recipe-effort.ts';
import type { Effort } from '../analysis/recipes/recipe-effort.ts';
import { findingsIn } from '../analysis/recipes/recipe-findings.ts';
import type { RecipeFinding } from '../analysis/recipes/recipe-findings.ts';
import type { Project } from '../project/project.ts';
import { captionOf, idsOfKind } from '../project/references.ts';
import { workingCatalog } from '../project/working-catalog.ts';

interface Odds {
  economy: Economy;
  /** For each of the economy's stretches. */
  sources: Gathering[][];
}

/** A row that breaks its schema is still drawn, as far as it can be read. */
function readRecipe(row: unknown): Recipe {
  const whole = (value: unknown): number => (Number.isInteger(value) ? Math.max(1, Number(value)) : 1);
  const text = (value: unknown): string => (typeof value === 'string' ? value : '?');
  const stack = (value: unknown): Stack => ({
    item: text(childOf(value, 'item')),
    level: whole(childOf(value, 'level')),
    count: whole(childOf(value, 'count')),
  });
  return {
    id: text(childOf(row, 'id')),
    inputs: listAt(row, 'inputs').map(stack),
    output: stack(childOf(row, 'output')),
  };
}

/** A sentence when there are none. Errors among the recipes themselves do not touch the odds. */
function oddsIn(project: Project, folder: FolderReport): Odds | string {
  const game = project.games.get(folder.folder);
  if (!game?.economy) return 'This game does not say where its items come from.';
  const fault = folder.problems.find(
    (problem) => isError(problem) && project.document(problem.file)?.schemaName !== 'recipes',
  );
  if (fault) return `Drops cannot be worked out while ${fault.file} has errors.`;
  const working = workingCatalog(folder);
  const blank = { $schema: schemaPathFor('', 'recipes'), version: 1, rows: [] };
  const catalog = working.with(Object.fromEntries(working.namesOf('recipe').map((name) => [name, blank])));
  const economy = game.economy(game.load(catalog));
  const loot = catalog.rows('loot', 'loot');
  const sources = economy.stretches.map((stretch) =>
    stretch.sources.map((source) => new Gathering(loot, source, (drop) => economy.bank(drop))),
  );
  return { economy, sources };
}

export class OpenRecipes {
  /** The file's own, in the order of its rows. The book also has those of the game's other files. */
  readonly recipes: Recipe[];
  readonly book: RecipeBook;
  readonly items: string[];
  readonly findings: RecipeFinding[];
  readonly odds: Odds | string;
  readonly #folder: FolderReport | undefined;
  readonly #otherDocuments: unknown[];
  readonly #findingsBy: Map<Recipe | undefined, RecipeFinding[]>;

  /** `before` lends its odds when only recipes have changed, which keeps a scrub quick. */
  constructor(
    readonly project: Project,
    readonly file: string,
    before?: OpenRecipes,
  ) {
    const folder = (this.#folder = project.folder(file));
    const documents = [...(folder?.documents ?? [])];
    const tables = documents.filter(([, { schemaName }]) => schemaName === 'recipes');
    const read = new Map(
      tables.map(([name, { source }]) => [
        documentFile(folderOf(file), name),
        listAt(source, 'rows').map(readRecipe),
      ]),
    );
    this.#otherDocuments = documents.filter((each) => !tables.includes(each)).map(([, { source }]) => source);
    const lent = before && before.#oddsFor(this.#otherDocuments);
    this.odds = lent ?? (folder ? oddsIn(project, folder) : '');
    const odds = typeof this.odds === 'string' ? undefined : this.odds;
    const supply = odds && [...odds.economy.given, ...odds.sources.flat().flatMap(({ drops }) => drops)];
    this.recipes = read.get(file) ?? [];
    this.book = new RecipeBook([...read.values()].flat(), odds?.economy ?? PLAIN_ECONOMY, supply);
    this.items = idsOfKind(project, file, 'item');
    const own = new Set(this.recipes);
    this.findings = findingsIn(this.book, this.items).filter(({ recipe }) => !recipe || own.has(recipe));
    this.#findingsBy = grouped(this.findings, ({ recipe }) => recipe);
  }

  get isCurrent(): boolean {
    return this.#folder === this.project.folder(this.file);
  }

  nameOf(item: string): string {
    return captionOf(this.project, this.file, 'item', item) ?? item;
  }

  findingsOf(recipe: Recipe): RecipeFinding[] {
    return this.#findingsBy.get(recipe) ?? [];
  }

  effortOf(recipe: Recipe, stretch: number): Effort | undefined {
    const sources = typeof this.odds === 'string' ? undefined : this.odds.sources[stretch];
    return sources && effortOf(sources, this.book.rawCost(recipe));
  }

  /** By the id or the name of the recipe or its output. */
  matches(text: string, item: string, id = ''): boolean {
    return `${id}\n${item}\n${this.nameOf(item)}`.toLowerCase().includes(text.trim().toLowerCase());
  }

  #oddsFor(documents: readonly unknown[]): Odds | undefined {
    const isSame = isSameList(this.#otherDocuments, documents);
    return isSame && typeof this.odds !== 'string' ? this.odds : undefined;
  }
}
