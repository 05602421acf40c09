import { TICKS_PER_SECOND } from '../../runtime/sim/time.ts';

/** Across the whole timeline. Marks that share a slot are drawn as one. */
export const SLOTS = 400;

const KEY_SECONDS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

/** An SVG path of upright strokes. */
export function marksPath(ticks: readonly number[], endTick: number): string {
  const slots = new Set(ticks.map((tick) => Math.round((tick / Math.max(1, endTick)) * SLOTS)));
  return [...slots].map((slot) => `M${slot} 0v1`).join('');
}

/** Where a key goes: by a second or ten, with Shift by a tick, and with Ctrl to the next mark. */
export function tickAfterKey(
  { key, shiftKey, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey'>,
  tick: number,
  marks: readonly number[],
): number | undefined {
  const seconds = KEY_SECONDS[key];
  if (seconds === undefined) return undefined;
  if (!ctrlKey && !metaKey) return tick + (shiftKey ? Math.sign(seconds) : seconds * TICKS_PER_SECOND);
  const inOrder = marks.toSorted((a, b) => a - b);
  return (
    (seconds < 0 ? inOrder.findLast((mark) => mark < tick) : inOrder.find((mark) => mark > tick)) ?? tick
  );
}
