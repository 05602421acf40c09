import type { Bot } from '../../../sim/game.ts';
import type { Command } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import type { HexState } from '../rules/state.ts';

export type HexBot = Bot<HexContent, HexState, Command>;

/** Slow enough that a designer who is watching can follow. */
const TICKS_BETWEEN_MOVES = 10;

export function paced(
  nextMove: (content: HexContent, state: HexState) => Command[] | Command | undefined,
): HexBot {
  let wait = 0;
  return {
    act(content, state, send) {
      if (wait-- > 0) return;
      wait = TICKS_BETWEEN_MOVES - 1;
      for (const command of [nextMove(content, state) ?? []].flat()) send(command);
    },
  };
}
