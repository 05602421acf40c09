import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { batchOf } from '../editor/analysis/batch.ts';
import { findKnob } from '../editor/analysis/balance/knob.ts';
import { estimateOf, measureLabel, measureText, WIN_RATE } from '../editor/analysis/balance/measures.ts';
import { parseSeeds } from '../editor/analysis/seeds/seed-list.ts';
import { usualRange } from '../editor/analysis/balance/sweep.ts';
import type { Experiment, SweepPoint } from '../editor/analysis/balance/sweep.ts';
import { documentFile } from '../runtime/content/files.ts';
import { toPointer } from '../runtime/content/pointer.ts';
import { columns } from './columns.ts';
import { openGame } from './command.ts';
import { trialCommand } from './trial-options.ts';
import type { TrialOptions } from './trial-options.ts';

export interface KnobOptions extends TrialOptions {
  measure: string;
  from?: number;
  to?: number;
}

export function numberOrPercent(text: string): number {
  const digits = text.replace(/%$/, '');
  if (digits.trim() === '' || !Number.isFinite(Number(digits)))
    throw new InvalidArgumentError('Give a number, such as 12.5 or 60%.');
  return Number(digits) / (digits === text ? 1 : 100);
}

/** A command that tries several values of one number. */
export function knobCommand(name: string, description: string, example: string): Command {
  return trialCommand(name, description, example)
    .argument('<number>', 'TABLE/ROW/FIELD, DOCUMENT/FIELD/FIELD or DOCUMENT#/JSON/POINTER')
    .option('--measure <name>', 'winRate, score, seconds, or one of the game’s metrics', WIN_RATE)
    .option('--from <number>', 'the lowest value (default: half the present one)', numberOrPercent)
    .option('--to <number>', 'the highest value (default: double the present one)', numberOrPercent);
}

export async function openExperiment(
  id: string,
  address: string,
  options: KnobOptions,
): Promise<Experiment & { from: number; to: number }> {
  const seeds = parseSeeds(options.seeds);
  const { game, catalog } = await openGame(id, options);
  const knob = findKnob(game, catalog, address);
  const { bot, level, options: setup } = batchOf(game, catalog, options);
  const usual = usualRange(knob);
  const { from = usual.from, to = usual.to } = options;
  return { game, catalog, seeds, knob, trial: { bot, level, options: setup }, from, to };
}

/** What was tried and what each value gave, as JSON and as a table. */
export function describePoints(
  { game, trial, knob }: Experiment,
  points: readonly SweepPoint[],
  measure: string,
): { json: object; table: string[] } {
  const rows = points.map(({ value, runs, failures }) => ({
    value,
    estimate: estimateOf(runs, measure),
    failures,
  }));
  const place = { file: documentFile(game.id, knob.document), pointer: toPointer(knob.path) };
  return {
    json: { game: game.id, ...trial, ...place, present: knob.value, measure, points: rows },
    table: columns([
      [knob.label, measureLabel(measure), '95% from', 'to', ''],
      ...rows.map(({ value, estimate }) => [
        String(value),
        ...[estimate.value, ...estimate.interval].map((figure) => measureText(measure, figure)),
        value === knob.value ? 'now' : '',
      ]),
    ]),
  };
}
