import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { draftOf } from '../draft.ts';
import { mergeText } from './merge-text.ts';
import { rebase } from './merge.ts';
import { editAtRandom, scripts } from '../random-edits.fixture.ts';
import { sampleProject, textOf } from '../sample-project.fixture.ts';

const BASE = `{
  "rows": [
    // The common one.
    { "id": "ruby", "cost": 1, "size": [1, 1, 1] },
    { "id": "jade", "cost": 2, "drops": [{ "item": "a", "weight": 1 }, { "item": "b" }] } // rare
  ]
}
`;
const RUBY = /\n.*common.*\n.*ruby.*/;

const edited = (changes, text = BASE) => changes.reduce((each, [from, to]) => each.replace(from, to), text);
const never = (clash) => expect.unreachable(JSON.stringify(clash.path));
const valueOf = (text) => new ParsedText(text).value;

describe('changes to different things are merged without a question', () => {
  it.each([
    ['two fields on one line', [['"cost": 1', '"cost": 1.50']], [['[1, 1, 1]', '[2,2,2]']]],
    ['a field and a new field', [['"cost": 1', '"cost": 5']], [['"ruby",', '"ruby", "rare": true,']]],
    ['a rename and a field', [['"jade"', '"beryl"']], [['"cost": 2', '"cost": 3']]],
    ['a comment and its row', [['common one', 'red one']], [['"cost": 1', '"cost": 5']]],
    ['comments in two places', [[/^/, '\uFEFF// Mine.\n']], [['// rare', '// rarer']]],
    ['a removed row and a field', [[RUBY, '']], [['"cost": 2', '"cost": 3']]],
    ['a new entry before an edited one', [['[{', '[{ "item": "c" }, {']], [['"weight": 1', '"weight": 7']]],
    ['a new row and other line ends', [['[\n', '[\n    { "id": "opal" },\n']], [[/\n/g, '\r\n']]],
  ])('%s', (_, ours, others) => {
    const [mine, theirs, both] = [edited(ours), edited(others), edited([...ours, ...others])];
    expect(mergeText({ base: BASE, mine, theirs }, never)).toBe(both);
    expect(mergeText({ base: BASE, mine: theirs, theirs: mine }, never)).toBe(both);
  });

  it('keeps the rows and the comments that both have added in one place, and what both added alike once', () => {
    const adding = (id) =>
      edited([
        [' // rare', `, // rare\n    { "id": "${id}" },\n    { "id": "both" }`],
        ['one.', `one.\n    // By ${id}.`],
      ]);
    const merged = mergeText({ base: BASE, mine: adding('me'), theirs: adding('them') }, never);
    expect(valueOf(merged).rows.map(({ id }) => id)).toEqual(['ruby', 'jade', 'me', 'them', 'both']);
    expect(merged).toMatch(/By them.*By me.*ruby/s);
  });

  it('follows a row to where the other side has moved it', () => {
    const list = (...rows) => JSON.stringify(rows.map(([id, cost]) => ({ id, cost })));
    const [base, mine, theirs] = [
      list('a1', 'b1', 'c1'),
      list('c1', 'a1', 'b1'),
      list('a1', 'b1', 'c2', 'd1'),
    ];
    expect(valueOf(mergeText({ base, mine, theirs }, never))).toEqual(valueOf(list('c2', 'a1', 'b1', 'd1')));
  });
});

