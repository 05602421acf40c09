import { best } from '../../../sim/best.ts';
import { nextFloat } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { Command } from '../generated/types.ts';
import { boardOf } from '../rules/board.ts';
import { draftsLeft } from '../rules/building.ts';
import type { HexContent } from '../rules/content.ts';
import { possibleCrafts } from '../rules/crafting.ts';
import { nextDraftIsMiner } from '../rules/drafts.ts';
import { networkOf } from '../rules/energy-network.ts';
import { hexOf } from '../rules/grid.ts';
import { draftsOf } from '../rules/plan.ts';
import type { HexState, Plan } from '../rules/state.ts';
import { damagePerSecond, roleOf, statsOf } from '../rules/tower-stats.ts';
import { keepActions, keepCommand } from './keep-actions.ts';
import { paced } from './paced.ts';
import type { HexBot } from './paced.ts';
import { attackerSite, exposure, minerSite } from './sites.ts';

/** It judges sites by eye: each looks up to this share better or worse than it is. */
const MISJUDGEMENT = 0.15;
/** Having the other inputs of a recipe makes a draft this much more attractive, for each of them. */
const RECIPE_PULL = 0.75;

function build(content: HexContent, state: HexState, stream: Stream): Command {
  if (draftsLeft(content, state) === 0) return { type: 'end-build' };
  const whim = (): number => 1 + (2 * nextFloat(stream) - 1) * MISJUDGEMENT;
  const cell = nextDraftIsMiner(content, state)
    ? minerSite(content, state)
    : attackerSite(content, state, whim);
  return cell === undefined ? { type: 'end-build' } : { type: 'place', hex: hexOf(cell) };
}

/** A miner is worth a keep when it is the first on ore, or when the veins in use have begun to run low. */
function needsMiner(content: HexContent, state: HexState): boolean {
  const { veins, veinAt } = boardOf(content, state).layout;
  const miners = state.plan.towers.filter((tower) => tower.draft === 0 && roleOf(content, tower) === 'miner');
  const tapped = new Set(miners.flatMap(({ cell }) => veinAt.get(cell) ?? []));
  return (
    tapped.size < veins.length &&
    [...tapped].every((vein) => (state.ore[vein] ?? 0) < content.rules.energy.poorOreBelow)
  );
}

function worth(
  content: HexContent,
  state: HexState,
  { type, level }: { type: string; level: number },
): number {
  const owned = new Set(state.plan.towers.filter((tower) => tower.draft === 0).map((tower) => tower.type));
  const progress = [...content.recipes.values()]
    .filter(({ inputs }) => !owned.has(type) && inputs.some(({ item }) => item === type))
    .map(({ inputs }) => inputs.filter(({ item }) => owned.has(item)).length);
  // Slows and auras deal little themselves, so no tower is rated below the middle of its level.
  const peers = [...content.towers.values()]
    .filter(({ role }) => role === 'base')
    .map(({ id }) => damagePerSecond(statsOf(content, { type: id, level })))
    .toSorted((a, b) => a - b);
  const strength = Math.max(
    damagePerSecond(statsOf(content, { type, level })),
    peers[peers.length >> 1] ?? 0,
  );
  return strength * (1 + RECIPE_PULL * Math.max(0, ...progress));
}

function select(content: HexContent, state: HexState): Command | undefined {
  const drafts = draftsOf(state);
  const miner = drafts.find((tower) => roleOf(content, tower) === 'miner');
  if (miner && needsMiner(content, state)) return { type: 'keep', hex: hexOf(miner.cell) };

  const attackers = drafts.filter((draft) => roleOf(content, draft) !== 'miner');
  const choice = best(keepActions(content, attackers), (action) => worth(content, state, action));
  return keepCommand(choice?.group ?? drafts.slice(0, 1));
}

function craft(content: HexContent, state: HexState): Command | undefined {
  const board = boardOf(content, state);
  const { feeds } = networkOf(content, state);
  const [first] = possibleCrafts(content, state);
  if (!first) return undefined;
  const { range } = statsOf(content, { type: first.recipe.output.item, level: 1 });
  const view = (cell: number): number => (feeds.has(cell) ? exposure(board, cell, range) : -1);
  return { type: 'craft', hexes: first.cells.toSorted((a, b) => view(b) - view(a)).map(hexOf) };
}

/** Powers its towers, merges twins and crafts when it can. It builds no maze and plans nothing. */
export function casual(stream: Stream): HexBot {
  let seen: { plan: Plan; content: HexContent } | undefined;
  return paced((content, state) => {
    if (state.phase === 'build') return build(content, state, stream);
    if (state.phase === 'select') return select(content, state);
    if (state.phase !== 'wave' || (seen?.plan === state.plan && seen.content === content)) return undefined;
    seen = { plan: state.plan, content };
    return craft(content, state);
  });
}
