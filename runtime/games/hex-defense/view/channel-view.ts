import { Box3, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import { cellAt, stepsBetween } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { statsOf } from '../rules/tower-stats.ts';
import { drape } from './drape.ts';
import type { Relief } from './drape.ts';
import type { Sight } from './sight.ts';

const from = new Vector3();
const to = new Vector3();
const point = new Vector3();

/** Draws the walls, and gives the ground with them on it: channels run over walls, so a maze hides none. */
export function drawWalls(layer: Layer, { content, state, ground, drawing }: Sight): Relief {
  const boxes = new Map<Cell, Box3>();
  for (const tower of state.plan.towers) {
    const { role, scene } = statsOf(content, tower);
    if (role !== 'wall') continue;
    const wall = layer.place(scene, tower.cell).at(ground.top(tower.cell, point));
    boxes.set(tower.cell, drawing.measure(wall.turn(((tower.cell % 4) * Math.PI) / 2), new Box3()));
  }
  return (x, z) => {
    const box = boxes.get(cellAt(x, z));
    return box?.containsPoint(point.set(x, box.max.y, z)) ? box.max.y : ground.heightAt(x, z);
  };
}

/** A live channel glows in the colour of the vein that feeds it. */
export function drawChannels(layer: Layer, { network, board, ground, look }: Sight, relief: Relief): void {
  for (const { ends, live } of network.links) {
    ground.top(ends[0], from);
    ground.top(ends[1], to);
    const color = board.layout.veins[network.feeds.get(ends[1])?.vein ?? -1]?.color;
    if (!live || color === undefined) {
      drape(layer, look.field.deadChannel, relief, from, to);
      continue;
    }
    drape(layer, look.field.channel, relief, from, to, color);
    const steps = stepsBetween(...ends);
    for (let step = 1; step < steps; step++) {
      const rune = layer
        .place(look.field.rune)
        .between(from, to, step / steps)
        .face(to)
        .paint('light', color);
      rune.turn(rune.rotation.y).position.y = relief(rune.position.x, rune.position.z);
    }
  }
}
