import { Vector3 } from 'three';
import type { Cell } from '../rules/grid.ts';
import { drape } from './drape.ts';
import type { Relief } from './drape.ts';
import type { EnemyView } from './enemy-view.ts';
import type { Marks } from './marks.ts';
import { drawDetour } from './route-view.ts';
import type { Sight } from './sight.ts';
import type { TowerView } from './tower-view.ts';

const RANGE_SIDES = 48;

const centre = new Vector3();
const from = new Vector3();
const to = new Vector3();

function markCell({ live, ground, idleSeconds }: Sight, scene: string, cell: Cell): void {
  live.place(scene).at(ground.top(cell, centre)).play('idle', idleSeconds);
}

function markCells(sight: Sight, scene: string, cells: readonly Cell[] | undefined): void {
  if (cells) for (const cell of cells) markCell(sight, scene, cell);
}

function drawRange({ live, look, ground }: Sight, cell: Cell, radius: number, relief: Relief): void {
  if (radius <= 0) return;
  ground.top(cell, centre);
  // Over the sea it stays level with the shore.
  const lifted: Relief = (x, z) => Math.max(relief(x, z), look.shoreHeight);
  for (let side = 0; side < RANGE_SIDES; side++) {
    from.setFromCylindricalCoords(radius, (side / RANGE_SIDES) * 2 * Math.PI, 0).add(centre);
    to.setFromCylindricalCoords(radius, ((side + 1) / RANGE_SIDES) * 2 * Math.PI, 0).add(centre);
    drape(live, look.marks.range, lifted, from, to);
  }
}

export function drawMarks(
  sight: Sight,
  marks: Marks,
  towers: TowerView,
  enemies: EnemyView,
  relief: Relief,
): void {
  const { live, look, ground, idleSeconds } = sight;
  const { cursor, range, group } = marks;
  markCells(sight, look.marks.powered, marks.powered);
  markCells(sight, look.marks.blocking, marks.blocking);
  markCells(sight, look.marks.craftable, marks.craftable);
  markCells(sight, look.marks.target, marks.sockets);
  markCells(sight, look.marks.selected, group);
  if (group?.[0] !== undefined && group.length > 1)
    towers.signpost(sight, look.marks.chosen, group[0]).orient(sight.facing);
  if (cursor) markCell(sight, cursor.allowed ? look.marks.cursor : look.marks.refused, cursor.cell);
  if (range) drawRange(sight, range.cell, range.radius, relief);
  if (marks.route) drawDetour(sight, marks.route);
  for (const [a, b] of marks.links ?? [])
    drape(live, look.marks.newLink, relief, ground.top(a, from), ground.top(b, to));
  const foot = marks.selectedEnemy === undefined ? undefined : enemies.foot(marks.selectedEnemy);
  if (foot) live.place(look.marks.target).at(foot).play('idle', idleSeconds);
}
