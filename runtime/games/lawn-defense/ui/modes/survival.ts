import { getOrAdd } from '../../../../content/memo.ts';
import { flagsHeld, toughness, wavesOfFlag } from '../../rules/modes/survival.ts';
import { CardBoard } from '../card-board.ts';
import type { Controls } from '../controls.ts';
import { waveTrack } from '../gauges.ts';
import { textOf } from '../host.ts';
import { breakDialog } from './break-dialog.ts';
import type { ModeInterface } from './mode-interface.ts';

/** By the waves in play, which are made anew for each flag and after each live edit. */
const boards = new WeakMap<object, CardBoard>();

function dialog({ host, battle }: Controls): unknown {
  const { content, state, waves } = battle;
  const board = getOrAdd(boards, waves, () => new CardBoard(host));
  const title = textOf(host, 'survival.held', { flag: flagsHeld(state) });
  const percent = Math.round((toughness(content, state) - 1) * 100);
  return breakDialog(
    title,
    board.render({
      title,
      line: textOf(host, percent > 0 ? 'survival.tougher' : 'survival.change', { percent }),
      backLabel: textOf(host, 'survival.leave'),
      back: host.menu.goHome,
      startLabel: textOf(host, 'survival.go-on'),
      start: (cards) => host.send({ type: 'choose', cards }),
    }),
  );
}

export const survival: ModeInterface = {
  gauge({ host, battle }) {
    const { content, state, waves } = battle;
    const held = flagsHeld(state);
    const from = waves.rows.length - wavesOfFlag(content, state.level, held).length;
    return waveTrack(host, textOf(host, 'survival.flag', { flag: held + 1 }), from);
  },
  banner({ host, battle: { state } }) {
    if (state.warned) return textOf(host, 'survival.coming', { flag: flagsHeld(state) + 1 });
    const isCheering = state.mode?.type === 'survival' && state.mode.breakAt !== null;
    return isCheering ? textOf(host, 'survival.held', { flag: flagsHeld(state) }) : undefined;
  },
  dialog,
};
