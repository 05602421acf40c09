import type { LookDocument } from '../generated/types.ts';
import type { Moment } from './sight.ts';
import { drawSpray, isShown, secondsOf } from './sprays.ts';
import type { Source } from './sprays.ts';

export type EffectName = keyof LookDocument['effects'];

/** Past this, each new effect takes the place of the oldest. */
const MOST_EFFECTS = 96;
/** Once a frame has this many pieces, it draws no more debris. */
const MOST_PIECES = 320;

interface Playing {
  name: EffectName;
  source: Source;
  startSeconds: number;
  seed: number;
}

/** The passing effects. Each is read from the look as it plays, so an edit shows at once. */
export class EffectView {
  #playing: Playing[] = [];
  #started = 0;

  get isPlaying(): boolean {
    return this.#playing.length > 0;
  }

  forget(): void {
    this.#playing = [];
  }

  start(name: EffectName, source: Source, startSeconds: number): void {
    this.#playing.push({ name, source, startSeconds, seed: this.#started++ });
    if (this.#playing.length > MOST_EFFECTS) this.#playing.shift();
  }

  draw(moment: Moment): void {
    const { effects } = moment.look;
    this.#playing = this.#playing.filter(({ name, startSeconds }) =>
      effects[name].sprays.some((spray) => moment.seconds - startSeconds < secondsOf(spray)),
    );
    let pieces = 0;
    // The newest come first, so that it is old debris which the cap leaves out.
    for (const { name, source, startSeconds, seed } of this.#playing.toReversed()) {
      for (const [index, spray] of effects[name].sprays.entries()) {
        if (!isShown(moment, spray) || (spray.debris && pieces >= MOST_PIECES)) continue;
        pieces += drawSpray(
          moment,
          spray,
          source,
          seed * MOST_EFFECTS + index,
          moment.seconds - startSeconds,
        );
      }
    }
  }
}
