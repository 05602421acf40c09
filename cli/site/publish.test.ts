import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readHistory } from '../../editor/project/releases/history.ts';
import { games, mall, weights } from '../../editor/project/releases/mall.fixture.ts';
import { planRelease } from '../../editor/project/releases/plan.ts';
import { planRollback } from '../../editor/project/releases/rollback.ts';
import { Release } from '../../runtime/content/release.ts';
import { contentPath, disk, listSiteFiles, siteReader } from './folder.ts';
import { STALE_MILLISECONDS } from './lock.ts';
import { prune } from './prune.ts';
import { publish, recordRuntime, rollBack } from './publish.ts';

let root, site;
const plan = (...pair) => planRelease(siteReader(site), mall(...pair));
const release = async (...pair) => publish(site, await plan(...pair));
const served = () => weights(siteReader(site));
const history = () => readHistory(siteReader(site));

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'diorama-site-'));
  site = join(root, 'site');
  await recordRuntime(site, games);
  await release(1);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  rmSync(root, { recursive: true });
});

/** Copies of the site as a kill before each write or removal would leave it, and as the last one leaves it. */
async function killedAtEachStep(work) {
  const copies = [];
  const copy = () => {
    copies.push(join(root, `killed-${copies.length}`));
    cpSync(site, copies.at(-1), { recursive: true, filter: (path) => !path.endsWith('.lock') });
  };
  const { write, remove } = disk;
  vi.spyOn(disk, 'write').mockImplementation((path, bytes) => {
    copy();
    writeFileSync(
      join(dirname(path.replace(site, copies.at(-1))), '.0123456789ab.partial'),
      bytes.subarray(0, bytes.length / 2),
    );
    return write(path, bytes);
  });
  vi.spyOn(disk, 'remove').mockImplementation((path) => (copy(), remove(path)));
  await work();
  vi.restoreAllMocks();
  copy();
  return copies;
}

it.each([
  ['release', 5, [3, 2], () => release(3, 2)],
  ['rollback', 2, [1, 1], () => rollBack(site)],
  ['rollback of one game', 3, [1, 2], () => rollBack(site, { game: 'shop' })],
])(
  'a %s killed at any step leaves the old release or the new, and a true history',
  async (_, steps, after, work) => {
    await release(2, 2);
    const copies = await killedAtEachStep(work);
    expect(copies).toHaveLength(steps + 1);
    for (site of copies) {
      const isDone = site === copies.at(-1);
      expect(await served()).toEqual(isDone ? after : [2, 2]);
      const { current, entries } = await history();
      expect([entries[0].release, entries.length]).toEqual([current, isDone ? 3 : 2]);

      await release(9);
      expect((await history()).entries.slice(1)).toEqual(entries);
      expect((await listSiteFiles(site)).filter((file) => /\.partial$|\.lock/.test(file))).toEqual([]);
    }
  },
);

it('a prune killed at any step leaves every listed release whole', async () => {
  await release(2);
  await release(3);
  const copies = await killedAtEachStep(() => prune(site, 2));
  expect(copies.length).toBeGreaterThan(3);
  for (site of copies) {
    for (const entry of (await history()).entries) {
      const kept = await Release.open(siteReader(site), entry.release);
      await Promise.all(kept.paths.map((path) => kept.bytes(path)));
    }
    expect(await served()).toEqual([3, 1]);
  }
});

it('prunes all but the current release, however old, and no stranger’s file', async () => {
  const before = await listSiteFiles(site);
  const second = await plan(2);
  await publish(site, second);
  await rollBack(site);
  const forward = await planRollback(siteReader(site), second.id);
  writeFileSync(contentPath(site, 'files/notes.txt'), '');
  expect((await prune(site, 0)).releases).toEqual([second.id]);
  expect((await listSiteFiles(site)).toSorted()).toEqual([...before, 'files/notes.txt'].toSorted());
  await expect(publish(site, forward)).rejects.toThrow('is missing');
  expect(await served()).toEqual([1, 1]);
});

it('writes nothing for the same content, but mends a damaged file', async () => {
  expect((await release(1)).files).toEqual([]);
  const pack = (await Release.open(siteReader(site))).fileOf('shop/tables');
  writeFileSync(contentPath(site, pack), '');
  expect((await release(1)).files).toEqual([pack]);
});

it('lets one of two releases at once through, and tells the other', async () => {
  const plans = [await plan(2), await plan(1, 2)];
  const results = await Promise.allSettled(plans.map((each) => publish(site, each)));
  const winner = results.findIndex(({ status }) => status === 'fulfilled');
  expect(results[1 - winner].reason.message).toContain('Another release reached');
  expect(await history()).toMatchObject({ current: plans[winner].id, entries: { length: 2 } });
});

it('waits for a lock that another process holds, and takes it over once that is killed', async () => {
  const lock = JSON.stringify([contentPath(site), { lockfilePath: contentPath(site, '.lock') }]);
  const script = `require('proper-lockfile').lock(...${lock}).then(() => console.log('held')); setInterval(() => {}, 1000)`;
  const holder = spawn(process.execPath, ['-e', script]);
  await once(holder.stdout, 'data');
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(existsSync(contentPath(site, '.lock'))).toBe(true);

  const next = await plan(2);
  vi.useFakeTimers({ toFake: ['Date'], now: statSync(contentPath(site, '.lock')).mtimeMs });
  const publishing = publish(site, next);
  expect(await Promise.race([publishing, setTimeout(300, 'waiting')])).toBe('waiting');
  vi.setSystemTime(Date.now() + STALE_MILLISECONDS + 1000);
  await publishing;
  expect(await served()).toEqual([2, 1]);
});

it.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'it is on a read-only disk'],
  ['EACCES', 'permission to write there is denied'],
])('says why it cannot write (%s), and frees the lock', async (code, cause) => {
  vi.spyOn(disk, 'write').mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await expect(release(2)).rejects.toThrow(`${site} cannot be changed: ${cause}.`);
  expect(existsSync(contentPath(site, '.lock'))).toBe(false);
  expect(await served()).toEqual([1, 1]);
});
