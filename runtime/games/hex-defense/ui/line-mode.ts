import { clamp } from '../../../sim/portable-math.ts';
import type { Command } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import { networkOf } from '../rules/energy-network.ts';
import type { Point } from '../rules/events.ts';
import { hexOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Link } from '../rules/links.ts';
import type { HexState } from '../rules/state.ts';

/** A link that has been picked up. Its first end is the one that was nearer the pointer. */
export interface HeldLink {
  ends: Link;
}

const GRAB_PIXELS = 18;

/** Picks up the link nearest the pointer: any of the tower's on that hex, else one that passes close by. */
export function grabLink(
  content: HexContent,
  state: HexState,
  cell: Cell | undefined,
  at: Point | undefined,
  onScreen: (cell: Cell) => Point | undefined,
): HeldLink | undefined {
  const measured = networkOf(content, state).links.flatMap(({ ends }) => {
    const [a, b] = ends.map(onScreen);
    if (!a || !b || !at) return [];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const share = clamp(((at.x - a.x) * dx + (at.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const gap = Math.hypot(a.x + dx * share - at.x, a.y + dy * share - at.y);
    const held: Link = share <= 0.5 ? ends : [ends[1], ends[0]];
    return [{ ends: held, gap, touches: ends.some((end) => end === cell) }];
  });
  const [nearest] = measured
    .filter(({ gap, touches }) => touches || gap <= GRAB_PIXELS)
    .toSorted((a, b) => Number(b.touches) - Number(a.touches) || a.gap - b.gap);
  return nearest && { ends: nearest.ends };
}

/** The end that stays. An attacker's link that is dropped on a miner keeps its attacker, whichever end was held. */
export function anchorOf(content: HexContent, state: HexState, { ends }: HeldLink, to: Cell): Cell {
  const isMiner = (end: Cell): boolean => networkOf(content, state).relays.some(({ cell }) => cell === end);
  const attacker = ends.find((end) => !isMiner(end));
  if (attacker === undefined) return ends[1];
  return isMiner(to) ? attacker : (ends.find(isMiner) ?? ends[1]);
}

export function relinkTo(content: HexContent, state: HexState, held: HeldLink, to: Cell): Command {
  const anchor = anchorOf(content, state, held, to);
  const from = held.ends[0] === anchor ? held.ends[1] : held.ends[0];
  return { type: 'relink', anchor: hexOf(anchor), from: hexOf(from), to: hexOf(to) };
}
