import { battleOf } from '../../rules/battle.ts';
import { chooseDeck } from '../deck.ts';
import type { ModeBot } from './mode-bot.ts';

/** Ends each break at once. Only the expert thinks about its cards. */
export const survivor: ModeBot = (skill, _stream, usual) => {
  const bot = usual();
  return {
    act(content, state, send) {
      const battle = battleOf(content, state);
      if (!battle.mode.isWaiting?.(battle)) return bot.act(content, state, send);
      const cards = skill === 'expert' ? chooseDeck(battle) : state.cards.map(({ plant }) => plant);
      send({ type: 'choose', cards });
    },
  };
};
