import type { Bot } from '../../../sim/game.ts';
import type { Stream } from '../../../sim/random.ts';
import { reactionTicks } from '../../../sim/reaction.ts';
import type { Reaction } from '../../../sim/reaction.ts';
import type { Command } from '../generated/types.ts';
import { battleOf } from '../rules/battle.ts';
import type { Battle } from '../rules/battle.ts';
import type { LawnContent } from '../rules/content.ts';
import type { LawnState } from '../rules/state.ts';
import { Glance } from './glance.ts';
import type { Move } from './glance.ts';

export type LawnBot = Bot<LawnContent, LawnState, Command>;

export interface Habits {
  /** How long a drop lies before it is noticed. */
  noticeSeconds: number;
  /** To tap a drop. */
  tap: Reaction;
  /** To take a card and set it down. */
  planting: Reaction;
  /** Left out, it keeps the suggested cards. */
  chooseCards?(battle: Battle): string[];
  /** A move that it cannot yet pay for is saved up for. */
  nextMove(glance: Glance): Move | undefined;
}

/** Plays with one hand, which plants and gathers by turns. */
export function gardener(stream: Stream, habits: Habits): LawnBot {
  let actAt = 0;
  let plantings: Command[] = [];
  let gathered = false;

  function nextCommand(battle: Battle): Command | undefined {
    if (plantings.length > 0) return plantings.shift();
    const noticed = battle.state.drops.filter(
      ({ droppedAt }) => battle.secondsSince(droppedAt) >= habits.noticeSeconds,
    );
    const drop = noticed.find(({ item }) => item === null) ?? noticed[0];
    gathered = drop !== undefined && !gathered;
    if (!gathered) {
      const glance = new Glance(battle);
      const move = habits.nextMove(glance);
      plantings = move ? glance.commands(move) : [];
    }
    return plantings.shift() ?? (drop && { type: 'collect', x: drop.x, y: drop.y });
  }

  return {
    act(content, state, send) {
      if (state.tick < actAt) return;
      const battle = battleOf(content, state);
      if (state.tick === 0 && habits.chooseCards) send({ type: 'choose', cards: habits.chooseCards(battle) });
      const command = nextCommand(battle);
      if (command) send(command);
      actAt = state.tick + reactionTicks(stream, command?.type === 'collect' ? habits.tap : habits.planting);
    },
  };
}
