import { describe, expect, it } from 'vitest';
import { schemasFor } from './check-folder.ts';
import { checkValue } from './document.ts';
import { ParsedText } from './parse.ts';
import { decodeFile } from './files.ts';
import { formatProblem } from './problem.ts';
import { checkShop, scene, shopFiles, shopPipeline, table } from './shop.fixture.ts';

const problems = (changes) => checkShop(changes).problems.map(formatProblem);
const loot = (...rows) => ({ 'shop/loot.json': table('loot', rows) });
const crate = (entry) => loot({ id: 'crate', entries: [entry] });
const cleanLoot = shopFiles().get('shop/loot.json');
const recipe = (id, from, to) => ({ id, inputs: [{ item: from }], output: { item: to } });

describe('sound content', () => {
  it('gets its defaults and loses its notes', () => {
    const { catalog } = checkShop().folders.get('shop');
    expect(catalog.rows('loot', 'loot').get('crate')).toEqual({
      id: 'crate',
      pick: 'one',
      rolls: 1,
      entries: [{ item: 'iron', weight: 3, chance: 1, count: 1 }],
    });
    expect(catalog.rows('material', 'materials').get('iron')).not.toHaveProperty('note');
  });

  it.each([
    ['a byte-order mark', `\uFEFF${String(cleanLoot)}`],
    ['CRLF', cleanLoot.replaceAll('\n', '\r\n')],
    ['comments and a trailing comma', cleanLoot.replace('}]}', '},]}, // rare\n /* more */')],
    ['another spelling of a number', cleanLoot.replace(':3', ':3.0e0')],
  ])('is the same with %s', (_form, text) => {
    const saved = decodeFile('shop/loot.json', new TextEncoder().encode(text));
    expect(checkShop({ 'shop/loot.json': saved }).folders.get('shop').catalog.hash).toBe(
      checkShop().folders.get('shop').catalog.hash,
    );
  });

  it('ignores what other programs leave in the folder', () => {
    expect(problems({ 'shop/.DS_Store': '', 'shop/._loot.json': '\0', 'README.md': 'hello' })).toEqual([]);
  });

  it('keeps the documents that an edit did not touch', () => {
    const pipeline = shopPipeline();
    const files = shopFiles();
    const before = pipeline.check(files).folders.get('shop').catalog;
    const after = pipeline
      .check(new Map(files).set('shop/loot.json', cleanLoot.replace(':3', ':4')))
      .folders.get('shop').catalog;
    expect(Object.keys(after.changesSince(before))).toEqual(['loot']);
    expect(after.hash).not.toBe(before.hash);
  });
});

describe('a fault is reported once, on its line, in a sentence', () => {
  it.each([
    [
      crate({ item: 'iron', weight: -1 }),
      'shop/loot.json:5: crate: entries[0].weight must be at least 0, not -1.',
    ],
    [
      crate({ item: 'iron', weight: '3' }),
      'shop/loot.json:5: crate: entries[0].weight must be a number, not "3".',
    ],
    [
      crate({ item: 'iron', wieght: 3 }),
      'shop/loot.json:5: crate: entries[0] has no field called "wieght". Did you mean "weight"?',
    ],
    [
      crate({ item: 'irn' }),
      'shop/loot.json:5: crate needs "irn", which is not a material. Did you mean "iron"?',
    ],
    [
      crate({ item: 'iron', weight: 0 }),
      'shop/loot.json:5: crate can pick nothing. Give an entry a weight above 0.',
    ],
    [
      crate({ table: 'crate' }),
      'shop/loot.json:5: crate rolls itself: crate → crate. Remove one of those entries.',
    ],
    [
      crate({ item: 'iron', count: 3, countMax: 2 }),
      'shop/loot.json:5: crate: countMax cannot be less than count.',
    ],
    [loot({ id: 'crate' }), 'shop/loot.json:5: crate needs "entries".'],
    [
      loot({ id: 'a', entries: [] }, { id: 'a', entries: [] }),
      'shop/loot.json:6: The id "a" is used twice. Give one another id.',
    ],
    [
      { 'shop/loot.json': cleanLoot.replace('"version": 1,', '"version": 1') },
      'shop/loot.json:4: A comma is missing before this.',
    ],
    [
      { 'shop/loot.json': cleanLoot.replace(':3', ':3,\n"weight":4') },
      'shop/loot.json:6: "weight" is given twice. Keep one.',
    ],
    [
      { 'shop/loot.json': cleanLoot.replace(':3', ':3,"__proto__":{}') },
      'shop/loot.json:5: "__proto__" cannot be a name.',
    ],
    [{ 'shop/loot.json': '' }, 'shop/loot.json:1: A value is missing here.'],
    [
      { 'shop/loot.json': new Uint8Array([0xff, 0xfe]) },
      'shop/loot.json:1: This file is not UTF-8 text. Save it again as UTF-8.',
    ],
    [
      { 'shop/loot.json': cleanLoot.replace('loot.schema', 'lot.schema') },
      'shop/loot.json:2: This game has no schema "lot". Did you mean "loot"?',
    ],
    [
      { 'shop/loot.json': cleanLoot.replace('": 1', '": 7') },
      'shop/loot.json:3: This is content format 7, and this Diorama reads up to format 1. Update Diorama to open it.',
    ],
    [{ 'shop/materials.json': '{' }, 'shop/materials.json:1: A closing } is missing.'],
    [
      { 'shop/loot.json': undefined },
      'shop/game.json:1: kinds.loot[0] needs "loot", which is not a document.',
    ],
    [
      { 'shop/game.json': undefined },
      'shop/game.json:1: game.json is missing. Create it with the schema "game".',
    ],
    [
      { 'shop/assets/cover.png': undefined },
      'shop/game.json:1: picture needs "assets/cover.png", which is not an asset.',
    ],
    [{ 'shpo/loot.json': cleanLoot }, 'shpo/loot.json:1: Content belongs in the folder "player" or "shop".'],
    [
      { 'shop/floor.json': scene([{ id: 'a', type: 'marker', parent: 'b' }]) },
      'shop/floor.json:5: There is no node "b". Did you mean "a"?',
    ],
    [
      { 'shop/floor.json': scene([{ id: 'a', type: 'marker', parent: 'a' }]) },
      'shop/floor.json:5: a is its own ancestor. Give it another parent.',
    ],
    [
      { 'shop/floor.json': scene([{ id: 'a', type: 'mash' }]) },
      expect.stringMatching(/^shop\/floor.json:5: a must have the type .*"mesh".*, not "mash"\.$/),
    ],
  ])('%#: %s', (changes, sentence) => {
    expect(problems(changes)).toEqual([sentence]);
    expect(checkShop(changes).folders.get('shop').catalog === undefined).toBe(!('shpo/loot.json' in changes));
  });

  it('with every other fault, in the same file and in others', () => {
    const { problems: found } = checkShop({
      ...loot({ id: 'a', entries: [{ item: 'gold' }] }, { id: 'b', rolls: 1.5, entries: [] }),
      'shop/levels.json': '{,',
      'shop/recipes.json': table('recipes', [
        recipe('smelt', 'iron', 'steel'),
        recipe('rust', 'steel', 'iron'),
        recipe('whittle', 'steel', 'wood'),
      ]),
    });
    expect(found.map(({ file, line, pointer }) => `${file}:${line} ${pointer}`)).toEqual([
      'shop/levels.json:1 ',
      'shop/loot.json:5 /rows/0/entries/0/item',
      'shop/loot.json:6 /rows/1/rolls',
      'shop/recipes.json:5 /rows/0/inputs',
      'shop/recipes.json:6 /rows/1/inputs',
    ]);
  });
});

