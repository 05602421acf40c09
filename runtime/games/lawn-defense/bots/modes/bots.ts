import { rowOf } from '../../../../content/catalog.ts';
import type { Stream } from '../../../../sim/random.ts';
import type { LawnBot } from '../gardener.ts';
import { bowler } from './bowler.ts';
import type { ModeBot, Skill } from './mode-bot.ts';
import { survivor } from './survivor.ts';
import { roguelikeBot } from './roguelike.ts';
import { zombieMaster } from './zombie-master.ts';

const plain: ModeBot = (_skill, _stream, usual) => usual();

/** By a level's `mode`. */
const BOTS = new Map<string, ModeBot>([
  // A mode that is played as the campaign is needs no line.
  ['bowling', bowler],
  ['i-zombie', zombieMaster],
  ['survival', survivor],
  ['roguelike', roguelikeBot],
]);

/** A bot that learns the mode from the run that it is given. */
export function inEveryMode(skill: Skill, usual: (stream: Stream) => LawnBot): (stream: Stream) => LawnBot {
  return (stream) => {
    let bot: LawnBot | undefined;
    return {
      act(content, state, send) {
        bot ??= (BOTS.get(rowOf(content.levels, state.level).mode) ?? plain)(skill, stream, () =>
          usual(stream),
        );
        bot.act(content, state, send);
      },
    };
  };
}
