import { diffContent } from '../../editor/project/diff/diff.ts';
import { counted } from '../../editor/ui/wording.ts';
import { answer, checkContent, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { readOtherContent } from '../other-content.ts';

interface Options extends CommonOptions {
  release?: string;
}

export const diff = defineCommand(
  'diff',
  'Say in words how the content differs from another content folder, or from a site.',
  'diff dist',
)
  .argument('<dir>', 'the earlier content: a content folder or a site')
  .option('--release <id>', 'one of the site’s releases (default: the current one)')
  .action(async (dir: string, options: Options) => {
    const differences = diffContent(
      await readOtherContent(dir, options.release),
      await checkContent(options),
    );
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
