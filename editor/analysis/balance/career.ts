// A bot plays a whole campaign on one profile, through the functions that a player's save goes through.
import { Catalog } from '../../../runtime/content/catalog.ts';
import type { Documents } from '../../../runtime/content/catalog.ts';
import { loadGame } from '../../../runtime/games/registry.ts';
import type { AnyGame, Career, Setup, Takings } from '../../../runtime/sim/game.ts';
import { createStream, pick } from '../../../runtime/sim/random.ts';
import type { Stream } from '../../../runtime/sim/random.ts';
import { Run } from '../../../runtime/sim/run.ts';
import { BadSetup } from '../../../runtime/sim/setup.ts';
import { addTo } from '../../../runtime/sim/sums.ts';
import type { RunFailure } from '../batch.ts';
import type { Pool, Watch } from '../pool.ts';

export interface CareerPlan {
  bot: string;
  /** Whether it buys upgrades. Without them, a career shows what they are worth. */
  buys: boolean;
  /** It gives up after losing one level this many times. */
  mostTries: number;
}

/** All the tries at one level, and the shopping after each. */
export interface Visit {
  level: string;
  /** In order. The bot plays any of them the same way again. */
  tries: Setup[];
  isWon: boolean;
  ticks: number;
  earned: Takings;
  spent: Takings;
  bought: string[];
}

export interface CareerResult {
  seed: string;
  /** Only the last may be lost. */
  visits: Visit[];
}

/** Both are in the order of the seeds. */
export interface Careers {
  careers: CareerResult[];
  failures: RunFailure[];
}

function careerOf({ id, career }: AnyGame): Career<unknown, unknown, object> {
  if (!career) throw new BadSetup(`${id} carries nothing from run to run, so it has no career.`);
  return career;
}

/** Adds to a total whatever there is more of in `more` than in `less`. */
function withSurplus(total: Takings, more: Takings, less: Takings): Takings {
  const sum = new Map(total);
  for (const [item, count] of more) {
    const surplus = count - (less.get(item) ?? 0);
    if (surplus > 0) addTo(sum, item, surplus);
  }
  return sum;
}

class Campaigner {
  readonly #career: Career<unknown, unknown, object>;
  readonly #content: unknown;
  #profile: object;

  constructor(
    private readonly game: AnyGame,
    private readonly catalog: Catalog,
    private readonly plan: CareerPlan,
    private readonly seed: string,
  ) {
    this.#career = careerOf(game);
    this.#content = game.load(catalog);
    this.#profile = this.#career.read({});
  }

  nextLevel(): string | undefined {
    return this.#career.nextLevel(this.#content, this.#profile);
  }

  visit(level: string): Visit {
    const none = new Map();
    const visit: Visit = { level, tries: [], isWon: false, ticks: 0, earned: none, spent: none, bought: [] };
    const whims = createStream(this.seed, 'shopping', level);
    while (!visit.isWon && visit.tries.length < this.plan.mostTries) {
      this.#play(visit);
      if (this.plan.buys) this.#shop(visit, whims);
    }
    return visit;
  }

  #play(visit: Visit): void {
    const { game } = this;
    const { level, tries } = visit;
    // Named after the level and the try, so that other content meets the same luck there.
    const seed = `${this.seed}-${level}-${tries.length + 1}`;
    const options = this.#career.options(this.#content, this.#profile, level);
    const run = new Run(game, this.catalog, { seed, level, options });
    run.step(game.tickLimit, run.createBot(this.plan.bot));
    const outcome = run.outcome();
    if (!outcome) throw new Error(`Level ${level} never ended on seed ${seed}.`);
    const paid = this.#career.deposit(this.#profile, this.#career.takings(run.state));
    this.#adopt(visit, this.#career.settle(this.#content, paid, run.setup, outcome));
    tries.push(run.setup);
    visit.ticks += run.tick;
    visit.isWon = this.nextLevel() !== level;
  }

  /** Buys at random among what it can afford, each offer at most once, until there is nothing. */
  #shop(visit: Visit, whims: Stream): void {
    const asked = new Set<string>();
    const choose = (): string | undefined =>
      pick(
        whims,
        this.#career.offers(this.#content, this.#profile).filter((offer) => !asked.has(offer)),
      );
    for (let offer = choose(); offer !== undefined; offer = choose()) {
      asked.add(offer);
      const sale = this.#career.buy(this.#content, this.#profile, offer);
      if ('reason' in sale) throw new Error(`${offer} was on offer, but was refused: ${sale.reason}.`);
      this.#adopt(visit, sale.profile);
      visit.bought.push(offer);
    }
  }

  #adopt(visit: Visit, profile: object): void {
    const [before, after] = [this.#career.holdings(this.#profile), this.#career.holdings(profile)];
    visit.earned = withSurplus(visit.earned, after, before);
    visit.spent = withSurplus(visit.spent, before, after);
    this.#profile = profile;
  }
}

export function playCareer(game: AnyGame, catalog: Catalog, plan: CareerPlan, seed: string): CareerResult {
  const campaigner = new Campaigner(game, catalog, plan, seed);
  const visits: Visit[] = [];
  for (let level = campaigner.nextLevel(); level !== undefined; level = campaigner.nextLevel()) {
    const visit = campaigner.visit(level);
    visits.push(visit);
    if (!visit.isWon) break;
  }
  return { seed, visits };
}

/** The job behind careers: it makes what plays a seed, on whichever thread calls it. */
export async function prepareCareer(
  shared: CareerPlan & { game: string; documents: Documents },
): Promise<(seed: string) => CareerResult> {
  const game = await loadGame(shared.game);
  if (!game) throw new Error(`There is no game ${shared.game}.`);
  const catalog = new Catalog(game.id, shared.documents);
  return (seed) => playCareer(game, catalog, shared, seed);
}

/** Plays a career for each seed. `onCareers` hears all that have ended so far. */
export async function playCareers(
  pool: Pool,
  { game, catalog, seeds }: { game: AnyGame; catalog: Catalog; seeds: readonly string[] },
  plan: CareerPlan,
  { onCareers, ...watch }: Watch & { onCareers?(soFar: Careers): void } = {},
): Promise<Careers> {
  // Refused here once, and not for every seed.
  careerOf(game);
  const careers: CareerResult[] = [];
  const failures: RunFailure[] = [];
  // Seeds that have not ended leave holes, which `flat` skips.
  const soFar = (): Careers => ({ careers: careers.flat(), failures: failures.flat() });
  await pool.run('career', { ...plan, game: game.id, documents: catalog.documents }, seeds, {
    ...watch,
    onResult(result, index) {
      if (result.ok) careers[index] = result.value;
      else failures[index] = { seed: seeds[index] ?? '', message: result.error };
      onCareers?.(soFar());
    },
  });
  return soFar();
}
