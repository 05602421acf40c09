import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { installPages } from './pages.ts';

let scratch;
beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'diorama-pages-'))));
afterEach(() => rmSync(scratch, { recursive: true }));

/** Each file holds the name of the folder that it was made in. */
function folder(name, files) {
  for (const file of files) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), name);
  }
  return join(scratch, name);
}

function origins(site) {
  const files = readdirSync(site, { recursive: true }).filter(
    (file) => statSync(join(site, file)).isFile() && file !== '.diorama-pages',
  );
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(site, file), 'utf8')]));
}

it('replaces the last build’s pages, and leaves the owner’s files and the releases', async () => {
  const site = folder('site', ['CNAME', 'assets/banner.png']);
  await installPages(folder('old', ['index.html', 'editor.html', 'assets/a.js']), site);
  folder('site', ['content/release.json']);
  await installPages(folder('new', ['index.html', 'assets/b.js']), site);
  expect(origins(site)).toEqual({
    CNAME: 'site',
    'assets/banner.png': 'site',
    'content/release.json': 'site',
    'index.html': 'new',
    'assets/b.js': 'new',
  });
});

it.each(['index.html', 'content/player/launcher.json'])(
  'writes nothing beside a stranger’s %s',
  async (file) => {
    const site = folder('site', [file]);
    await expect(installPages(folder('new', ['index.html', 'assets/b.js']), site)).rejects.toThrow(
      `${join(site, file)} is in the way`,
    );
    expect(readdirSync(site)).toHaveLength(1);
    expect(origins(site)).toEqual({ [file]: 'site' });
  },
);

it('does not put the editor over a page of that name which the owner added', async () => {
  const site = join(scratch, 'site');
  await installPages(folder('old', ['index.html']), site);
  folder('site', ['editor.html']);
  await expect(installPages(folder('new', ['index.html', 'editor.html']), site)).rejects.toThrow(
    'in the way',
  );
  expect(origins(site)).toEqual({ 'index.html': 'old', 'editor.html': 'site' });
});

it('takes the editor out of a site that Vite built', async () => {
  const site = folder('site', ['index.html', 'editor.html', 'content/release.json']);
  await installPages(folder('new', ['index.html']), site);
  expect(origins(site)).toEqual({ 'index.html': 'new', 'content/release.json': 'site' });
});

it('removes nothing outside the site, whatever its list says', async () => {
  const site = folder('site', ['index.html']);
  writeFileSync(join(site, '.diorama-pages'), 'index.html\r\n../other/notes.txt');
  const other = folder('other', ['notes.txt']);
  await installPages(folder('new', ['index.html']), site);
  expect(origins(other)).toEqual({ 'notes.txt': 'other' });
});
