import { describe, expect, it } from 'vitest';
import { GestureRecognizer } from './gestures.ts';
import type { Pinch } from './gestures.ts';

const at = (x: number, y = 0) => ({ x, y });
const press = (x: number, isTouch = true) => ({ at: at(x), button: 'left' as const, isTouch, shift: false });

function setUp() {
  const seen: string[] = [];
  const pinches: Pinch[] = [];
  const gestures = new GestureRecognizer({
    tap: (tap) => seen.push(`tap ${tap.at.x}`),
    dragStart: (start) => seen.push(`start ${start.at.x}`),
    drag: (_press, _at, moved) => seen.push(`by ${moved.x}`),
    dragEnd: (_press, end) => seen.push(`end ${end?.x}`),
    pinch: (pinch) => pinches.push(pinch),
  });
  return { gestures, seen, pinches };
}

describe('gestures', () => {
  it.each([
    ['a finger', true, ['tap 100']],
    ['a mouse', false, ['start 100', 'by 9', 'end 109']],
  ])('allow %s its own wobble', (_name, isTouch, expected) => {
    const { gestures, seen } = setUp();
    gestures.down(1, press(100, isTouch));
    gestures.move(1, at(104));
    gestures.move(1, at(109));
    gestures.up(1, at(109));
    expect(seen).toEqual(expected);
  });

  it('break a drag off for a second finger, and end a pinch with neither a tap nor a drag', () => {
    const { gestures, seen, pinches } = setUp();
    gestures.down(1, press(0));
    gestures.move(1, at(20));
    gestures.down(2, press(120));
    gestures.move(2, at(220));
    gestures.up(2, at(220));
    gestures.move(1, at(90));
    gestures.up(1, at(90));
    expect(seen).toEqual(['start 0', 'by 20', 'end undefined']);
    expect(pinches).toEqual([{ at: at(120), moved: at(50), factor: 2, radians: 0 }]);
  });

  it('turn only once two fingers have clearly twisted', () => {
    const { gestures, pinches } = setUp();
    gestures.down(1, press(0));
    gestures.down(2, press(100));
    for (const angle of [0.1, 0.3, 0.25]) gestures.move(2, at(100 * Math.cos(angle), 100 * Math.sin(angle)));
    expect(pinches.map(({ radians }) => radians)).toEqual([0, expect.closeTo(0.2), expect.closeTo(-0.05)]);
  });

  it('make nothing of a press that the browser takes away', () => {
    const { gestures, seen } = setUp();
    gestures.down(1, press(0));
    gestures.cancel(1);
    gestures.up(1, at(0));
    gestures.down(2, press(5));
    gestures.up(2, at(5));
    expect(seen).toEqual(['tap 5']);
  });
});
