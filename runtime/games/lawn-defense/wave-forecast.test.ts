import { expect, it } from 'vitest';
import { game } from './game.ts';
import { smallCatalog, staged } from './small-lawn.fixture.ts';
import { forecastWave } from './wave-forecast.ts';

// A walker costs 1 point and has 200 health, and a helmet costs 3 and has 300.
function withWave(wave, pool) {
  const catalog = smallCatalog(({ waves, rules }) => {
    Object.assign(waves, {
      pool,
      rows: [
        { id: '1', ...wave },
        { id: '2', points: 1 },
      ],
    });
    rules.waves.firstSeconds = 1;
  });
  return { catalog, ...forecastWave(game.load(catalog), catalog.find('waves'), 0) };
}

it('works out a budget of four points as by hand', () => {
  // Helmet and walker 1/2, walker and helmet 1/4, four walkers 1/4.
  const { drawn, health } = withWave({ points: 4 }, [{ zombie: 'walker' }, { zombie: 'helmet' }]);
  expect(Object.fromEntries(drawn)).toEqual({ walker: 1.75, helmet: 0.75 });
  expect(health).toEqual({ least: 500, mean: 575, most: 800 });
});

it('counts groups and the flag, and no entry that is weightless or still to open', () => {
  const pool = [{ zombie: 'walker' }, { zombie: 'reader', weight: 0 }, { zombie: 'helmet', fromWave: 2 }];
  const { leader, health } = withWave(
    { flag: true, points: 3, groups: [{ zombie: 'helmet', count: 2 }] },
    pool,
  );
  expect([leader, health]).toEqual(['leader', { least: 1400, mean: 1400, most: 1400 }]);
});

it('agrees with what the rules send', () => {
  const pool = [{ zombie: 'walker', weight: 3 }, { zombie: 'helmet', weight: 2 }, { zombie: 'reader' }];
  const { catalog, health } = withWave({ flag: true, points: 7 }, pool);
  const sent = Array.from({ length: 400 }, (_, seed) => {
    const { state, seconds } = staged(catalog, { seed: String(seed) });
    seconds(1.1);
    return state.waveHealth;
  });
  expect(Math.min(...sent)).toBe(health.least);
  expect(Math.max(...sent)).toBeLessThanOrEqual(health.most);
  expect(sent.reduce((a, b) => a + b) / sent.length / health.mean).toBeCloseTo(1, 1);
});
