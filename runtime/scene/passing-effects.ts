import type { Drawing } from './drawing.ts';
import type { Layer } from './layer.ts';
import { Placement } from './placement.ts';
import { Pool } from './pool.ts';

/** Past this, each new effect takes the place of the oldest. */
const MOST_EFFECTS = 160;
/** For a scene that has no such clip to give it a length. */
const DEFAULT_SECONDS = 0.2;

interface Screen {
  drawing: Drawing;
  live: Layer;
  seconds: number;
  reducedMotion: boolean;
}

/** Scenes that play one clip once and are then gone. Their node "flash" is hidden under reduced motion. */
export class PassingEffects {
  readonly #effects = new Pool(() => ({ pose: new Placement(), startSeconds: Infinity, delaySeconds: 0 }));
  #started = 0;

  constructor(readonly clip = 'play') {}

  /** The pose that is given to the result holds for as long as the effect lasts. */
  start(scene: string, seconds: number, delaySeconds = 0): Placement {
    const effect = this.#effects.at(this.#started++ % MOST_EFFECTS);
    effect.startSeconds = seconds;
    effect.delaySeconds = delaySeconds;
    return effect.pose.reset(scene);
  }

  draw({ drawing, live, seconds, reducedMotion }: Screen): void {
    for (let index = 0; index < Math.min(this.#started, MOST_EFFECTS); index++) {
      const effect = this.#effects.at(index);
      const { pose, startSeconds, delaySeconds } = effect;
      const age = seconds - startSeconds - delaySeconds;
      // An effect in the future is over, or belongs to a time that was rewound.
      if (
        seconds < startSeconds ||
        age >= (drawing.library?.model(pose.scene)?.clipSeconds(this.clip) || DEFAULT_SECONDS)
      )
        effect.startSeconds = Infinity;
      else if (age >= 0) {
        const placement = live.place(pose.scene).copy(pose).play(this.clip, age);
        if (reducedMotion) placement.show('flash', false);
      }
    }
  }
}
