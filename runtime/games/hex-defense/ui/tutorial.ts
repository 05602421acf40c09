// What the tutorial teaches now, and which hex it means.
import { Memo } from '../../../content/memo.ts';
import { best } from '../../../sim/best.ts';
import { lessonAtHand } from '../../../sim/lessons.ts';
import { attackerSite, exposure, minerReach, minerSite } from '../bots/sites.ts';
import type { Lesson } from '../generated/types.ts';
import { boardOf } from '../rules/board.ts';
import { draftsLeft, siteRefusal } from '../rules/building.ts';
import type { HexContent } from '../rules/content.ts';
import { networkOf } from '../rules/energy-network.ts';
import { stepsBetween } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { draftsOf } from '../rules/plan.ts';
import type { HexState } from '../rules/state.ts';
import { damagePerSecond, roleOf, statsOf } from '../rules/tower-stats.ts';

/** So many hexes of the route, the nearest to the miner, are tried for a detour. */
const DETOURS_TRIED = 24;

type Spot = (content: HexContent, state: HexState) => Cell | undefined;

/** The hex of the route on which a tower would lengthen it most. */
const detour: Spot = (content, state) => {
  const board = boardOf(content, state);
  const home = networkOf(content, state).relays[0]?.cell ?? 0;
  const near = [...new Set(board.route.cells)]
    .filter((cell) => !siteRefusal(board, cell))
    .toSorted((a, b) => stepsBetween(a, home) - stepsBetween(b, home));
  return best(near.slice(0, DETOURS_TRIED), (cell) => board.routeWith(cell)?.cells.length ?? 0);
};

const bestDraft: Spot = (content, state) => {
  const board = boardOf(content, state);
  const { feeds } = networkOf(content, state);
  const attackers = draftsOf(state).filter((draft) => roleOf(content, draft) !== 'miner');
  return best(attackers, (draft) =>
    feeds.has(draft.cell)
      ? damagePerSecond(statsOf(content, draft)) * exposure(board, draft.cell, minerReach(content))
      : -1,
  )?.cell;
};

const SPOTS: Record<NonNullable<Lesson['hex']>, Spot> = {
  entry: (content, state) => boardOf(content, state).layout.waypoints[0],
  ore: minerSite,
  powered: (content, state) => attackerSite(content, state, () => 1),
  detour,
  miner: (content, state) => draftsOf(state).find((draft) => roleOf(content, draft) === 'miner')?.cell,
  attacker: bestDraft,
};

function momentOf(content: HexContent, state: HexState): string {
  if (state.phase !== 'build') return state.phase;
  return draftsLeft(content, state) > 0 ? 'placing' : 'placed';
}

export function lessonsOf({ catalog }: HexContent): Lesson[] {
  return [...catalog.rows('tutorial', 'hex-defense/tutorial').values()];
}

export interface Teaching {
  lesson: Lesson;
  cell: Cell | undefined;
}

/** One pass through the lessons. It only advises: the player may do anything at any time. */
export class Tutorial {
  readonly #read = new Set<string>();
  readonly #teaching = new Memo<Teaching | undefined>();

  markRead({ id }: Lesson): void {
    this.#read.add(id);
  }

  isOver(content: HexContent, { wave }: HexState): boolean {
    const last = lessonsOf(content).at(-1);
    return !last || wave > last.lastWave || this.#read.has(last.id);
  }

  /** Finding a hex searches routes, so it is done only when something has changed. */
  teaching(content: HexContent, state: HexState): Teaching | undefined {
    const inputs = [content, state.plan, state.phase, this.#read.size];
    return this.#teaching.of(inputs, () => this.#find(content, state));
  }

  #find(content: HexContent, state: HexState): Teaching | undefined {
    const { draftsPlaced, picks } = state.plan;
    const miners = picks.filter((type) => type === content.rules.round.miner).length;
    const moment = momentOf(content, state);
    const lesson = lessonAtHand(
      lessonsOf(content),
      state.wave,
      { drafts: draftsPlaced, miners },
      ({ id, when = moment }) => when === moment && !this.#read.has(id),
    );
    return lesson && { lesson, cell: lesson.hex && SPOTS[lesson.hex](content, state) };
  }
}
