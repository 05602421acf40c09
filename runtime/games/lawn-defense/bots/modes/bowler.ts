import { rowOf } from '../../../../content/catalog.ts';
import { nextFloat, nextInt } from '../../../../sim/random.ts';
import type { Stream } from '../../../../sim/random.ts';
import { reactionTicks } from '../../../../sim/reaction.ts';
import { sumOf } from '../../../../sim/sums.ts';
import type { Command, Nut } from '../../generated/types.ts';
import { battleOf } from '../../rules/battle.ts';
import type { Battle } from '../../rules/battle.ts';
import { healthLeft } from '../../rules/damage.ts';
import { COLUMNS, middleOf } from '../../rules/field.ts';
import { isFogged } from '../../rules/fog.ts';
import { alleyOf, bowlingRules, nutsOf } from '../../rules/modes/bowling-alley.ts';
import { isBeltFull } from '../../rules/modes/bowling.ts';
import type { Walker } from '../../rules/state.ts';
import { canBeHit } from '../../rules/targets.ts';
import type { ModeBot } from './mode-bot.ts';

const HANDS = {
  casual: { leastSeconds: 1.2, mostSeconds: 2.2 },
  expert: { leastSeconds: 0.5, mostSeconds: 0.9 },
};
/** How often `casual` bowls down a lane without a look. */
const CARELESS = 0.15;
/** `expert` lets zombies come this near, which leaves a nut room to ricochet, unless it has a good shot. */
const NEAR_X = 4.5;
const GOOD_SHOT = 2.5;

/** The nearest to the house first. */
function inSight(battle: Battle): Walker[] {
  return battle.state.zombies
    .filter((walker) => canBeHit(walker) && walker.x > 0 && !isFogged(battle, walker.lane, walker.x))
    .toSorted((a, b) => a.x - b.x);
}

/** The last column from which a nut still meets it. */
function columnFor({ content }: Battle, { x }: Walker): number {
  return Math.min(bowlingRules(content).columns - 1, Math.floor(x));
}

function casualBowl(battle: Battle, stream: Stream): Command | undefined {
  const [[nut], [nearest]] = [alleyOf(battle).belt, inSight(battle)];
  if (!nut || !nearest) return undefined;
  const lane = nextFloat(stream) < CARELESS ? nextInt(stream, 0, battle.laneCount - 1) : nearest.lane;
  return { type: 'bowl', id: nut.id, lane, column: columnFor(battle, nearest) };
}

/** How many zombies a ricochet would meet after this one, if it left this way. */
function chainFrom(battle: Battle, seen: Walker[], from: Walker, veer: number): number {
  const lane = from.lane + (from.lane + veer < 0 || from.lane + veer >= battle.laneCount ? -veer : veer);
  const next = seen.find((other) => other.lane === lane && other.x > from.x && other.x < from.x + 1.5);
  return next ? 1 + chainFrom(battle, seen, next, from.lane - lane) : 0;
}

/** In hits of a plain nut. A rare nut is worth keeping for a crowd. */
function worthOf(battle: Battle, seen: Walker[], nut: Nut, first: Walker): number {
  if (nut.onHit === 'ricochet')
    return 1 + (chainFrom(battle, seen, first, -1) + chainFrom(battle, seen, first, 1)) / 2;
  const isCaught = ({ lane, x }: Walker): boolean =>
    nut.onHit === 'plough'
      ? lane === first.lane
      : Math.abs(lane - first.lane) <= nut.blastCells && Math.abs(x - first.x) <= nut.blastCells;
  const plain = Math.min(...bowlingRules(battle.content).rows.map(({ damage }) => damage));
  const hitsFor = (walker: Walker): number =>
    Math.ceil(healthLeft(battle.zombie(walker.type), walker) / plain);
  return sumOf(seen.filter(isCaught), (walker) => hitsFor(walker)) - GOOD_SHOT;
}

function expertBowl(battle: Battle): Command | undefined {
  const { belt, rolling } = alleyOf(battle);
  const seen = inSight(battle);
  const isCovered = ({ lane, x }: Walker): boolean =>
    rolling.some((nut) => nut.veer === 0 && nut.y === middleOf(lane) && nut.x < x);
  const fronts = seen.filter(
    (walker) => seen.find(({ lane }) => lane === walker.lane) === walker && !isCovered(walker),
  );
  const [best] = fronts
    .flatMap((first) =>
      belt.map(({ id, nut }) => {
        const worth = worthOf(battle, seen, rowOf(nutsOf(battle.content), nut), first);
        const urgency = Math.max(0, NEAR_X - first.x) + (COLUMNS - first.x) / COLUMNS;
        return { id, first, worth, rank: worth + urgency };
      }),
    )
    .toSorted((a, b) => b.rank - a.rank);
  if (!best || (best.worth < GOOD_SHOT && best.first.x > NEAR_X && !isBeltFull(battle))) return undefined;
  return { type: 'bowl', id: best.id, lane: best.first.lane, column: columnFor(battle, best.first) };
}

/** `casual` bowls each nut as it comes, at whoever is nearest. `expert` waits for a combo. */
export const bowler: ModeBot = (skill, stream, usual) => {
  if (skill === 'idle') return usual();
  let actAt = 0;
  return {
    act(content, state, send) {
      if (state.tick < actAt) return;
      const battle = battleOf(content, state);
      const [drop] = state.drops;
      const bowl = skill === 'expert' ? expertBowl(battle) : casualBowl(battle, stream);
      if (bowl) send(bowl);
      else if (drop) send({ type: 'collect', x: drop.x, y: drop.y });
      actAt = state.tick + reactionTicks(stream, HANDS[skill]);
    },
  };
};
