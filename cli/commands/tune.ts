import { tune } from '../../editor/analysis/balance/tune.ts';
import { answer } from '../command.ts';
import { EXIT } from '../failure.ts';
import { describePoints, knobCommand, numberOrPercent, openExperiment } from '../knob-options.ts';
import type { KnobOptions } from '../knob-options.ts';
import { reportFailures } from '../trial-options.ts';
import { withPool } from '../workers.ts';

export const tuneCommand = knobCommand(
  'tune',
  'Find the value of one number that meets a target, and confirm it on fresh seeds. It changes no file.',
  'tune monster-block rules/claw/intervalSeconds --bot casual --measure destroyed --target 12',
)
  .requiredOption('--target <number>', 'the mean to reach, or a win rate such as 60%', numberOrPercent)
  .action(async (id: string, address: string, options: KnobOptions & { target: number }) => {
    const { measure, target } = options;
    const experiment = await openExperiment(id, address, options);
    const { from, to } = experiment;
    const { points, failures, ...found } = await withPool(options.workers, 'runs', (pool, watch) =>
      tune(pool, experiment, { measure, target, from, to }, watch),
    );
    reportFailures(failures);
    const { json, table } = describePoints(experiment, points, measure);
    answer(options, { ...json, target, ...found }, [found.sentence, ...table]);
    if (found.verdict !== 'confirmed') process.exitCode = EXIT.badInput;
  });
