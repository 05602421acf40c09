import { expect, it } from 'vitest';
import { buildRelease } from '../content/build-release.ts';
import { POINTER_FILE } from '../content/release-format.ts';
import { Release } from '../content/release.ts';
import { checkShop, shop, table } from '../content/shop.fixture.ts';
import { loadContent } from './page-content.ts';

const rows = [
  { id: 'name', text: 'Renamed' },
  { id: 'hint', text: 'A new hint' },
];
const old = buildRelease(checkShop());
const current = buildRelease(
  checkShop({ 'shop/strings.json': table('strings', rows, 'rows', ' "language": "en",') }),
);

async function openOld(shownByCode, files = new Map([...old.files, ...current.files])) {
  const asked = [];
  const read = async (file) => {
    asked.push(file);
    return files.get(file) ?? Promise.reject(new Error('Not found'));
  };
  const { strings } = await loadContent(
    await Release.open(read, old.id),
    { ...shop, strings: shownByCode },
    'en',
  );
  return { texts: [strings.text('name'), strings.text('hint')], asked };
}

it('lends an old release the strings that it lacks, and leaves it its own', async () => {
  expect((await openOld(['hint'])).texts).toEqual(['The name', 'A new hint']);
});

it('asks for no other release when none is lacking', async () => {
  expect((await openOld(['name'])).asked).not.toContain(POINTER_FILE);
});

it('still opens when the current release cannot be had', async () => {
  const files = new Map([...old.files, [POINTER_FILE, current.files.get(POINTER_FILE)]]);
  expect((await openOld(['hint'], files)).texts).toEqual(['The name', 'hint']);
});
