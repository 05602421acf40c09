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
  'cli/cycle-a.ts': `${uses('./cycle-b.ts')}export const other = 1;\n`,
  'cli/cycle-b.ts': "import { other } from './cycle-a.ts';\nexport const thing = other;\n",
};
const ALLOWED = {
  'runtime/games/one/view/b.ts': uses('three'),
  'runtime/games/one/rules/b.ts': `${uses('../../../sim/random.ts')}export const root = Math.sqrt(2);\n`,
  'editor/table/b.ts': uses('../../runtime/games/registry.ts'),
};

it('holds the import rules and the ban on unportable maths', () => {
  const folder = mkdtempSync(join(tmpdir(), 'diorama-lint-'));
  for (const file of ['.oxlintrc.json', 'scripts/lint-rules.js', 'package.json'])
    cpSync(file, join(folder, file));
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
