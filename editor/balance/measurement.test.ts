import { expect, it } from 'vitest';
import { Catalog } from '../../runtime/content/catalog.ts';
import { followKnob } from './follow-knob.ts';
import { Measurement } from './measurement.ts';

const content = (...rows) => new Catalog('demo', { towers: { $schema: 'towers', version: 1, rows } });
const [bow, coil] = [
  { id: 'bow', damage: 1 },
  { id: 'coil', damage: 2 },
];

function held(measurement) {
  const work = { reporter: undefined, resolve: undefined, reject: undefined };
  const ended = measurement.start(content(bow), (reporter) => {
    work.reporter = reporter;
    return new Promise((resolve, reject) => Object.assign(work, { resolve, reject }));
  });
  return { ...work, ended };
}

it('keeps the result so far when cancelled, and hears no more', async () => {
  const measurement = new Measurement();
  const work = held(measurement);
  work.reporter.show('half');
  measurement.cancel();
  work.reporter.show('late');
  work.reject(work.reporter.signal.reason);
  await work.ended;
  expect(measurement).toMatchObject({ state: 'cancelled', result: 'half', fault: '' });
});

it('lets new work replace the old, whose end changes nothing', async () => {
  const measurement = new Measurement();
  const [first, second] = [held(measurement), held(measurement)];
  first.resolve();
  await first.ended;
  expect([first.reporter.signal.aborted, measurement.state]).toEqual([true, 'running']);
  second.reject(new Error('No such level.'));
  await second.ended;
  expect(measurement).toMatchObject({ state: 'failed', fault: 'No such level.' });
});

it('is outdated by an edit, and not by one that was undone', async () => {
  const measurement = new Measurement();
  await measurement.start(content(bow), async ({ show }) => show('all'));
  expect(measurement.outdatedBy(content({ ...bow, damage: 5 }))).toEqual(['towers']);
  expect(measurement.outdatedBy(content({ ...bow }))).toEqual([]);
});

it('follows a chosen number when rows move, and loses it with its row', () => {
  const chosen = { catalog: content(bow, coil), knob: { document: 'towers', path: ['rows', 0, 'damage'] } };
  expect(followKnob(chosen, content(coil, bow))).toEqual(['rows', 1, 'damage']);
  expect(followKnob(chosen, content(coil))).toBeUndefined();
});
