import { Run } from '../runtime/sim/run.ts';
import { levelIds } from '../runtime/sim/setup.ts';
import { TICK_SECONDS } from '../runtime/sim/time.ts';
import type { Row } from './row.ts';
import { shipped } from './shipped.ts';

/** `play` says how many ticks it played. */
export function speedRow(name: string, goal: number, play: () => number): Row {
  const started = performance.now();
  const ours = (play() * TICK_SECONDS) / ((performance.now() - started) / 1000);
  return {
    name,
    ours,
    peer: 1,
    ratio: ours,
    unit: '× real time',
    peerName: 'real time',
    goal: `${goal} ×`,
    met: ours >= goal,
  };
}

/** Whole runs with `casual` on one core, from a cold start: map, thinking and the final hash included. */
export async function simulationSpeed(
  id: string,
  seeds: number,
  goal: number,
  levels: 'first' | 'all' = 'first',
): Promise<Row> {
  const { game, catalog } = await shipped(id);
  return speedRow(`sim-${id}`, goal, () => {
    let ticks = 0;
    for (const level of levelIds(catalog).slice(0, levels === 'first' ? 1 : undefined)) {
      for (let seed = 1; seed <= seeds; seed++) {
        const run = new Run(game, catalog, { seed: String(seed), level });
        run.step(game.tickLimit, run.createBot('casual'));
        if (!run.outcome()) throw new Error(`${id} did not end on seed ${seed} of ${level}.`);
        run.hash();
        ticks += run.tick;
      }
    }
    return ticks;
  });
}
