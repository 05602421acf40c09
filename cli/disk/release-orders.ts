import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { ReleaseOrder, SiteFolder } from '../../editor/home/disk-protocol.ts';
import { Refused } from '../../editor/project/refused.ts';
import { planRelease } from '../../editor/project/releases/plan.ts';
import { planRollback } from '../../editor/project/releases/rollback.ts';
import { ParsedText } from '../../runtime/content/parse.ts';
import type { ContentReport } from '../../runtime/content/pipeline.ts';
import { childOf } from '../../runtime/content/pointer.ts';
import { siteReader } from '../site/folder.ts';
import { publish } from '../site/publish.ts';

export function describeSite(site: string): SiteFolder {
  const nearby = relative('.', site);
  return {
    name: nearby === '' || nearby.startsWith('..') ? resolve(site) : nearby,
    isBuilt: existsSync(join(site, 'index.html')),
  };
}

export function readOrder(text: string): ReleaseOrder {
  const { value } = new ParsedText(text);
  const [id, from, game, backTo, note] = ['id', 'from', 'game', 'backTo', 'note'].map((key) => {
    const field = childOf(value, key);
    if (field === undefined || typeof field === 'string') return field;
    throw new Refused(`This order cannot be read: its ${key} is not text.`);
  });
  if (id === undefined) throw new Refused('This order cannot be read: it names no release.');
  return { id, from, game, backTo, note: note ?? '' };
}

/** The page sends no files, so nothing reaches the site that `diorama release` or `rollback` would not write. */
export async function carryOut(
  { id, from, game, backTo, note }: ReleaseOrder,
  site: string,
  checkContent: () => Promise<ContentReport>,
): Promise<void> {
  if (!describeSite(site).isBuilt) throw new Refused(`There is no site in ${site}. Build one first.`);
  const read = siteReader(site);
  const plan =
    backTo === undefined
      ? await planRelease(read, await checkContent(), { game })
      : await planRollback(read, backTo, game);
  if (plan.history.current !== from)
    throw new Refused('Another release reached the site first, so nothing was published. Look again.');
  if (!plan.refusal && plan.id !== id)
    throw new Refused('The content on disk has changed meanwhile, so nothing was published. Look again.');
  await publish(site, plan, note);
}
