import { counted } from '../../editor/ui/wording.ts';
import { formatProblem, isError } from '../../runtime/content/problem.ts';
import { answer, checkContent, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT } from '../failure.ts';

export const validate = defineCommand(
  'validate',
  'Report every problem in the content.',
  'validate --content ./content',
).action(async (options: CommonOptions) => {
  const { problems, files } = await checkContent(options);
  const errors = problems.filter(isError).length;
  const found = `${counted(errors, 'error')} and ${counted(problems.length - errors, 'warning')}`;
  const verdict = `${problems.length > 0 ? found : 'No problems'} in ${counted(files.size, 'file')}.`;
  answer(options, { problems }, [...problems.map(formatProblem), verdict]);
  if (errors > 0) process.exitCode = EXIT.badInput;
});
