import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { diffContent } from '../../editor/project/diff.ts';
import { publishedFiles } from '../../editor/project/published-files.ts';
import { PLAYER_FOLDER } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { POINTER_FILE } from '../../runtime/content/release-format.ts';
import { answer, checkContent, counted, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { readContentFolder } from '../content-folder.ts';
import { EXIT, Failure } from '../failure.ts';

interface Options extends CommonOptions {
  release?: string;
}

/** A site and a project may be named by their own folder or by the `content` inside it. */
async function readOther(dir: string, release: string | undefined): Promise<ContentFiles> {
  const folder = existsSync(join(dir, 'content')) ? join(dir, 'content') : dir;
  if (existsSync(join(folder, POINTER_FILE)))
    return publishedFiles((file) => readFile(join(folder, file)), release);
  const files = await readContentFolder(folder);
  if (!existsSync(join(folder, PLAYER_FOLDER)))
    throw new Failure(EXIT.badInput, `${dir} is neither a content folder nor a site.`);
  if (release !== undefined) throw new Failure(EXIT.badCall, `${dir} is not a site, so it has no releases.`);
  return files;
}

export const diff = defineCommand(
  'diff',
  'Say in words how the content differs from another content folder, or from a site.',
  'diff dist',
)
  .argument('<dir>', 'the earlier content: a content folder or a site')
  .option('--release <id>', 'one of the site’s releases (default: the current one)')
  .action(async (dir: string, options: Options) => {
    const differences = diffContent(await readOther(dir, options.release), await checkContent(options));
    const changes = differences.map(({ kind, file, pointer, before = null, after = null, words }) => ({
      kind,
      file,
      pointer,
      before,
      after,
      words,
    }));
    const lines = changes.flatMap(({ file, pointer, words }, index) => {
      if (pointer === '') return [words];
      return [...(changes[index - 1]?.file === file ? [] : [file]), `  ${words}`];
    });
    const total = changes.length > 0 ? counted(changes.length, 'change') : 'No changes';
    answer(options, { changes }, [...lines, `${total} since ${dir}.`]);
  });
