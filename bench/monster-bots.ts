// How the bots fare in Monster Block with each character: node scripts/run.js bench/monster-bots.ts SEEDS [LEVEL]
import { parseSeeds } from '../editor/analysis/seeds/seed-list.ts';
import { medianOf, quantile } from '../editor/analysis/statistics.ts';
import type { Outcome } from '../runtime/sim/game.ts';
import { Run } from '../runtime/sim/run.ts';
import { sumOf } from '../runtime/sim/sums.ts';
import { shipped } from './shipped.ts';

const [seeds = '1..200', level] = process.argv.slice(2);
const { game, catalog } = await shipped('monster-block');

function play(bot: string, character: string, seed: string): Outcome {
  const run = new Run(game, catalog, { seed, level, options: { character } });
  run.step(game.tickLimit, run.createBot(bot));
  const outcome = run.outcome();
  if (!outcome) throw new Error(`The round on seed ${seed} did not end.`);
  return outcome;
}

function figures(bot: string, character: string): Record<string, string | number> {
  const outcomes = parseSeeds(seeds).map((seed) => play(bot, character, seed));
  const mean = (figure: (outcome: Outcome) => number): number =>
    Number((sumOf(outcomes, figure) / outcomes.length).toFixed(1));
  const scores = outcomes.map(({ score }) => score);
  return {
    bot,
    character,
    destroyed: mean(({ metrics }) => metrics.destroyed ?? 0),
    'reaches ×3, %': mean(({ metrics }) => ((metrics.bestMultiplier ?? 0) >= 3 ? 100 : 0)),
    'clears, %': mean(({ result }) => (result === 'won' ? 100 : 0)),
    'least score': quantile(scores, 0),
    median: medianOf(scores),
    most: quantile(scores, 1),
  };
}

const characters = [...catalog.rows('character', 'monster-block/characters').keys()];
console.table(['casual', 'expert'].flatMap((bot) => characters.map((character) => figures(bot, character))));
