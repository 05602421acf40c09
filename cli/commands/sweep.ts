import { requireMeasure } from '../../editor/analysis/balance/measures.ts';
import { MOST_STEPS, sweep, sweepSentence, sweepValues } from '../../editor/analysis/balance/sweep.ts';
import { answer } from '../command.ts';
import { describePoints, knobCommand, openExperiment } from '../knob-options.ts';
import type { KnobOptions } from '../knob-options.ts';
import { reportFailures } from '../trial-options.ts';
import { wholeNumber, withPool } from '../workers.ts';

export const sweepCommand = knobCommand(
  'sweep',
  'Let a bot play with one number at each of several values.',
  'sweep hex-defense towers/TA/damage --from 10 --to 70 --bot casual --measure wave',
)
  .option('--steps <count>', 'how many values, with both ends', wholeNumber(2, MOST_STEPS), 7)
  .action(async (id: string, address: string, options: KnobOptions & { steps: number }) => {
    const { measure } = options;
    const experiment = await openExperiment(id, address, options);
    const values = sweepValues(experiment.knob, experiment.from, experiment.to, options.steps);
    const points = await withPool(options.workers, 'runs', (pool, watch) =>
      sweep(pool, experiment, values, watch),
    );
    reportFailures(points.flatMap(({ failures }) => failures));
    requireMeasure(
      points.flatMap(({ runs }) => runs),
      measure,
    );
    const sentence = sweepSentence(experiment, points, measure);
    const { json, table } = describePoints(experiment, points, measure);
    answer(options, { ...json, sentence }, [sentence, ...table]);
  });
