import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateFonts } from './fonts.ts';
import { ownerOf, readSchemas } from './schema-files.ts';
import { generateTypes } from './types.ts';
import { generateValidators } from './validators.ts';

// This runs as a bundle in .cache/, one folder below the project's root.
const root = fileURLToPath(new URL('..', import.meta.url));
const BANNER = '// Generated from schemas/. Do not edit.\n';

const files = readSchemas(join(root, 'schemas'));
for (const owner of new Set([...files.keys()].map(ownerOf))) {
  const isShared = owner === '.';
  const folder = join(root, isShared ? 'runtime/content' : `runtime/games/${owner}`, 'generated');
  const schemaModule = isShared ? '../schema.ts' : '../../../content/schema.ts';
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'types.ts'), BANNER + (await generateTypes(files, owner)));
  writeFileSync(join(folder, 'schemas.js'), BANNER + generateValidators(files, owner));
  writeFileSync(
    join(folder, 'schemas.d.ts'),
    `${BANNER}import type { SchemaSet } from '${schemaModule}';\nexport const schemas: SchemaSet;\n`,
  );
}
await generateFonts(root, join(root, 'editor/ui/generated'));
