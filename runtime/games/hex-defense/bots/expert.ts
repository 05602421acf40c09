import { best } from '../../../sim/best.ts';
import { power } from '../../../sim/portable-math.ts';
import type { Stream } from '../../../sim/random.ts';
import { sumOf } from '../../../sim/sums.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Command } from '../generated/types.ts';
import { boardOf } from '../rules/board.ts';
import { draftsLeft, legalSites, siteRefusal } from '../rules/building.ts';
import type { HexContent } from '../rules/content.ts';
import { nextDraftIsMiner } from '../rules/drafts.ts';
import { networkOf } from '../rules/energy-network.ts';
import { cellsWithin, distanceBetween, hexOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { keepsLeft } from '../rules/keeping.ts';
import { draftsOf } from '../rules/plan.ts';
import type { HexState } from '../rules/state.ts';
import { roleOf, statsOf } from '../rules/tower-stats.ts';
import { hasAura } from './appraisal.ts';
import { Arsenal } from './arsenal.ts';
import { keepCommand } from './keep-actions.ts';
import { Maze } from './maze.ts';
import { paced } from './paced.ts';
import type { HexBot } from './paced.ts';
import { exposure, minerReach, minerSite } from './sites.ts';
import type { Skills } from './skills.ts';
import { neededTowers, postsOf } from './thrift.ts';
import type { Post } from './thrift.ts';

/** How often it looks over the field during a wave. */
const REVIEW_TICKS = 2 * TICKS_PER_SECOND;

/** What it means to do with this round's drafts, which it knows by their numbers. */
interface Intent {
  wave: number;
  /** The first draft is a miner that it will keep. */
  miner: boolean;
  /** Undefined until it has seen every draft. */
  keeps?: { drafts: number[]; range: number }[];
  /** It undoes until no more than this many drafts stand. */
  undoTo: number;
}

const toggle = ({ cell }: { cell: Cell }): Command => ({ type: 'toggle', hex: hexOf(cell) });

class Expert {
  #arsenal: Arsenal | undefined;
  #maze: Maze | undefined;
  #intent: Intent = { wave: 0, miner: false, undoTo: Infinity };
  #watch: { key: string; posts: Post[]; reviewAt: number } | undefined;

  constructor(
    readonly stream: Stream,
    readonly skills: Skills,
  ) {}

  moves(content: HexContent, state: HexState): Command[] | Command | undefined {
    if (this.#arsenal?.content !== content) {
      this.#arsenal = new Arsenal(content, this.skills);
      this.#watch = undefined;
    }
    if (state.phase === 'wave') return this.#fight(content, state, this.#arsenal);
    if (this.#intent.wave !== state.wave)
      this.#intent = { wave: state.wave, miner: this.#wantsMiner(content, state), undoTo: Infinity };
    const off = state.plan.towers.filter((tower) => tower.off);
    if (off.length > 0) return off.map(toggle);
    if (state.phase === 'build') return this.#build(content, state, this.#arsenal);
    return state.phase === 'select' ? this.#select(content, state, this.#arsenal) : undefined;
  }

  #wantsMiner(content: HexContent, state: HexState): boolean {
    const { veins, veinAt } = boardOf(content, state).layout;
    const tapped = new Set(networkOf(content, state).relays.flatMap(({ cell }) => veinAt.get(cell) ?? []));
    return nextDraftIsMiner(content, state) && tapped.size < (this.skills.ore ? veins.length : 1);
  }

  /** Rolls survive undo, so it lays all the drafts as walls, then lifts those worth keeping to better hexes. */
  #build(content: HexContent, state: HexState, arsenal: Arsenal): Command {
    const intent = this.#intent;
    const { draftsPlaced } = state.plan;
    if (!intent.keeps && draftsLeft(content, state) === 0) {
      const drafts = draftsOf(state).filter((draft) => roleOf(content, draft) !== 'miner');
      const count = Math.max(0, keepsLeft(content, state) - Number(intent.miner));
      intent.keeps = arsenal.keeps(state, drafts, count).map((action) => ({
        drafts: action.group.map(({ draft }) => draft),
        range: statsOf(content, action).range,
      }));
      intent.undoTo = Math.min(...intent.keeps.map(({ drafts: [first = 1] }) => first - 1));
    }
    if (draftsPlaced > intent.undoTo && state.undo.length > 0) return { type: 'undo' };
    intent.undoTo = Infinity;
    const cell = draftsLeft(content, state) > 0 ? this.#site(content, state, draftsPlaced + 1) : undefined;
    return cell === undefined ? { type: 'end-build' } : { type: 'place', hex: hexOf(cell) };
  }

  #site(content: HexContent, state: HexState, draft: number): Cell | undefined {
    const board = boardOf(content, state);
    if (draft === 1 && this.#intent.miner) return minerSite(content, state);
    const keeper = this.#intent.keeps?.find(({ drafts }) => drafts[0] === draft);
    const hub = networkOf(content, state).relays[0]?.cell;
    if (this.skills.maze && hub !== undefined) this.#maze ??= new Maze(hub, this.stream);
    const chosen = keeper ? this.#gunSite(content, state, keeper.range) : this.#maze?.nextWall(board);
    if (chosen !== undefined) return chosen;
    const route = new Set(board.route.cells);
    return best(legalSites(board), (cell) => Number(board.towerAt.has(cell)) - Number(route.has(cell)));
  }

  /** The powered hex that sees most of the route, and leaves the route as it is if one does. */
  #gunSite(content: HexContent, state: HexState, range: number): Cell | undefined {
    const board = boardOf(content, state);
    const { relays, feeds } = networkOf(content, state);
    const signals = new Map<Cell, number>();
    for (const relay of relays) {
      const links = feeds.get(relay.cell)?.path.length;
      if (!links || (board.towerAt.get(relay.cell)?.draft && !this.#intent.miner)) continue;
      const signal = power(content.rules.energy.decayPerLink, links - 1);
      for (const cell of cellsWithin(relay.cell, minerReach(content)))
        signals.set(cell, Math.max(signal, signals.get(cell) ?? 0));
    }
    const route = new Set(board.route.cells);
    return best(
      [...signals.keys()].filter((cell) => !siteRefusal(board, cell)),
      (cell) => (route.has(cell) ? 0 : exposure(board, cell, range) * (signals.get(cell) ?? 0)),
    );
  }

  #select(content: HexContent, state: HexState, arsenal: Arsenal): Command | undefined {
    const drafts = draftsOf(state);
    const { miner, keeps = [] } = this.#intent;
    const meant = [...(miner ? [[1]] : []), ...keeps.map((keep) => keep.drafts)]
      .map((numbers) => numbers.flatMap((number) => drafts.find(({ draft }) => draft === number) ?? []))
      .find((group) => group.length > 0);
    return keepCommand(meant ?? arsenal.keeps(state, drafts, 1)[0]?.group ?? []);
  }

  #fight(content: HexContent, state: HexState, arsenal: Arsenal): Command[] | Command | undefined {
    const key = [state.wave, state.totals.crafts, ...state.ore.map((ore) => ore > 0)].join();
    if (this.#watch?.key !== key) {
      const posts = postsOf(content, state);
      const craft = arsenal.craft(state);
      if (craft) {
        const stats = statsOf(content, { type: craft.item, level: 1 });
        const gunsNear = (cell: Cell): number =>
          sumOf(
            posts.filter(({ tower }) => distanceBetween(tower.cell, cell) <= stats.range),
            ({ tower }) => arsenal.merit({ item: tower.type, level: tower.level }),
          );
        const view = (cell: Cell): number =>
          (hasAura(stats) ? gunsNear(cell) : exposure(boardOf(content, state), cell, stats.range)) *
          (posts.find(({ tower }) => tower.cell === cell)?.signal ?? 0);
        const cells = craft.inputs.map(({ cell }) => cell).toSorted((a, b) => view(b) - view(a));
        return { type: 'craft', hexes: cells.map(hexOf) };
      }
      this.#watch = { key, posts, reviewAt: 0 };
    }
    if (!this.skills.ore || state.waveTicks < this.#watch.reviewAt) return undefined;
    this.#watch.reviewAt = state.waveTicks + REVIEW_TICKS;
    const { posts } = this.#watch;
    const needed = neededTowers(content, state, posts);
    const { towerAt } = boardOf(content, state);
    return posts.flatMap(({ tower }) =>
      towerAt.get(tower.cell)?.off === needed.has(tower.cell) ? toggle(tower) : [],
    );
  }
}

/** Builds a maze around its guns, plans recipes and saves ore, unless told to do without one of these. */
export function expert(stream: Stream, skills: Partial<Skills> = {}): HexBot {
  const player = new Expert(stream, { maze: true, crafting: true, ore: true, ...skills });
  return paced((content, state) => player.moves(content, state));
}
