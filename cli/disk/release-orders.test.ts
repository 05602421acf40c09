import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { games, mall, weights } from '../../editor/project/releases/mall.fixture.ts';
import { planRelease } from '../../editor/project/releases/plan.ts';
import { siteReader } from '../site/folder.ts';
import { recordRuntime } from '../site/publish.ts';
import { carryOut } from './release-orders.ts';

it('publishes only the release that the designer saw, over the one that they saw', async () => {
  const site = await mkdtemp(join(tmpdir(), 'diorama-orders-'));
  onTestFinished(() => rm(site, { recursive: true }));
  await writeFile(join(site, 'index.html'), '');
  await recordRuntime(site, games);
  const orderFor = async (report, game?) => {
    const { id, history } = await planRelease(siteReader(site), report, { game });
    return { id, from: history.current, game, note: '' };
  };
  const send = (order, onDisk) => carryOut(order, site, async () => onDisk);
  await send(await orderFor(mall(1)), mall(1));

  const stale = await orderFor(mall(2));
  await expect(send(stale, mall(3))).rejects.toThrow(/content on disk has changed/);
  await expect(send(stale, mall(-1))).rejects.toThrow(/errors cannot be released/);
  await send(await orderFor(mall(4, 5), 'cafe'), mall(4, 5));
  await expect(send(stale, mall(2))).rejects.toThrow(/Another release reached the site first/);
  expect(await weights(siteReader(site))).toEqual([1, 5]);
});
