import { isRecord } from '../../content/pointer.ts';
import type { Presentation } from '../../player/presentation.ts';
import type { Command } from './generated/types.ts';
import type { HexContent } from './rules/content.ts';
import type { HexEvent } from './rules/events.ts';
import { cellOf } from './rules/grid.ts';
import type { HexState } from './rules/state.ts';
import { Controls } from './ui/controls.ts';
import { homeScreen } from './ui/home.ts';
import { renderHud } from './ui/hud.ts';
import { onKeyAction, REPEATING_ACTIONS } from './ui/keyboard.ts';
import { marksOf } from './ui/marks.ts';
import { attachPointer } from './ui/pointer.ts';
import { pauseScreen, resultScreen } from './ui/result.ts';
import { TutorialGuide } from './ui/tutorial-guide.ts';
import { FieldView } from './view/field-view.ts';

export const presentation: Presentation<HexContent, HexState, Command, HexEvent> = {
  start(host) {
    const { run } = host;
    const field = new FieldView(host.stage);
    const controls = new Controls(host, (target) => field.screenPointOf(target));
    const guide = new TutorialGuide(controls);
    attachPointer(controls, ({ x, y }) => field.pick(x, y));
    return {
      present(frame) {
        controls.forgetWhatIsGone();
        field.reducedMotion = host.reducedMotion;
        // Only on an upright screen do the maps stand under the island.
        field.atHome = host.atHome && innerHeight > innerWidth;
        field.present(run.catalog, run.content, run.state, marksOf(controls), frame);
        if (host.atHome) return;
        renderHud(controls);
        guide.present();
      },
      onEvent(event) {
        field.onEvent(event);
        if (event.type === 'level-up') controls.levelUpTick = run.tick;
      },
      offersNumbers: true,
      onAction: (action, repeats) =>
        (repeats && !REPEATING_ACTIONS.test(action)) ||
        guide.onAction(action) ||
        onKeyAction(controls, action),
      /** A target is a hex, as `{ q, r }`. */
      locate: (hex) =>
        isRecord(hex)
          ? field.screenPointOf({ cell: cellOf({ q: Number(hex.q), r: Number(hex.r) }) })
          : undefined,
      screens: {
        home: (menu) => homeScreen(host, menu, () => guide.start()),
        pause: (menu) => pauseScreen(host, menu),
        result: (menu) => resultScreen(host, menu),
      },
    };
  },
};
