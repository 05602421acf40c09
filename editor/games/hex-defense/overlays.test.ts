import { expect, it, vi } from 'vitest';
import { cellAt } from '../../../runtime/games/hex-defense/rules/grid.ts';
import { cell } from '../../../runtime/games/hex-defense/small-game.fixture.ts';
import { INK } from './hex-sketch.ts';
import { reachOf } from './map-measures.ts';
import { smallMap } from './small-map.fixture.ts';

function sketched({ tools }, id) {
  const sketch = { line: vi.fn(), circle: vi.fn(), label: vi.fn() };
  tools
    .overlays()
    .find((overlay) => overlay.id === id)
    .draw(sketch);
  return sketch;
}

it('names each stop, in red once it cannot be reached', () => {
  const kit = smallMap();
  const tags = () =>
    sketched(kit, 'route').label.mock.calls.map(([, text, color]) => [text, color === INK.fault]);
  expect(tags()).toEqual([
    ['1', false],
    ['Exit', false],
  ]);
  kit.stroke('walls', [
    [0, -8],
    [0, 8],
  ]);
  expect(tags()).toEqual([
    ['1', true],
    ['Exit', false],
  ]);
});

it('marks the last gap in a wall', () => {
  const kit = smallMap();
  expect(sketched(kit, 'chokepoints').line).not.toHaveBeenCalled();
  kit.stroke('walls', [
    [0, -8],
    [0, 8],
  ]);
  kit.stroke('walls', [[0, 0]], true);
  const points = sketched(kit, 'chokepoints').line.mock.calls.flatMap(([line]) => line);
  expect(new Set(points.map(({ x, z }) => cellAt(x, z)))).toEqual(new Set([cell(0, 0)]));
});

it('shows what each vein can power, and a tower’s range from within that', () => {
  const kit = smallMap();
  const { board, layout } = kit.map();
  const south = reachOf(board, layout.veins[1]);
  expect([south.size, south.has(cell(-2, 4)), south.has(cell(-1, 4))]).toEqual([37, true, false]);
  const [, [{ x, z }, radius]] = sketched(kit, 'ranges').circle.mock.calls;
  expect([south.has(cellAt(x, z)), radius]).toEqual([true, 3]);
});
