import type { Presentation } from '../../player/presentation.ts';
import type { Command } from './generated/types.ts';
import type { LawnContent } from './rules/content.ts';
import type { LawnEvent } from './rules/events.ts';
import type { LawnState } from './rules/state.ts';
import { BattleInterface } from './ui/battle-interface.ts';
import { cardChoiceScreen } from './ui/card-choice.ts';
import './ui/theme.css';
import { LawnView } from './view/lawn-view.ts';

export const presentation: Presentation<LawnContent, LawnState, Command, LawnEvent> = {
  start(host) {
    const view = new LawnView(host.stage);
    const { retry, goHome } = host.menu;
    const battle = new BattleInterface(host, view, { restart: retry, workshop: goHome, menu: goHome });
    return {
      present(frame) {
        view.reducedMotion = host.reducedMotion;
        view.scene = host.atHome ? 'choosing' : 'battle';
        view.present(host.run, battle.present(), frame);
      },
      onEvent: (event) => view.onEvent(event),
      onAction: (action, repeats) => battle.onAction(action, repeats),
      locate: (target) => battle.locate(target),
      screens: {
        home: (menu) => cardChoiceScreen(host, menu, () => menu.page?.leave()),
        pause: (menu) => battle.toolbar.pauseScreen(menu),
      },
    };
  },
};
