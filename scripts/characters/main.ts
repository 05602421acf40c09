// Makes Monster Block's models and their previews: npm run characters
import { mkdir, writeFile } from 'node:fs/promises';
import { ASSETS, makeModels } from './models.ts';
import type { Shot } from './studio-page.ts';
import { withStudio } from './studio.ts';

const PORTRAIT: Shot = { clip: 'idle', seconds: 0, around: 40, above: 12, pixels: 384, fill: 0.88 };

await mkdir(ASSETS, { recursive: true });
await withStudio(async (photograph) => {
  for (const { file, bytes, preview } of await makeModels()) {
    await writeFile(`${ASSETS}/${file}`, bytes);
    if (!preview) continue;
    for (const picture of await photograph(bytes, [PORTRAIT]))
      await writeFile(`${ASSETS}/${preview}`, picture);
  }
});
