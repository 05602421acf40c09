import type { Presentation } from '../../player/presentation.ts';
import type { Command } from './generated/types.ts';
import type { MonsterContent } from './rules/content.ts';
import type { MonsterEvent } from './rules/events.ts';
import type { MonsterState } from './rules/state.ts';
import { drawCaption } from './ui/caption.ts';
import { Controls } from './ui/controls.ts';
import { pauseScreen, resultScreen } from './ui/dialogs.ts';
import './ui/dialogs.css';
import { freeArea, homeScreen } from './ui/home.ts';
import './ui/home.css';
import { createHud } from './ui/hud.ts';
import './ui/hud.css';
import './ui/look.css';
import { CityView } from './view/city-view.ts';
import { sponsorOf } from './view/dressed-city.ts';

export const presentation: Presentation<MonsterContent, MonsterState, Command, MonsterEvent> = {
  start(host) {
    const { run } = host;
    const city = new CityView(host.stage);
    const controls = new Controls(host);
    const updateHud = createHud(host, controls);
    return {
      present({ alpha, seconds }) {
        const { catalog, content, state, setup } = run;
        const { atHome, reducedMotion } = host;
        city.present({
          catalog,
          content,
          state,
          setup,
          alpha,
          seconds,
          reducedMotion,
          screen: atHome ? 'home' : 'round',
          sponsor: sponsorOf(catalog),
          freeArea: atHome ? freeArea(host) : undefined,
        });
        updateHud();
      },
      onEvent: (event) => city.onEvent(event),
      onAction: (action, repeats) => controls.press(action, repeats),
      onInput: () => controls.follow(),
      onTakeOver: () => controls.takeOver(),
      screens: {
        home: (menu) => homeScreen(host, menu),
        pause: (menu) => pauseScreen(host, menu),
        result: (menu) => resultScreen(host, menu),
      },
      caption: (context) => drawCaption(host, context),
    };
  },
};
