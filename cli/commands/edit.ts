import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PLAYER_FOLDER } from '../../runtime/content/files.ts';
import { answer, defineCommand } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { builtPages } from '../installation.ts';
import { editServer } from '../serve/edit-server.ts';
import { listen } from '../serve/listen.ts';
import { wholeNumber } from '../workers.ts';

interface Options extends CommonOptions {
  port: number;
  site: string;
}

// Drafts and saves belong to an origin, so the port stays the same from day to day.
const DEFAULT_PORT = 5180;

export const edit = defineCommand(
  'edit',
  'Serve the editor and the player on the content, to this computer only.',
  'edit --port 8000 --site public',
)
  .option('--port <number>', 'where to listen; 0 takes any free port', wholeNumber(0, 65_535), DEFAULT_PORT)
  .option('--site <dir>', 'the site that the editor releases into', './dist')
  .action(async (options: Options) => {
    if (!existsSync(join(options.content, PLAYER_FOLDER))) {
      throw new Failure(
        EXIT.badInput,
        `${options.content} is not a content folder. Name one with --content, or start one with "diorama init".`,
      );
    }
    const server = editServer(builtPages('editor'), resolve(options.content), resolve(options.site));
    const player = await listen(server, options.port);
    const editor = `${player}editor.html`;
    answer(options, { editor, player }, [`Editor  ${editor}`, `Player  ${player}`, 'Press Ctrl+C to stop.']);
  });
