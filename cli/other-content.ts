import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publishedFiles } from '../editor/project/published-files.ts';
import { PLAYER_FOLDER } from '../runtime/content/files.ts';
import type { ContentFiles } from '../runtime/content/files.ts';
import { POINTER_FILE } from '../runtime/content/release-format.ts';
import { readContentFolder } from './content-folder.ts';
import { EXIT, Failure } from './failure.ts';

/** A site and a project may be named by their own folder or by the `content` inside it. */
export async function readOtherContent(dir: string, release?: string): Promise<ContentFiles> {
  const folder = existsSync(join(dir, 'content')) ? join(dir, 'content') : dir;
  if (existsSync(join(folder, POINTER_FILE)))
    return publishedFiles((file) => readFile(join(folder, file)), release);
  const files = await readContentFolder(folder);
  if (!existsSync(join(folder, PLAYER_FOLDER)))
    throw new Failure(EXIT.badInput, `${dir} is neither a content folder nor a site.`);
  if (release !== undefined) throw new Failure(EXIT.badCall, `${dir} is not a site, so it has no releases.`);
  return files;
}