describe('a draft on newer content', () => {
  const files = (entries) => new Map(Object.entries(entries).map(([name, data]) => [`g/${name}.json`, data]));
  const withCosts = (ruby, jade) =>
    edited([
      ['"cost": 2', `"cost": ${jade}`],
      ['"cost": 1,', `"cost": ${ruby},`],
    ]);

  it('asks once, about the values that both changed and the files that cannot be merged', async () => {
    const draft = draftOf({
      saved: files({ both: BASE, row: BASE, broken: BASE, mine: '1', theirs: '1', alike: '1', gone: '1' }),
      files: files({
        both: withCosts(5, 6),
        row: edited([[RUBY, '']]),
        broken: '{',
        mine: '2',
        theirs: '1',
        alike: '2',
      }),
    });
    const newer = { both: withCosts(7, 8), row: withCosts(9, 2), broken: '[]', theirs: '2', alike: '2' };
    const asked = [];
    const result = await rebase(draft, files({ ...newer, mine: '1', gone: '1' }), async (conflicts) => {
      asked.push(conflicts);
      return ['mine', 'theirs', 'theirs', 'mine'];
    });
    expect(asked).toMatchObject([
      [
        { type: 'value', file: 'g/both.json', path: ['rows', 0, 'cost'], mine: 5, theirs: 7 },
        { type: 'value', file: 'g/both.json', path: ['rows', 1, 'cost'], mine: 6, theirs: 8 },
        { type: 'value', file: 'g/row.json', path: ['rows', 0], mine: undefined, theirs: { cost: 9 } },
        { type: 'file', file: 'g/broken.json', mine: '{', theirs: '[]' },
      ],
    ]);
    expect(result).toEqual(files({ ...newer, both: withCosts(5, 8), broken: '{', mine: '2' }));
  });
});

describe('any two runs of edits', () => {
  const RUNS = { seed: 6, numRuns: 100 };
  function textAfter(name, ...runs) {
    const project = sampleProject();
    for (const [within, script, author] of runs)
      editAtRandom(project, `demo/${name}.json`, within, script, author);
    return textOf(project, name);
  }

  it('in different places give what they give one after the other', () => {
    const places = fc.constantFrom(
      ['gems', ['rows', 0], ['rows', 1]],
      ['loot', ['rows', 0, 'entries', 0], ['rows', 0, 'entries', 1]],
      ['scenes/lamp', ['nodes'], ['clips']],
    );
    fc.assert(
      fc.property(places, scripts, scripts, ([name, here, there], first, second) => {
        const [ours, others] = [
          [here, first, 'me'],
          [there, second, 'them'],
        ];
        const texts = { base: textAfter(name), mine: textAfter(name, ours), theirs: textAfter(name, others) };
        const [merged, both] = [mergeText(texts, never), textAfter(name, ours, others)];
        expect(valueOf(merged)).toEqual(valueOf(both));
      }),
      RUNS,
    );
  });

  it('in one place ask the same of either side, and the result parses and holds every row that either added', () => {
    fc.assert(
      fc.property(fc.constantFrom('gems', 'loot'), scripts, scripts, (name, first, second) => {
        const [base, mine, theirs] = [[], [[['rows'], first, 'me']], [[['rows'], second, 'them']]].map(
          (runs) => textAfter(name, ...runs),
        );
        const [asked, askedInTurn] = [[], []];
        const merged = mergeText({ base, mine, theirs }, (clash) => (asked.push(clash.mine), 'mine'));
        mergeText(
          { base, mine: theirs, theirs: mine },
          (clash) => (askedInTurn.push(clash.theirs), 'theirs'),
        );
        expect(new Set(asked)).toEqual(new Set(askedInTurn));
        const idsIn = (text) => valueOf(text).rows.map(({ id }) => id);
        const added = (text, author) => idsIn(text).filter((id) => id?.startsWith(author));
        expect(added(merged, 'me').toSorted()).toEqual(added(mine, 'me').toSorted());
        if (asked.length === 0)
          expect(added(merged, 'them').toSorted()).toEqual(added(theirs, 'them').toSorted());
      }),
      RUNS,
    );
  });

  it('survive to the value beside a change of layout alone', () => {
    fc.assert(
      fc.property(fc.constantFrom('gems', 'loot'), scripts, (name, script) => {
        const [base, mine] = [textAfter(name), textAfter(name, [['rows'], script])];
        const theirs = JSON.stringify(valueOf(base), undefined, 4);
        expect(valueOf(mergeText({ base, mine, theirs }, never))).toEqual(valueOf(mine));
        expect(valueOf(mergeText({ base, mine: theirs, theirs: mine }, never))).toEqual(valueOf(mine));
      }),
      RUNS,
    );
  });
});
