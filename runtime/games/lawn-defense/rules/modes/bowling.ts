// Wall-nut Bowling: the campaign's waves and mowers, with a conveyor of nuts in place of sun and cards.
import { rowOf } from '../../../../content/catalog.ts';
import type { Refusal } from '../../../../sim/game.ts';
import { createStream, pickWeighted } from '../../../../sim/random.ts';
import { countDown, isDue } from '../../../../sim/time.ts';
import type { Battle } from '../battle.ts';
import { middleOf } from '../field.ts';
import { refuse } from '../refusals.ts';
import { count } from '../state.ts';
import { alleyOf, bowlingRules, nutsOf } from './bowling-alley.ts';
import type { Mode } from './mode.ts';
import { rollNuts } from './rolling-nuts.ts';

function deliverNut(battle: Battle): void {
  const { belt, stream } = alleyOf(battle);
  const nut = pickWeighted(stream, bowlingRules(battle.content).rows);
  if (!nut) return;
  belt.push({ id: battle.state.nextId++, nut: nut.id });
  battle.emit({ type: 'nut-delivered', nut: nut.id });
}

/** Perks that shorten the plant's recharge shorten this by as much. */
function deliverySeconds(battle: Battle): number {
  const { conveyor, plant } = bowlingRules(battle.content);
  const usual = rowOf(battle.content.plants, plant).rechargeSeconds;
  return conveyor.seconds * (usual > 0 ? battle.plant(plant).rechargeSeconds / usual : 1);
}

export function isBeltFull(battle: Battle): boolean {
  return alleyOf(battle).belt.length >= bowlingRules(battle.content).conveyor.slots;
}

function runConveyor(battle: Battle): void {
  const alley = alleyOf(battle);
  if (isBeltFull(battle) || !isDue((alley.beltSeconds = countDown(alley.beltSeconds)))) return;
  alley.beltSeconds += deliverySeconds(battle);
  deliverNut(battle);
}

/** Why a nut cannot be set down on a cell. */
export function footFault({ content, laneCount }: Battle, lane: number, column: number): Refusal | undefined {
  if (lane >= laneCount) return refuse('off-lawn');
  return column < bowlingRules(content).columns ? undefined : refuse('over-the-line');
}

function bowl(battle: Battle, id: number, lane: number, column: number): Refusal | undefined {
  const alley = alleyOf(battle);
  const taken = alley.belt.find((each) => each.id === id);
  if (!taken) return refuse('no-nut');
  const refusal = footFault(battle, lane, column);
  if (refusal) return refusal;
  alley.belt = alley.belt.filter((each) => each !== taken);
  alley.rolling.push({
    ...taken,
    x: middleOf(column),
    y: middleOf(lane),
    veer: 0,
    struck: [],
    lastLane: null,
  });
  count(battle.state, 'bowled');
  battle.emit({ type: 'bowled', nut: taken.nut });
  return undefined;
}

export const bowling: Mode = {
  sunFalls: false,
  start(battle) {
    const { state, waves } = battle;
    const { conveyor, firstWaveSeconds } = bowlingRules(battle.content);
    const stream = createStream(state.seed, 'conveyor');
    state.mode = { type: 'bowling', belt: [], beltSeconds: deliverySeconds(battle), rolling: [], stream };
    state.cards = [];
    state.sun = 0;
    state.nextWaveSeconds = firstWaveSeconds + waves.extraSeconds;
    Object.assign(state.tally, { bowled: 0, bestCombo: 0 });
    for (let nuts = Math.min(conveyor.startsWith, conveyor.slots); nuts > 0; nuts--) deliverNut(battle);
  },
  commands: {
    bowl: (battle, { id, lane, column }) => bowl(battle, id, lane, column),
    choose: () => refuse('not-now'),
  },
  tick(battle) {
    runConveyor(battle);
    rollNuts(battle);
  },
  deletedUnit(content, state) {
    const { belt, rolling } = alleyOf({ state });
    return [...belt, ...rolling].find(({ nut }) => !nutsOf(content).has(nut))?.nut;
  },
};
