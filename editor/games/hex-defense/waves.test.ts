import { expect, it } from 'vitest';
import { game } from '../../../runtime/games/hex-defense/game.ts';
import { smallCatalog, smallDocuments } from '../../../runtime/games/hex-defense/small-game.fixture.ts';
import { readings } from '../../charts/chart.ts';
import { waveCharts } from '../../waves/wave-charts.ts';
import { WaveEdits } from '../../waves/wave-edits.ts';
import { smallProject } from '../small-scene.fixture.ts';
import { hexWaves } from './wave-adapter.ts';

function open(...sizes) {
  const small = smallDocuments();
  small.waves.rows = sizes.map((length, wave) => ({
    id: `w${wave}`,
    groups: Array.from({ length }, (_, index) => ({ enemy: 'FOE', count: index + 1 })),
  }));
  const project = smallProject(game, small);
  const file = 'hex-defense/waves.json';
  return {
    project,
    edits: new WaveEdits(project, file),
    groups: (wave) => project.document(file).source.rows[wave].groups,
  };
}

it('charts health, count and the share of each armour', () => {
  const catalog = smallCatalog(({ enemies, waves }) => {
    enemies.rows.push({ ...enemies.rows[0], id: 'WARD', health: 500, physicalArmour: 2, magicArmour: 50 });
    waves.rows = [
      {
        id: '1',
        groups: [
          { enemy: 'FOE', count: 3 },
          { enemy: 'WARD', health: 2 },
        ],
      },
    ];
  });
  const charts = waveCharts(hexWaves, hexWaves.forecast(catalog, 'waves'));
  expect(charts.map((chart) => readings(chart)[0].cells)).toEqual([['4,000'], ['4'], ['75', '0', '25', '0']]);
});

it('moves a group to another wave and time as one step', () => {
  const { project, edits, groups } = open(2, 1);
  const before = project.files;
  expect(edits.move({ wave: 0, group: 1 }, 1, 2.5)).toEqual({ wave: 1, group: 1 });
  expect([groups(0).length, groups(1)[1]]).toEqual([1, { enemy: 'FOE', count: 2, delaySeconds: 2.5 }]);
  project.undo();
  expect(project.files).toEqual(before);
});

it('keeps a start within its range, and a group within the table', () => {
  const { edits, groups } = open(2);
  const spot = { wave: 0, group: 0 };
  edits.move(spot, 0, 999);
  edits.nudge(spot, 'count', -5);
  expect(edits.move(spot, -1)).toEqual(spot);
  expect(groups(0)[0]).toEqual({ enemy: 'FOE', count: 1, delaySeconds: 300 });
});

it('refuses to empty a wave or to overfill one', () => {
  const { project, edits } = open(1, 2, 12);
  expect(() => edits.move({ wave: 0, group: 0 }, 1)).toThrow('Wave 1 cannot be left without a group.');
  expect(() => edits.remove({ wave: 0, group: 0 })).toThrow('Wave 1 cannot be left without a group.');
  expect(() => edits.move({ wave: 1, group: 0 }, 2)).toThrow('Wave 3 is at its limit of 12 groups.');
  expect(project.history.labels).toEqual([]);
});
