import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refused } from '../../editor/project/refused.ts';
import { MissingFile } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';
import { codeOf } from '../disk/disk-fault.ts';
import { writeWhole } from '../disk/whole-files.ts';

/** Every change to a site's files is one of these steps, so a test can stop between any two. */
export const disk = {
  write: (path: string, bytes: Uint8Array): Promise<void> => writeWhole(path, bytes),
  remove: (path: string): Promise<void> => rm(path),
};

export function contentPath(site: string, file = ''): string {
  return join(site, 'content', file);
}

/** It trusts the paths that it is given. A server must check them first. */
export function siteReader(site: string): ReadSiteFile {
  return async (file) => {
    try {
      return await readFile(contentPath(site, file));
    } catch (error) {
      throw codeOf(error) === 'ENOENT' ? new MissingFile(`${contentPath(site, file)} is missing.`) : error;
    }
  };
}

export async function requireSite(site: string): Promise<void> {
  if (!(await readdir(site)).includes('index.html'))
    throw new Refused(`${site} is not a site: it has no index.html. Build one with "diorama build".`);
}

/** The file appears whole or not at all. */
export async function writeSiteFile(site: string, file: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(contentPath(site, file)), { recursive: true });
  await disk.write(contentPath(site, file), bytes);
}

/** The paths under `content/`, with forward slashes. */
export async function listSiteFiles(site: string): Promise<string[]> {
  return (await readdir(contentPath(site), { recursive: true })).map((name) => name.replaceAll('\\', '/'));
}
