import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCommand } from '../scripts/package/command.js';
import { SITE } from './support/fixtures.ts';
import { Installed, takeJourney, test } from './support/package-journey.ts';

// `npm run package-check` takes the same journey through a real install, which is too slow for every run.
test('with no library beside it, the command starts, edits, simulates, builds and releases a project', async ({
  page,
  scratch,
}) => {
  const [home, project] = [join(scratch, 'diorama'), join(scratch, 'my games')];
  await bundleCommand(join(home, 'lib'));
  for (const name of ['package.json', 'content', 'schemas'])
    cpSync(name, join(home, name), { recursive: true });
  const released = ['content', 'runtime.json'].map((name) => join(SITE, name));
  cpSync(SITE, join(home, 'lib/editor'), { recursive: true, filter: (path) => !released.includes(path) });
  mkdirSync(project);
  await takeJourney(page, new Installed(join(home, 'lib/diorama.js'), project));
});