describe('limits', () => {
  it('take nesting 64 deep, and refuse more before it can overflow the stack', () => {
    const nested = (depth) => problems({ 'shop/deep.json': '['.repeat(depth) + ']'.repeat(depth) }).join();
    expect(nested(64)).not.toContain('limit');
    expect([nested(65), nested(1e6)]).toEqual(
      Array(2).fill('shop/deep.json:1: This is past the limit on nesting, which is 64 deep.'),
    );
  });

  it('take 100,000 rows and no more', () => {
    const rows = (count) => ({
      'shop/more.json': table(
        'materials',
        Array.from({ length: count }, (_, id) => ({ id: `m${id}`, color: '#000000' })),
      ),
    });
    expect(problems(rows(100_000))).toEqual([]);
    expect(problems(rows(100_001))).toEqual(['shop/more.json:4: rows is past its limit of 100,000 entries.']);
  });

  it('refuse a flood of rows or of fields in one sentence', () => {
    const fields = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`k${index}`, 0]));
    expect(
      problems({
        'shop/a.json': table('materials', Array(200_001).fill(0)),
        'shop/b.json': table('materials', [fields]),
      }),
    ).toEqual([
      'shop/a.json:1: A list here is past its limit of 100,000 entries.',
      'shop/b.json:1: An object here is past its limit of 10,000 fields.',
    ]);
  });

  it('list no more faults of one document than fit in memory', () => {
    const repeats = new ParsedText(`{${'"a":1,'.repeat(100_010)}}`).findings;
    const { findings } = checkValue(
      JSON.parse(table('materials', Array(60_000).fill({}))),
      schemasFor(undefined),
    );
    expect([repeats.length, findings.length]).toEqual([100_000, 100_000]);
  });

  it('refuse a document over 20 MB and an asset over 50 MB', () => {
    expect(problems({ 'shop/loot.json': cleanLoot.padEnd(20_000_000) })).toEqual([]);
    expect(
      problems({
        'shop/loot.json': cleanLoot.padEnd(20_000_001),
        'shop/assets/cover.png': new Uint8Array(50_000_001),
      }),
    ).toEqual([
      'shop/assets/cover.png:1: This is larger than the limit for an asset, which is 50 MB.',
      'shop/loot.json:1: This is larger than the limit for a document, which is 20 MB.',
    ]);
  });

  it('refuse loot whose nested rolls would hang a tick', () => {
    const tier = (id, next) => ({ id, rolls: 100, entries: [next ? { table: next } : { item: 'iron' }] });
    expect(problems(loot(tier('a', 'b'), tier('b')))).toEqual([]);
    expect(problems(loot(tier('a', 'b'), tier('b', 'c'), tier('c')))).toEqual([
      expect.stringContaining('loot.json:5: a is past the limits for one roll'),
    ]);
  });
});
