import { counted } from '../../editor/ui/wording.ts';
import { backUp } from '../../server/backup.ts';
import { answer, defineCommand, unusedContentOption } from '../command.ts';
import type { CommonOptions } from '../command.ts';

interface Options extends CommonOptions {
  data: string;
  force?: boolean;
}

export const backup = defineCommand(
  'backup',
  'Copy the server’s database, even while it runs.',
  'backup backups/monday.db --data data',
  unusedContentOption(),
)
  .argument('<file>', 'the copy to write')
  .requiredOption('--data <dir>', 'the folder that "serve" was given')
  .option('--force', 'replace the file if it exists')
  .action(async (file: string, options: Options) => {
    const copy = await backUp(options.data, file, options.force ?? false);
    answer(options, { file, ...copy }, [
      `Copied ${counted(copy.accounts, 'account')} and ${counted(copy.saves, 'save')} to ${file}.`,
    ]);
  });
