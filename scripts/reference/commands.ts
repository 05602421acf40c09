import type { Argument, Command, Option } from 'commander';
import { examples } from '../../cli/command.ts';
import { code, page, plain, table } from './markdown.ts';

function usageOf(argument: Argument): string {
  return argument.required ? `<${argument.name()}>` : `[${argument.name()}]`;
}

function optionRow(option: Option): string[] {
  const fallback =
    option.defaultValueDescription ?? (option.defaultValue && code(String(option.defaultValue)));
  return [code(option.flags), plain(option.description) + (fallback ? ` (default: ${fallback})` : '')];
}

function offeredBy(command: Command): Option[] {
  return command.options.filter(({ hidden }) => !hidden);
}

/** Options that most commands word alike are listed once, at the top. */
function commonRows(commands: readonly Command[]): string[][] {
  const rows = commands.flatMap((command) => offeredBy(command).map(optionRow));
  const uses = (row: string[]): number => rows.filter((other) => other.join() === row.join()).length;
  const common = rows.filter((row) => uses(row) > commands.length / 2);
  return [...new Map(common.map((row) => [row.join(), row])).values()];
}

function section(command: Command, common: readonly string[][]): string[] {
  const { registeredArguments } = command;
  const usage = [
    `diorama ${command.name()}`,
    ...registeredArguments.map(usageOf),
    ...command.options.filter(({ mandatory }) => mandatory).map(({ flags }) => flags),
  ];
  const rows = [
    ...registeredArguments
      .filter(({ description }) => description)
      .map((argument) => [code(usageOf(argument)), plain(argument.description)]),
    ...offeredBy(command)
      .map(optionRow)
      .filter((row) => !common.some((shared) => shared.join() === row.join())),
  ];
  return [
    `## ${command.name()}`,
    code(usage.join(' ')),
    plain(command.description()),
    rows.length > 0 ? table(['Takes', 'Meaning'], rows) : '',
    `\`\`\`sh\ndiorama ${examples.get(command.name())}\n\`\`\``,
  ];
}

export function commandsPage({ commands }: Command): string {
  const common = commonRows(commands);
  return page([
    '# Commands',
    'In a checkout, write `npm run -s diorama --` for `diorama`. [The command line](../designers/command-line.md) has the exit statuses and the JSON output.',
    commands.map((command) => `[${command.name()}](#${command.name()})`).join(' · '),
    table(
      ['Every command takes', 'Meaning'],
      [...common, [code('--help'), 'print what this page says of it']],
    ),
    ...commands.flatMap((command) => section(command, common)),
  ]);
}
