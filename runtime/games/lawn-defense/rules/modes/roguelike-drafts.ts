// A Roguelike run's floors, and what it is offered before each.
import { createStream, shuffled } from '../../../../sim/random.ts';
import type { Floor, RoguelikeDocument } from '../../generated/types.ts';
import type { Battle } from '../battle.ts';
import type { LawnContent } from '../content.ts';
import { levelOf } from '../kits.ts';
import type { LawnState } from '../state.ts';
import type { Climb, DraftKind } from './climb.ts';

export interface Draft {
  kind: DraftKind;
  options: string[];
}

export const DRAFTS: readonly DraftKind[] = ['seed', 'relic'];

export function towerOf({ catalog }: LawnContent): RoguelikeDocument {
  return catalog.document(catalog.nameOf('roguelike'), 'lawn-defense/roguelike');
}

/** Before the run has started, this is how it will start. */
export function climbOf(content: LawnContent, { mode }: LawnState): Climb {
  if (mode?.type === 'roguelike') return mode;
  const seeds = [...towerOf(content).startingSeeds];
  return {
    type: 'roguelike',
    floor: 0,
    stage: 'preparing',
    owed: [...DRAFTS],
    seeds,
    relics: {},
    restSeconds: 0,
  };
}

/** An edit may have taken floors away. The top one then stands in. */
export function floorOf(content: LawnContent, state: LawnState): Floor {
  const { floor } = climbOf(content, state);
  return towerOf(content).rows.reduce((reached, row, index) => (index <= floor ? row : reached));
}

/** The tier that a seed has once it is drafted: one that is in the pouch already gains a star. */
export function tierDrafted(battle: Battle, plant: string): number {
  return battle.plant(plant).tier + Number(climbOf(battle.content, battle.state).seeds.includes(plant));
}

function candidates(battle: Battle, kind: DraftKind): string[] {
  const { content, state } = battle;
  const { relics } = climbOf(content, state);
  if (kind === 'relic')
    return [...content.relics.values()].flatMap(({ id, levels }) =>
      levelOf(relics, id) < levels.length ? id : [],
    );
  return [...new Set(towerOf(content).seeds)].filter((id) => {
    const kit = battle.plant(id);
    return !battle.isAsleep(kit) && tierDrafted(battle, id) <= kit.tiers.length + 1;
  });
}

/** The draft that waits for an answer. It has a stream of its own, so neither a reload nor the battle changes it. */
export function draftOf(battle: Battle): Draft | undefined {
  const { content, state } = battle;
  const { floor, owed, stage } = climbOf(content, state);
  if (stage !== 'preparing') return undefined;
  for (const kind of owed) {
    const stream = createStream(state.seed, 'draft', floor, kind);
    const options = shuffled(stream, candidates(battle, kind)).slice(0, towerOf(content).choices);
    if (options.length > 0) return { kind, options };
  }
  return undefined;
}
