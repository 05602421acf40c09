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

/** Whole runs with a bot on one core, from a cold start: map, thinking and the final hash included. */
export async function simulationSpeed(
  id: string,
  seeds: number,
  goal: number,
  levels: 'first' | 'all' = 'first',
  bot = 'casual',
): Promise<Row> {
  const { game, catalog } = await shipped(id);
  return speedRow(`sim-${id}`, goal, () => {
    let ticks = 0;
    for (const level of levelIds(catalog).slice(0, levels === 'first' ? 1 : undefined)) {
      for (let seed = 1; seed <= seeds; seed++) {
        const run = new Run(game, catalog, { seed: String(seed), level });
        run.step(game.tickLimit, run.createBot(bot));
        if (!run.outcome()) throw new Error(`${id} did not end on seed ${seed} of ${level}.`);
        run.hash();
        ticks += run.tick;
      }
    }
    return ticks;
  });
}

/** The slowest game's `expert`, thinking included, over all its levels. */
export async function expertSpeed(seedsByGame: Record<string, number>, goal: number): Promise<Row> {
  const rows: [string, Row][] = [];
  for (const [id, seeds] of Object.entries(seedsByGame))
    rows.push([id, await simulationSpeed(id, seeds, goal, 'all', 'expert')]);
  const [, slowest] = rows.reduce((a, b) => (b[1].ours < a[1].ours ? b : a));
  return {
    ...slowest,
    name: 'sim-expert',
    byGame: Object.fromEntries(rows.map(([id, { ours }]) => [id, ours])),
  };
}
