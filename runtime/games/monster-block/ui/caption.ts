import { multiplier } from '../rules/scoring.ts';
import type { MonsterHost } from './host.ts';
import { wholeSecondsLeft } from './hud.ts';
import { Pen } from './pen.ts';

/** The plate's height, as a share of the video's shorter side. */
const PLATE_SHARE = 0.1;
/** In heights of the plate. */
const PLATE_WIDTH = 6.4;

/** The time, the score and the multiplier, over a frame of the video. */
export function drawCaption({ run, strings }: MonsterHost, context: CanvasRenderingContext2D): void {
  const { state, content } = run;
  const { width, height } = context.canvas;
  const unit = Math.min(width, height) * PLATE_SHARE;
  const [left, top] = [(width - unit * PLATE_WIDTH) / 2, unit / 3];
  const [line, size, inset] = [top + unit / 2, unit / 2, unit * 0.4];
  const pen = new Pen(context);
  pen.plate('raised', [left, top, unit * PLATE_WIDTH, unit], unit / 2);
  pen.write(String(wholeSecondsLeft(state.secondsLeft)), left + inset, line, { size, ink: 'faint' });
  pen.write(strings.figure(state.score), width / 2, line, {
    size: unit * 0.68,
    ink: 'text',
    align: 'center',
  });
  pen.write(`×${multiplier(content.rules, state.combo)}`, width - left - inset, line, {
    size,
    ink: 'accent',
    align: 'right',
  });
}
