import type { Refusal } from '../../../sim/game.ts';
import { boardOf } from './board.ts';
import type { HexContent } from './content.ts';
import { networkOf } from './energy-network.ts';
import type { Cell } from './grid.ts';
import { canReach, Forest, joins } from './links.ts';
import { altered, revise } from './plan.ts';
import { refuse } from './refusals.ts';
import type { HexState, PinnedLink } from './state.ts';
import { isAttacker, roleOf, statsOf } from './tower-stats.ts';

export function toggle(content: HexContent, state: HexState, cell: Cell): Refusal | undefined {
  const tower = boardOf(content, state).towerAt.get(cell);
  if (!tower || roleOf(content, tower) === 'wall') return refuse('not-a-tower');
  revise(state, altered(state.plan, { ...tower, off: !tower.off }));
  return undefined;
}

/** Line mode: the link between `anchor` and `from` becomes one between `anchor` and `to`. */
export function relink(content: HexContent, state: HexState, pin: PinnedLink): Refusal | undefined {
  const { anchor, from, to } = pin;
  const { links, relays } = networkOf(content, state);
  const { towerAt } = boardOf(content, state);
  if (!links.some(({ ends }) => joins(ends, anchor, from))) return refuse('no-link');

  const miners = relays.filter(({ cell }) => cell === anchor || cell === to);
  const attacker = [anchor, to].find((cell) => {
    const tower = towerAt.get(cell);
    return tower && isAttacker(statsOf(content, tower));
  });
  if (to === anchor || to === from) return refuse('link-loop');
  if (miners.length + (attacker === undefined ? 0 : 1) < 2) return refuse('link-needs-miner');
  if (!miners.some((miner) => canReach(miner, miner.cell === anchor ? to : anchor)))
    return refuse('link-too-far');

  // An attacker has one link, so a new one takes the place of whichever it had.
  const isDropped = (ends: readonly [Cell, Cell]): boolean =>
    joins(ends, anchor, from) || ends.some((cell) => cell === attacker);
  const rest = new Forest();
  for (const { ends } of links) if (!isDropped(ends)) rest.link(...ends);
  if (rest.connects(anchor, to)) return refuse('link-loop');
  revise(state, { pins: [...state.plan.pins.filter((old) => !isDropped([old.anchor, old.to])), pin] });
  return undefined;
}
