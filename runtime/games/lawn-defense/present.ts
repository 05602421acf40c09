import type { Presentation } from '../../player/presentation.ts';
import type { Command } from './generated/types.ts';
import type { LawnContent } from './rules/content.ts';
import type { LawnEvent } from './rules/events.ts';
import type { LawnState } from './rules/state.ts';
import './ui/theme.css';
import { LawnView } from './view/lawn-view.ts';

export const presentation: Presentation<LawnContent, LawnState, Command, LawnEvent> = {
  start(host) {
    const view = new LawnView(host.stage);
    return {
      present(frame) {
        view.reducedMotion = host.reducedMotion;
        view.present(host.run, { allowed: false, digging: false }, frame);
      },
      onEvent: (event) => view.onEvent(event),
    };
  },
};
