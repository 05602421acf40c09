import { Run } from '../runtime/sim/run.ts';
import { TICK_SECONDS } from '../runtime/sim/time.ts';
import type { Row } from './row.ts';
import { shipped } from './shipped.ts';

/** Whole runs with `casual` on one core, from a cold start: map, thinking and the final hash included. */
export async function simulationSpeed(id: string, seeds: number, goal: number): Promise<Row> {
  const { game, catalog } = await shipped(id);
  let ticks = 0;
  const started = performance.now();
  for (let seed = 1; seed <= seeds; seed++) {
    const run = new Run(game, catalog, { seed: String(seed) });
    run.step(game.tickLimit, run.createBot('casual'));
    if (!run.outcome()) throw new Error(`${id} did not end on seed ${seed}.`);
    run.hash();
    ticks += run.tick;
  }
  const ours = (ticks * TICK_SECONDS) / ((performance.now() - started) / 1000);
  return {
    name: `sim-${id}`,
    ours,
    peer: 1,
    ratio: ours,
    unit: '× real time',
    peerName: 'real time',
    goal: `${goal} ×`,
    met: ours >= goal,
  };
}
