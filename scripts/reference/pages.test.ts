import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FOLDER, referencePages } from './pages.ts';

const STALE = 'The reference is out of date. Run `npm run reference`.';

it('says what the commands and the schemas say today', async () => {
  const pages = await referencePages();
  expect(readdirSync(FOLDER).toSorted(), STALE).toEqual([...pages.keys()].toSorted());
  for (const [name, text] of pages)
    expect(readFileSync(join(FOLDER, name), 'utf8').replaceAll('\r\n', '\n'), STALE).toBe(text);
});
