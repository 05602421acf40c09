import type { Presentation } from '../../player/presentation.ts';
import type { Command } from './generated/types.ts';
import type { LawnContent } from './rules/content.ts';
import type { LawnEvent } from './rules/events.ts';
import type { LawnState } from './rules/state.ts';
import { AchievementWatch } from './ui/achievement-watch.ts';
import { BattleInterface } from './ui/battle-interface.ts';
import { CheatKeys } from './ui/cheat-keys.ts';
import { menusFor } from './ui/menus/menus.ts';
import { chosenSkin } from './ui/skins/choice.ts';
import './ui/theme.css';
import './ui/skins/trims.css';
import { LawnView } from './view/lawn-view.ts';

export const presentation: Presentation<LawnContent, LawnState, Command, LawnEvent> = {
  start(host) {
    const view = new LawnView(host.stage);
    const achievements = new AchievementWatch(host);
    const menus = menusFor(host);
    const cheats = new CheatKeys(host);
    const battle = new BattleInterface(host, view, {
      restart: host.menu.retry,
      workshop: menus.openWorkshop,
      menu: host.menu.goHome,
    });
    return {
      present(frame) {
        achievements.keepUp();
        view.reducedMotion = host.reducedMotion;
        view.scene = menus.scene;
        view.cheats = cheats.active;
        view.present(host.run, battle.present(), frame);
      },
      onEvent: (event) => view.onEvent(event),
      onAction: (action, repeats) => battle.onAction(action, repeats),
      locate: (target) => battle.locate(target),
      skin: () => chosenSkin(host),
      screens: {
        home: menus.home,
        pause: menus.over((menu) => battle.toolbar.pauseScreen(menu)),
        result: menus.result,
      },
    };
  },
};
