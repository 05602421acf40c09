import { expect, it } from 'vitest';
import { buildRelease } from '../build-release.ts';
import { formatProblem } from '../problem.ts';
import { Release } from '../release.ts';
import { checkShop, shop, table } from '../shop.fixture.ts';

const strings = (language, texts) =>
  table(
    'strings',
    Object.entries(texts).map(([id, text]) => ({ id, text })),
    'rows',
    ` "language": "${language}",`,
  );
const translated = (english, russian, more = {}) =>
  checkShop({ 'shop/strings.json': strings('en', english), 'shop/ru.json': strings('ru', russian), ...more });

it('names what a language lacks in one warning, however much it is', () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`s${index}`, 'Text']));
  expect(translated({ name: 'Shop', ...many }, { name: 'Лавка' }).problems).toMatchObject([
    {
      severity: 'warning',
      file: 'shop/ru.json',
      message: expect.stringMatching(/^Russian lacks 300 strings: "s0", "s1", .* and 288 more\.$/),
    },
  ]);
});

it('points at a stray id, and at a text with other placeholders, whatever their order', () => {
  const english = { name: '{who} has {count}', left: '{count} left' };
  const russian = { name: '{count} у {who}, {who}', left: 'Осталось: {cuont}', old: 'Старое' };
  expect(translated(english, russian).problems.map(formatProblem)).toEqual([
    expect.stringMatching(/ru.json:6: .*left has \{cuont\}, but in English it has \{count\}\.$/),
    expect.stringMatching(/ru.json:7: .*Russian has 1 string that English lacks: "old"/),
  ]);
});

it('judges the tables of one language together', () => {
  const more = { 'shop/ru-2.json': strings('ru', { buy: 'Купить' }) };
  expect(translated({ name: 'Shop', buy: 'Buy' }, { name: 'Лавка' }, more).problems).toEqual([]);
});

it('keeps no language from being released and loaded', async () => {
  const { files } = buildRelease(translated({ name: 'Shop', buy: 'Buy' }, { name: 'Лавка' }));
  const release = await Release.open(async (file) => files.get(file));
  const loaded = async (language) => (await release.catalog('shop', shop, language)).all('strings').length;
  expect([await loaded('ru'), await loaded('zh')]).toEqual([2, 1]);
});
