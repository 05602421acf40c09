import fc from 'fast-check';
import type { Node } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { schemasFor } from './check-folder.ts';
import { checkText } from './document.ts';
import type { CheckedDocument } from './document.ts';
import { listAt } from './pointer.ts';

const SCHEMAS = schemasFor(undefined);
const TEXT = `{
  "$schema": "../../schemas/loot.schema.json",
  "rows": [
    { "id": "none", "entries": [{ "weight": 4 }] }, // empty {
    { "id": "chest", "entries": [{ "item": "ruby", "weight": 3 }, { "item": "jade" }], "note": "a } b" },
    /* rare */ { "id": "box", "entries": [{ "table": "chest", "weight": 12 }] }
  ],
  "version": 1
}`;

function outline(node: Node | undefined): unknown {
  return [node?.type, node?.offset, node?.length, node?.parent?.offset, node?.children?.map(outline)];
}

function factsOf({ parsed, ...facts }: CheckedDocument) {
  return { ...facts, tree: outline(parsed?.tree) };
}

it('reads again only the row that an edit has changed', () => {
  const before = checkText(TEXT, SCHEMAS);
  const after = checkText(TEXT.replace('"ruby"', '"topaz"'), SCHEMAS, before);
  const rows = listAt(before.value, 'rows');
  expect(listAt(after.value, 'rows').map((row, index) => row === rows[index])).toEqual([true, false, true]);
  expect(after.references.map(({ id }) => id)).toEqual(['topaz', 'jade', 'chest']);
});

it('keeps its list of references, which spares the linking, only while ids and references stay', () => {
  const before = checkText(TEXT, SCHEMAS);
  const keeps = (old: string, text: string) =>
    checkText(TEXT.replace(old, text), SCHEMAS, before).references === before.references;
  expect([keeps('12', '13'), keeps('"box"', '"bag"'), keeps('"jade"', '"opal"')]).toEqual([
    true,
    false,
    false,
  ]);
});

it('learns the same from a run of edits as from reading each text afresh', () => {
  const scraps = [
    '',
    '7',
    ' ',
    '"',
    '}',
    '},{',
    '// }',
    '/* */',
    ',',
    '"item": "opal", ',
    '"weight": 1, ',
    '\n',
  ];
  const edit = fc.tuple(fc.nat(TEXT.length), fc.constantFrom(0, 0, 0, 1, 16), fc.constantFrom(...scraps));
  let shortCuts = 0;
  const property = fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
    let [text, before] = [TEXT, checkText(TEXT, SCHEMAS)];
    for (const [at, length, scrap] of edits) {
      const edited = text.slice(0, at) + scrap + text.slice(at + length);
      const after = checkText(edited, SCHEMAS, before);
      expect(factsOf(after)).toEqual(factsOf(checkText(edited, SCHEMAS)));
      if (after.parsed?.revised) shortCuts++;
      if (after.source) [text, before] = [edited, after];
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(shortCuts).toBeGreaterThan(100);
});
