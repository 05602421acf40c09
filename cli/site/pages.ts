// Puts built pages into a site's folder, and touches nothing there that it did not write.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { POINTER_FILE } from '../../runtime/content/release-format.ts';
import { changeFiles, PARTIAL_FILE, writeWhole } from '../disk/whole-files.ts';
import type { FileChange } from '../disk/whole-files.ts';
import { EXIT, Failure } from '../failure.ts';

/** The paths that the last build wrote, one to a line. */
export const PAGE_LIST = '.diorama-pages';

/** They name the other files, so they come last: a site that is being served never points at what is missing. */
const ENTRIES = ['editor.html', 'index.html', 'sw.js'];

/** What a release goes on to write. */
const RELEASE_FILES = /^(content\/|runtime\.json$)/;

async function filesIn(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'));
}

/** The paths that belong to a build. Undefined for a folder that is no site. */
async function ownFiles(site: string, incoming: readonly string[]): Promise<string[] | undefined> {
  const list = join(site, PAGE_LIST);
  if (existsSync(list)) return (await readFile(list, 'utf8')).split(/\r?\n/);
  // Vite keeps no list, and neither does a copy that left out hidden files.
  return existsSync(join(site, 'content', POINTER_FILE)) ? [...incoming, ...ENTRIES] : undefined;
}

export async function installPages(pages: string, site: string): Promise<void> {
  const incoming = (await filesIn(pages)).toSorted((a, b) => ENTRIES.indexOf(a) - ENTRIES.indexOf(b));
  const present = await filesIn(site);
  const own = await ownFiles(site, incoming);
  const inTheWay = present.find((file) =>
    incoming.includes(file) ? !own?.includes(file) : !own && RELEASE_FILES.test(file),
  );
  if (inTheWay) {
    throw new Failure(
      EXIT.badInput,
      `Nothing was built: ${join(site, inTheWay)} is in the way, and no build wrote it. Name another folder with --out.`,
    );
  }
  const outdated = present.filter((file) => own?.includes(file) && !incoming.includes(file));
  const keepList = (files: string[]): Promise<void> => writeWhole(join(site, PAGE_LIST), files.join('\n'));

  await mkdir(site, { recursive: true });
  // The list comes first, so that the next build knows the files of one that was stopped.
  await keepList([...outdated, ...incoming]);
  const pagesToWrite: FileChange[] = [];
  for (const file of incoming) {
    await mkdir(dirname(join(site, file)), { recursive: true });
    pagesToWrite.push([join(site, file), await readFile(join(pages, file))]);
  }
  // Those under `content/` may be a running release's.
  const leftovers = present.filter((file) => PARTIAL_FILE.test(file) && !RELEASE_FILES.test(file));
  const removals = [...outdated, ...leftovers].map((file): FileChange => [join(site, file), undefined]);
  await changeFiles([...pagesToWrite, ...removals]);
  await keepList(incoming);
}
