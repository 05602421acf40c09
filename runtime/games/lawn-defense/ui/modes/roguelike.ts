import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { getOrAdd } from '../../../../content/memo.ts';
import { climbOf, draftOf, floorOf } from '../../rules/modes/roguelike-drafts.ts';
import { CardBoard } from '../card-board.ts';
import type { Controls } from '../controls.ts';
import { waveTrack } from '../gauges.ts';
import { lookIn, textOf } from '../host.ts';
import { breakDialog } from './break-dialog.ts';
import { DraftBoard, floorLine, floorName, floorNumber } from './draft-board.ts';
import type { ModeInterface } from './mode-interface.ts';
import { relicBar } from './relics.ts';

/** By the plants' kits, which are made anew after each draft, floor and live edit. */
const boards = new WeakMap<object, DraftBoard | CardBoard>();

function dialog({ host, battle }: Controls): unknown {
  const board = getOrAdd(boards, battle.plantKits, () => {
    const draft = draftOf(battle);
    return draft ? new DraftBoard(host, draft) : new CardBoard(host);
  });
  const title = textOf(host, board instanceof DraftBoard ? `rogue.${board.draft.kind}` : 'choice.title');
  const inside =
    board instanceof DraftBoard
      ? board.render(title)
      : board.render({
          title,
          line: floorLine(host),
          backLabel: textOf(host, 'rogue.leave'),
          back: host.menu.goHome,
          startLabel: textOf(host, 'choice.start'),
          start: (cards) => host.send({ type: 'choose', cards }),
        });
  return keyed(board, breakDialog(title, inside));
}

/** A run that is continued in mid-floor has missed the event that chose its music. */
function recallMusic({ host, battle: { content, state } }: Controls): void {
  host.menu.session.parts.sound.hear({ type: 'floor-started', id: floorOf(content, state).id });
}

export const roguelike: ModeInterface = {
  skipsCardChoice: true,
  gauge({ host, battle: { state, waves } }) {
    const { wave } = state;
    const label =
      wave > 0 ? textOf(host, 'hud.wave', { wave, waves: waves.rows.length }) : textOf(host, 'hud.get-ready');
    return waveTrack(host, label, 0, floorNumber(host));
  },
  banner({ host, battle: { content, state } }) {
    const { stage } = climbOf(content, state);
    if (stage === 'cleared') return textOf(host, 'rogue.cleared');
    return state.wave === 0 && state.waveSeconds < lookIn(host).banners.titleSeconds && !state.warned
      ? floorName(host)
      : undefined;
  },
  parts: (controls) => [
    relicBar(controls.host),
    guard([controls, controls.host.clock.paused], () => recallMusic(controls)),
  ],
  dialog,
};
