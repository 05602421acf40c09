import { choose } from '../../../player/menus/menu-parts.ts';
import { hexOf, NEIGHBOURS, ORIGIN, rOf } from '../rules/grid.ts';
import { actionsOf } from './actions.ts';
import type { Controls } from './controls.ts';

/** These go on while their key is held. Any other would flicker, or answer a question that it has just raised. */
export const REPEATING_ACTIONS = /^(cursor-|zoom-|undo$)/;

/** Up and down lie between two neighbours. Leaning left and right by turns keeps the cursor in its column. */
const LEAN = 0.25;

/** Arrows go by the screen, so they stay true however the camera has been turned. */
function moveCursor(controls: Controls, x: number, y: number): void {
  const { cursor } = controls;
  const { heights } = controls.board.layout;
  if (cursor === undefined) {
    controls.cursor = heights.has(ORIGIN) ? ORIGIN : heights.keys().next().value;
    return;
  }
  const from = controls.screenPointOf({ cell: cursor });
  const lean = rOf(cursor) % 2 === 0 ? LEAN : -LEAN;
  const steps = NEIGHBOURS.flatMap((offset) => {
    const cell = cursor + offset;
    const to = heights.has(cell) ? controls.screenPointOf({ cell }) : undefined;
    if (!from || !to) return [];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = dx * x + dy * y;
    return along > 0 ? [{ cell, fit: (along + dx * lean * Math.abs(y)) / Math.hypot(dx, dy) }] : [];
  });
  controls.cursor = steps.toSorted((a, b) => b.fit - a.fit)[0]?.cell ?? cursor;
}

function clickCursor(controls: Controls, addToGroup: boolean): void {
  const cell = controls.cursor;
  if (cell === undefined) moveCursor(controls, 0, 0);
  else if (addToGroup) controls.toggleInGroup(cell);
  else controls.click({ cell }, addToGroup, controls.screenPointOf({ cell }));
}

function nextSpeed({ host: { clock }, look }: Controls): void {
  const faster = look.hud.speeds.filter((speed) => speed > clock.speed);
  clock.setSpeed(faster.length > 0 ? Math.min(...faster) : 1);
}

const HANDLERS: Record<string, (controls: Controls) => unknown> = {
  'cursor-left': (controls) => moveCursor(controls, -1, 0),
  'cursor-right': (controls) => moveCursor(controls, 1, 0),
  'cursor-up': (controls) => moveCursor(controls, 0, -1),
  'cursor-down': (controls) => moveCursor(controls, 0, 1),
  click: (controls) => clickCursor(controls, false),
  'add-to-group': (controls) => clickCursor(controls, true),
  'line-mode': (controls) => controls.useTool('line'),
  recipes: ({ book }) => (book.open = !book.open),
  numbers: ({ host, showsNumbers }) => choose(host.menu, { numbers: !showsNumbers }),
  'view-tools': (controls) => (controls.showsViewTools = !controls.showsViewTools),
  speed: nextSpeed,
  'zoom-in': ({ host }) => host.stage.camera.zoom(1),
  'zoom-out': ({ host }) => host.stage.camera.zoom(-1),
  'reset-view': ({ host }) => host.stage.camera.reset(),
  projection: ({ host }) => host.stage.camera.toggleProjection(),
  debug: (controls) => (controls.debug = !controls.debug),
  'god-mode': ({ host }) => host.send({ type: 'god-mode' }),
};

/** Runs a named action, and says whether it had anything to do. */
export function onKeyAction(controls: Controls, id: string): boolean {
  controls.forgetWhatIsGone();
  if (id === 'cancel') return controls.cancel();
  const preset = /^preset-(\d)$/.exec(id)?.[1];
  if (preset !== undefined) {
    if (!controls.debug || controls.cursor === undefined) return false;
    controls.host.send({ type: 'debug-place', hex: hexOf(controls.cursor), preset: Number(preset) - 1 });
    return true;
  }
  if (Object.hasOwn(HANDLERS, id)) {
    HANDLERS[id]?.(controls);
    return true;
  }
  const candidates = actionsOf(controls).filter((action) => action.id === id);
  const action = candidates.find(({ open }) => open) ?? candidates[0];
  action?.run();
  return action !== undefined;
}
