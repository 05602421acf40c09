import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';

const uses = (path) => `import { thing } from '${path}';\nexport const value = thing;\n`;
const computes = (expression) => `export const value = ${expression};\n`;

const BREACHES = {
  'runtime/sim/a.ts': uses('three'),
  'runtime/content/a.ts': uses('node:fs'),
  'runtime/content/b.ts': computes('document.title'),
  'runtime/sim/b.ts': computes('Date.now()'),
  'runtime/sim/c.ts': computes('2 ** 0.5'),
  'runtime/sim/d.ts': uses('../stage/stage.ts'),
  'runtime/games/one/game.ts': uses('lit'),
  'runtime/games/one/checks.ts': uses('./view/field.ts'),
  'runtime/games/one/rules/a.ts': computes('Math.sin(1)'),
  'runtime/games/one/bots/a.ts': computes('Math.random()'),
  'runtime/games/one/view/a.ts': uses('../../two/game.ts'),
  'runtime/games/one/present.ts': uses('../two/game.ts'),
  'runtime/player/a.ts': uses('../../editor/project/project.ts'),
  'runtime/player/b.ts': uses('../games/one/game.ts'),
  'editor/table/a.ts': uses('../../runtime/games/one/game.ts'),
  'editor/project/a.ts': uses('lit'),
  'editor/analysis/a.ts': computes('window.name'),
  'runtime/games/one/checks/a.ts': uses('three'),
  'runtime/games/one/checks/b.ts': computes('window.name'),
  'runtime/games/one/ui/menus/deep/a.ts': uses('../../../../two/game.ts'),
  'runtime/player/c.ts': computes("import('../games/one/present.ts')"),
  'runtime/player/d.ts': "export * from '../../cli/main.ts';\n",
  'editor/games/one/a.ts': uses('../../../runtime/games/two/game.ts'),
  'editor/games/one/tiers/a.ts': uses('../../two/brushes.ts'),
  'server/a.ts': uses('../runtime/games/registry.ts'),
  'server/b.ts': uses('../runtime/stage/saves/saves.ts'),
  'cli/cycle-a.ts': `${uses('./cycle-b.ts')}export const other = 1;\n`,
  'cli/cycle-b.ts': "import { other } from './cycle-a.ts';\nexport const thing = other;\n",
};
const ALLOWED = {
  'runtime/games/one/view/b.ts': uses('three'),
  'runtime/games/one/rules/b.ts': `${uses('../../../sim/random.ts')}export const root = Math.sqrt(2);\n`,
  'runtime/games/one/ui/a.ts': computes('document.title'),
  'runtime/games/registry.ts': computes("import('./one/game.ts')"),
  'runtime/sim/a.test.ts': uses('node:fs'),
  'editor/games/one/b.ts': uses('../../../runtime/games/one/view/b.ts'),
  'server/c.ts': uses('../runtime/stage/saves/account-protocol.ts'),
  'editor/table/b.ts': uses('../../runtime/games/registry.ts'),
};

it('holds the import rules and the ban on unportable maths', () => {
  const folder = mkdtempSync(join(tmpdir(), 'diorama-lint-'));
  for (const file of ['.oxlintrc.json', 'scripts/lint', 'package.json'])
    cpSync(file, join(folder, file), { recursive: true, filter: (name) => !name.endsWith('.test.ts') });
  for (const [file, code] of Object.entries({ ...BREACHES, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'json'],
    { cwd: folder, encoding: 'utf8' },
  );
  rmSync(folder, { recursive: true });
  expect(new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename))).toEqual(
    new Set(Object.keys(BREACHES)),
  );
});
