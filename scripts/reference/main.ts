// Writes docs/reference from the commands' definitions and the schemas.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, referencePages } from './pages.ts';

const pages = await referencePages();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const [name, text] of pages) writeFileSync(join(FOLDER, name), text);
console.log(`Wrote ${[...pages.keys()].join(', ')} in ${FOLDER}.`);
