import { afterEach, expect, it, vi } from 'vitest';
import { sampleProject } from '../project/sample-project.fixture.ts';
import { DraftStore } from './draft-store.ts';

/** A slow store: each write ends when the test lets it. */
const disk = vi.hoisted(() => ({ stored: undefined, writes: [] }));
vi.mock('idb-keyval', () => ({
  createStore: () => undefined,
  async update(_key, next) {
    await new Promise((resolve) => disk.writes.push(resolve));
    disk.stored = next(disk.stored);
  },
}));

afterEach(() => vi.useRealTimers());

it('calls a draft kept only once its last change is stored', async () => {
  vi.useFakeTimers();
  const project = sampleProject();
  const drafts = new DraftStore('site', project);
  drafts.follow();
  for (const value of ['#111111', '#222222']) {
    project.edit('Paint', [{ op: 'set', file: 'demo/gems.json', path: ['rows', 0, 'color'], value }]);
    await vi.runAllTimersAsync();
  }
  const endWrite = async () => {
    disk.writes.shift()();
    await vi.runAllTimersAsync();
    return { state: drafts.state.type, isWhole: JSON.stringify(disk.stored).includes('#222222') };
  };
  expect(await endWrite()).toEqual({ state: 'pending', isWhole: false });
  expect(await endWrite()).toEqual({ state: 'kept', isWhole: true });
});

it('words a write that fails with no error, and is kept again by the next that works', async () => {
  disk.stored = undefined;
  const drafts = new DraftStore('site', sampleProject());
  const write = async (outcome) => {
    const flushed = drafts.flush();
    await vi.waitUntil(() => disk.writes.length > 0);
    disk.writes.shift()(outcome());
    await flushed;
    return drafts.state;
  };
  expect(await write(() => Promise.reject(null))).toMatchObject({
    reason: expect.stringContaining('may be too large'),
  });
  expect(await write(() => undefined)).toEqual({ type: 'kept' });
});
