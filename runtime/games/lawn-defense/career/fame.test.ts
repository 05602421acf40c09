import { expect, it } from 'vitest';
import { table } from '../../../content/small-content.fixture.ts';
import { game } from '../game.ts';
import { smallCatalog } from '../small-lawn.fixture.ts';
import { career } from './career.ts';
import { featsOf, placeTaken } from './fame.ts';

function hall(ranking = {}) {
  const card = { id: 'adventure', name: 'name', about: 'name', picture: 'model', sky: '#ffffff' };
  const content = game.load(
    smallCatalog((documents) => {
      documents.game.kinds.mode = ['modes'];
      documents.modes = table('lawn-defense/modes', [
        { ...card, figures: [{ metric: 'kills', name: 'name' }], ...ranking },
      ]);
    }),
  );
  let [profile, now] = [career.read({}), 0];
  /** Gives the place that the run took. */
  const enter = (score, more = {}) => {
    const before = profile;
    const outcome = { result: 'won', score, metrics: {}, ...more };
    const settled = career.settle(content, profile, { level: 'yard', seed: '', options: {} }, outcome, ++now);
    profile = career.read(JSON.parse(JSON.stringify(settled)));
    return placeTaken(before, profile, 'adventure');
  };
  return { enter, feats: () => featsOf(profile, 'adventure') };
}

it('keeps a run with its time and the figures of its mode', () => {
  const { enter, feats } = hall();
  enter(70, { metrics: { kills: 4, suns: 9 } });
  expect(feats()).toEqual([{ level: 'yard', won: true, score: 70, at: 1, figures: { kills: 4 } }]);
});

it('keeps the best ten, and gives a tie to the earlier run', () => {
  const { enter, feats } = hall();
  for (let score = 10; score <= 100; score += 10) enter(score);
  expect([enter(10), enter(90), enter(500)]).toEqual([undefined, 3, 1]);
  expect(feats().map(({ score }) => score)).toEqual([500, 100, 90, 90, 80, 70, 60, 50, 40, 30]);
});

it('leaves out a run that scored nothing or had help', () => {
  const { enter, feats } = hall();
  enter(0);
  enter(50, { unranked: true });
  expect(feats()).toEqual([]);
});

it('ranks by the mode’s own measure before the score', () => {
  const { enter } = hall({ rankedBy: 'flags' });
  const fall = (score, flags) => enter(score, { result: 'lost', metrics: { flags } });
  expect([fall(900, 2), fall(100, 3), fall(950, 2)]).toEqual([1, 1, 2]);
});

it('puts the fastest win first, and no quick loss ahead of a better one', () => {
  const { enter } = hall({ rankedBy: 'time', lowestWins: true });
  const end = (result, score, time) => enter(score, { result, metrics: { time } });
  const places = [end('lost', 900, 80), end('lost', 10, 5), end('won', 50, 300), end('won', 20, 200)];
  expect(places).toEqual([1, 2, 1, 1]);
});
