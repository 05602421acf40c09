import { isSameList, Memos } from '../../../content/memo.ts';
import { siteRefusal } from '../rules/building.ts';
import { nextDraftIsMiner } from '../rules/drafts.ts';
import { buildNetwork, networkOf } from '../rules/energy-network.ts';
import { cellsWithin } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { newTower, replaced } from '../rules/plan.ts';
import { statsOf } from '../rules/tower-stats.ts';
import type { Marks } from '../view/marks.ts';
import type { Controls } from './controls.ts';
import { foresee } from './foresight.ts';
import { anchorOf, relinkTo } from './line-mode.ts';
import { craftsWith } from './prospects.ts';

/** What a draft is previewed as. Its real type stays unknown until it is placed. */
function standIn({ content, state }: Controls): string | undefined {
  if (nextDraftIsMiner(content, state)) return content.rules.round.miner;
  return [...content.towers.values()].find(({ role }) => role === 'base')?.id;
}

function poweredSites(controls: Controls): Cell[] {
  const { content, state, board } = controls;
  const { relays, feeds } = networkOf(content, state);
  const reached = relays
    .filter(({ cell }) => feeds.has(cell))
    .flatMap(({ cell, reach }) => cellsWithin(cell, Math.floor(reach)));
  const ore = nextDraftIsMiner(content, state) ? board.layout.veinAt.keys() : [];
  return [...new Set([...reached, ...ore])].filter((cell) => !siteRefusal(board, cell));
}

function placementMarks(controls: Controls, cell: Cell): Marks {
  const { content, state, board } = controls;
  const type = standIn(controls);
  if (siteRefusal(board, cell) || type === undefined) return { cursor: { cell, allowed: false } };
  const draft = newTower(cell, type);
  const { links } = buildNetwork(content, state, replaced(state.plan, [cell], [draft]));
  const route = board.routeWith(cell)?.cells;
  const isSameRoute = isSameList(route, board.route.cells);
  return {
    cursor: { cell, allowed: true },
    route: isSameRoute ? undefined : route,
    links: links.map(({ ends }) => ends).filter((ends) => ends.includes(cell)),
    range: { cell, radius: statsOf(content, draft).range },
  };
}

function cursorMarks(controls: Controls): Marks {
  const { content, state, cursor: cell, heldLink } = controls;
  if (cell === undefined) return {};
  if (heldLink) {
    const allowed = foresee(content, state, [relinkTo(content, state, heldLink, cell)]) !== undefined;
    return { cursor: { cell, allowed }, links: [[anchorOf(content, state, heldLink, cell), cell]] };
  }
  if (controls.isPlacing && !controls.unitAt(cell)) return placementMarks(controls, cell);
  const isWall = controls.board.towerAt.has(cell) && !controls.unitAt(cell);
  return { cursor: { cell, allowed: controls.tool !== 'remove-wall' || isWall } };
}

/** The towers that the held link could be dropped on. */
function socketsFor(controls: Controls): Cell[] | undefined {
  const { content, state, heldLink } = controls;
  if (!heldLink) return undefined;
  return state.plan.towers
    .map(({ cell }) => cell)
    .filter((cell) => controls.unitAt(cell) && !heldLink.ends.includes(cell))
    .filter((cell) => foresee(content, state, [relinkTo(content, state, heldLink, cell)]));
}

function computeMarks(controls: Controls): Marks {
  const { content, state, group, board } = controls;
  const shown = controls.unitAt(controls.cursor) ?? controls.unitAt(group[0]);
  return {
    group,
    selectedEnemy: controls.enemy,
    range: shown && { cell: shown.cell, radius: statsOf(content, shown).range },
    powered: controls.isPlacing ? poweredSites(controls) : undefined,
    craftable: state.plan.towers
      .filter((tower) => craftsWith(content, state, tower).length > 0)
      .map(({ cell }) => cell),
    sockets: socketsFor(controls),
    blocking: controls.debug ? [...board.blocking] : undefined,
    ...cursorMarks(controls),
  };
}

const known = new Memos<Marks>();

/** Previews search routes and wire nets, so they are worked out only when something that they show has changed. */
export function marksOf(controls: Controls): Marks {
  const { content, state, cursor, group, enemy, tool, heldLink, debug } = controls;
  const inputs = [networkOf(content, state), state.phase, cursor, group.join(), enemy, tool, heldLink, debug];
  return known.of(controls, inputs, () => computeMarks(controls));
}
