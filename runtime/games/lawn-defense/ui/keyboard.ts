import type { ScreenPoint } from '../../../stage/input/gestures.ts';
import type { LawnCell } from '../view/marks.ts';
import { middleOfCell } from './controls.ts';
import type { Controls, Tool } from './controls.ts';
import { toggleSpeed } from './toolbar.ts';

const WAYS = new Map<string, ScreenPoint>([
  ['cursor-left', { x: -1, y: 0 }],
  ['cursor-right', { x: 1, y: 0 }],
  ['cursor-up', { x: 0, y: -1 }],
  ['cursor-down', { x: 0, y: 1 }],
]);

/** The cursor appears where the mouse was, or by the house in the middle lane. */
function showCursor(controls: Controls): LawnCell {
  controls.cursor = controls.cell ?? { lane: Math.floor(controls.battle.laneCount / 2), column: 0 };
  controls.pointer = undefined;
  return controls.cursor;
}

/** Ways are those of the screen, whichever way up the lawn is shown. */
function moveCursor(controls: Controls, way: ScreenPoint): void {
  const from = showCursor(controls);
  const here = controls.sight.screenPointOf(middleOfCell(from));
  const agreement = (cell: LawnCell): number => {
    const { x, y } = controls.sight.screenPointOf(middleOfCell(cell));
    return ((x - here.x) * way.x + (y - here.y) * way.y) / Math.hypot(x - here.x, y - here.y);
  };
  const [next] = [...WAYS.values()]
    .map(({ x, y }) => ({ lane: from.lane + y, column: from.column + x }))
    .toSorted((a, b) => agreement(b) - agreement(a));
  if (next && controls.isOnLawn(next)) controls.cursor = next;
}

function toolFor({ battle, hand }: Controls, action: string): Tool | undefined {
  if (hand) {
    const piece = hand.pieces(battle).find((_, slot) => action === `card-${slot + 1}`);
    return piece === undefined ? undefined : { type: 'piece', piece };
  }
  if (action === 'shovel') return { type: 'shovel' };
  const card = battle.state.cards.find((_, slot) => action === `card-${slot + 1}`);
  return card && { type: 'card', plant: card.plant };
}

function deedFor(controls: Controls, action: string): (() => void) | undefined {
  const tool = toolFor(controls, action);
  if (tool)
    return () => {
      controls.toggle(tool);
      if (!controls.pointer) showCursor(controls);
    };
  if (action === 'use') return () => controls.use();
  if (action === 'speed') return () => toggleSpeed(controls.host);
  if (action === 'collect') return () => controls.collect(controls.battle.state.drops[0]);
  return action === 'cancel' && controls.tool ? () => controls.putDown() : undefined;
}

/** Says whether the action had anything to do. */
export function onKeyAction(controls: Controls, action: string, repeats: boolean): boolean {
  // A mode's dialog has the keys.
  if (controls.battle.mode.isWaiting?.(controls.battle)) return false;
  const way = WAYS.get(action);
  if (way) moveCursor(controls, way);
  const deed = deedFor(controls, action);
  if (!repeats) deed?.();
  return way !== undefined || deed !== undefined;
}
