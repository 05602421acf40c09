import { nextFloat, pick } from '../../../../sim/random.ts';
import type { Stream } from '../../../../sim/random.ts';
import { reactionTicks } from '../../../../sim/reaction.ts';
import { sumOf } from '../../../../sim/sums.ts';
import { battleOf } from '../../rules/battle.ts';
import type { Battle } from '../../rules/battle.ts';
import { BITE_REACH, middleOf } from '../../rules/field.ts';
import { fullHealth } from '../../rules/kits.ts';
import type { PlantKit } from '../../rules/kits.ts';
import { bountyOn, brainsOf, iZombieRules, startRefusal, zombiesOnSale } from '../../rules/modes/i-zombie.ts';
import type { Planted } from '../../rules/state.ts';
import type { ModeBot, Skill } from './mode-bot.ts';

const THINKING = { leastSeconds: 1, mostSeconds: 2 };
/** A forecast counts on this share of a zombie's health. */
const CAUTION = 0.92;
/** In sun, to weigh against a price. */
const BRAIN_WORTH = 150;
/** How often `casual` goes by a hunch. */
const HUNCHES = 0.3;

interface Order {
  zombie: string;
  sun: number;
  lane: number;
}

function damagePerSecond({ does }: PlantKit, distance: number): number {
  const attack = does.fume ?? does.shoot ?? does.lob;
  if (!attack || distance > attack.range) return 0;
  return (attack.damage * (does.shoot?.count ?? 1)) / attack.intervalSeconds;
}

/** Walks one zombie down a lane in the mind. It gives the sun that it wins, and the worth of all that it destroys. */
function forecast(battle: Battle, { zombie, lane }: Order): { sun: number; worth: number } {
  const kit = battle.zombie(zombie);
  const standing = battle.state.plants
    .filter((plant) => plant.lane === lane && !battle.isAsleep(battle.plant(plant.type)))
    .toSorted((a, b) => b.column - a.column);
  const gain = { sun: 0, worth: 0 };
  let [x, health] = [middleOf(iZombieRules(battle.content).firstColumn), fullHealth(kit) * CAUTION];
  let vault = kit.does.vault;
  const survives = (seconds: number): boolean => {
    const fire = ({ type, column }: Planted): number =>
      damagePerSecond(battle.plant(type), x - middleOf(column));
    const pace = Math.min(1, ...standing.map(({ type }) => battle.plant(type).does.chill?.factor ?? 1));
    health -= (sumOf(standing, fire) * seconds) / pace;
    return health > 0;
  };
  survives(battle.rules.zombies.riseSeconds);
  for (let plant = standing[0]; plant; standing.shift(), plant = standing[0]) {
    const foe = battle.plant(plant.type);
    const cells = Math.max(0, x - middleOf(plant.column) - BITE_REACH);
    x -= cells;
    if (!survives((cells * kit.secondsPerCell) / (vault?.runFactor ?? 1))) return gain;
    if (vault) {
      if (!survives(vault.seconds)) return gain;
      [x, vault] = [x - 1, undefined];
      continue;
    }
    // A trap takes one zombie, and that opens the lane.
    if (foe.does.explode || (foe.does.swallow && !plant.chewing))
      return { ...gain, worth: gain.worth + BRAIN_WORTH / 2 };
    if (!survives((foe.health - plant.damage) / kit.bite)) return gain;
    gain.sun += bountyOn(battle, plant.type);
    gain.worth += bountyOn(battle, plant.type) || foe.cost / 4;
  }
  return { ...gain, worth: gain.worth + (brainsOf(battle)[lane] ? BRAIN_WORTH : 0) };
}

function bestOf(battle: Battle, orders: Order[]): Order | undefined {
  const weighed = orders.map((order) => ({ order, ...forecast(battle, order) }));
  const cheapest = Math.min(...zombiesOnSale(battle).map(({ sun }) => sun));
  // Better not to be left with too little for the next one.
  const rank = ({ order, sun, worth }: (typeof weighed)[number]): number =>
    (worth + sun) / order.sun - (battle.state.sun - order.sun + sun < cheapest ? 1 : 0);
  const [best] = weighed.toSorted((a, b) => rank(b) - rank(a));
  const isWorthIt = best && best.worth >= best.order.sun;
  // A poor buy waits until those on the lawn have brought in what they can.
  const hasIncome = battle.state.zombies.some(({ lane }) =>
    battle.state.plants.some((plant) => plant.lane === lane && bountyOn(battle, plant.type) > 0),
  );
  return hasIncome && !(isWorthIt && best.sun > 0) ? undefined : best?.order;
}

function nextOrder(battle: Battle, skill: Skill, stream: Stream): Order | undefined {
  const { state, content } = battle;
  const orders = [...brainsOf(battle).keys()]
    .flatMap((lane) => zombiesOnSale(battle).map((price) => ({ ...price, lane })))
    .filter(({ sun }) => sun <= state.sun)
    .filter(({ zombie, lane }) => !startRefusal(battle, zombie, lane, iZombieRules(content).firstColumn));
  if (skill === 'idle') return orders[0];
  const hasPrize = (lane: number): boolean =>
    brainsOf(battle)[lane] !== 0 ||
    state.plants.some((plant) => plant.lane === lane && bountyOn(battle, plant.type) > 0);
  const open = orders.filter(
    ({ lane }) => hasPrize(lane) && !state.zombies.some((walker) => walker.lane === lane),
  );
  const best = bestOf(battle, open);
  return best && skill === 'casual' && nextFloat(stream) < HUNCHES ? pick(stream, open) : best;
}

/** Nothing happens until a zombie is bought, so even `idle` spends its sun: on the first card, in the first lane. */
export const zombieMaster: ModeBot = (skill, stream) => {
  let actAt = 0;
  return {
    act(content, state, send) {
      if (state.tick < actAt) return;
      const order = nextOrder(battleOf(content, state), skill, stream);
      const column = iZombieRules(content).firstColumn;
      if (order) send({ type: 'send', zombie: order.zombie, lane: order.lane, column });
      actAt = state.tick + reactionTicks(stream, THINKING);
    },
  };
};
