import type { AnyGame } from '../../sim/game.ts';
import { botNames, optionsSchema } from '../../sim/setup.ts';
import { validate } from '../validate.ts';
import { oneOf, quote } from '../wording.ts';
import type { Check } from './check.ts';

/** Finds the targets that cannot be played, or that no figure could meet. */
export function targetCheck(game: AnyGame): Check {
  return (catalog, report) => {
    for (const [name, { rows }] of catalog.all('targets')) {
      const bots = botNames(game);
      const schema = optionsSchema(game);
      for (const [index, { id, bot, measure, min, max, seeds, options }] of rows.entries()) {
        const fault = (field: string, message: string): void =>
          report(name, { path: ['rows', index, field], message: `${id} ${message}` });
        const [firstSeed = 0, lastSeed = 0] = seeds.split('..').map(Number);
        if (!bots.includes(bot)) fault('bot', `needs ${quote(bot)}, which is not a bot. Use ${oneOf(bots)}.`);
        if (lastSeed < firstSeed) fault('seeds', `has seeds that run backwards.`);
        if ((min ?? -Infinity) > (max ?? Infinity)) fault('min', 'has a min above its max.');
        if (measure === 'winRate' && [min, max].some((end = 0) => end < 0 || end > 1))
          fault('measure', 'needs a win rate from 0 to 1, such as 0.3 for 30%.');
        for (const { message } of schema ? validate(schema, structuredClone(options ?? {}), 'The setup') : [])
          fault('options', `has a wrong option. ${message}`);
        if (min === undefined && max === undefined)
          report(name, {
            path: ['rows', index],
            severity: 'warning',
            message: `${id} has neither a min nor a max, so any figure meets it.`,
          });
      }
    }
  };
}
