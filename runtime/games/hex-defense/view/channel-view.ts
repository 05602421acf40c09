import { Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import type { EnergyNetwork } from '../rules/energy-network.ts';
import { stepsBetween } from '../rules/grid.ts';
import type { Link } from '../rules/links.ts';
import { statsOf } from '../rules/tower-stats.ts';
import { drape } from './drape.ts';
import type { Relief } from './drape.ts';
import type { Sight } from './sight.ts';

const from = new Vector3();
const to = new Vector3();

/** A live channel glows in the colour of the vein that feeds it. */
function colorOf({ board, network }: Sight, ends: Link, live: boolean): string | undefined {
  const feed = live ? network.feeds.get(ends[1]) : undefined;
  return feed && board.layout.veins[feed.vein]?.color;
}

const summaries = new WeakMap<EnergyNetwork, string>();

/** All that walls, the route and channels follow from. The net is rebuilt by any edit; this seldom changes. */
export function summaryOfWorks(sight: Sight): string {
  const { content, state, network } = sight;
  let summary = summaries.get(network);
  if (summary === undefined) {
    const towers = state.plan.towers.map((tower) => {
      const { role, scene } = statsOf(content, tower);
      return [tower.cell, role, scene];
    });
    summary = JSON.stringify([
      towers,
      network.links.map(({ ends, live }) => [ends, colorOf(sight, ends, live)]),
    ]);
    summaries.set(network, summary);
  }
  return summary;
}

export function drawChannels(layer: Layer, sight: Sight, relief: Relief): void {
  const { network, ground, look } = sight;
  for (const { ends, live } of network.links) {
    ground.top(ends[0], from);
    ground.top(ends[1], to);
    const color = colorOf(sight, ends, live);
    if (color === undefined) {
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
