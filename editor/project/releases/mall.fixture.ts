// Two small games, and a site that is a map in memory.
import { canonicalBytes } from '../../../runtime/content/hash.ts';
import { Pipeline } from '../../../runtime/content/pipeline.ts';
import { RUNTIME_FILE } from '../../../runtime/content/release-format.ts';
import { MissingFile, Release } from '../../../runtime/content/release.ts';
import { shop, shopFiles, table } from '../../../runtime/content/shop.fixture.ts';
import { readHistory } from './history.ts';
import { filesOf, planRelease } from './plan.ts';
import { planRollback } from './rollback.ts';
import { describeRuntime } from './runtime-record.ts';

export const games = new Map(['shop', 'cafe'].map((id) => [id, { ...shop, id }]));

const loot = (weight) => table('loot', [{ id: 'crate', entries: [{ item: 'iron', weight }] }]);

/** Each game has one number to tune. */
export function mall(shopWeight = 1, cafeWeight = 1, changes = {}) {
  const files = shopFiles({ 'shop/loot.json': loot(shopWeight) });
  for (const [file, data] of shopFiles({ 'shop/loot.json': loot(cafeWeight) }))
    files.set(file.replace(/^shop/, 'cafe'), data);
  return new Pipeline(games).check(new Map([...files, ...Object.entries(changes)]));
}

/** The two numbers as a player gets them. It fails unless every file of the release is whole. */
export async function weights(read) {
  const release = await Release.open(read);
  await Promise.all(release.paths.map((path) => release.bytes(path)));
  const catalogs = await Promise.all([...games].map(([id, game]) => release.catalog(id, game)));
  return catalogs.map((catalog) => catalog.rows('loot', 'loot').get('crate').entries[0].weight);
}

/** `age` edits the record of its runtime, to stand for other code. */
export function memorySite(age = (_runtime) => {}) {
  const runtime = JSON.parse(JSON.stringify(describeRuntime(games)));
  age(runtime);
  const files = new Map([[RUNTIME_FILE, canonicalBytes(runtime)]]);
  const read = async (file) => files.get(file) ?? Promise.reject(new MissingFile(`${file} is missing.`));
  const deliver = (plan, note = '') => {
    for (const [file, bytes] of filesOf(plan, note, new Date(0))) files.set(file, bytes);
    return plan;
  };
  return {
    files,
    read,
    plan: (report, options?) => planRelease(read, report, options),
    release: async (report, options?) => deliver(await planRelease(read, report, options), options?.note),
    rollBack: async (id?, game?) => deliver(await planRollback(read, id, game)),
    history: () => readHistory(read),
    weights: () => weights(read),
  };
}
