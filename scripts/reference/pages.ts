import { createProgram } from '../../cli/program.ts';
import { readSchemas } from '../generate/schema-files.ts';
import { commandsPage } from './commands.ts';
import { contentPages } from './content.ts';

export const FOLDER = 'docs/reference';

/** The text of each page of the reference, by its file's name. */
export async function referencePages(): Promise<Map<string, string>> {
  return new Map([
    ['commands.md', commandsPage(await createProgram())],
    ...contentPages(readSchemas('schemas')),
  ]);
}
