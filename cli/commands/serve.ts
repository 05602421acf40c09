import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { MEGABYTE } from '../../runtime/content/limits.ts';
import { databasePath } from '../../server/database-file.ts';
import { answer, defineCommand, unusedContentOption } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';
import { listen, LOOPBACK } from '../serve/listen.ts';
import { siteHeaders } from '../serve/site-headers.ts';
import { requireSite } from '../site/folder.ts';
import { wholeNumber } from '../workers.ts';

interface Options extends CommonOptions {
  site: string;
  data: string;
  port: number;
  host: string;
  databaseMb: number;
  trustProxy?: boolean;
  analyticsHost?: string;
}

const DEFAULT_PORT = 8080;
const DEFAULT_DATABASE_MB = 10_000;
const MOST_DATABASE_MB = 1_000_000;

function origin(text: string): string {
  if (/^https?:\/\/[\w.-]+(:\d+)?\/?$/.test(text)) return text.replace(/\/$/, '');
  throw new InvalidArgumentError('Give an address such as https://eu.i.posthog.com.');
}

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  const parent = dirname(path);
  if (existsSync(path)) return realpathSync(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}

function requirePrivate({ data, site }: Options): void {
  if (!join(realPath(resolve(data)), sep).startsWith(join(realpathSync(site), sep))) return;
  throw new Failure(
    EXIT.badCall,
    `${data} lies in the site, where anyone could fetch the database. Name another folder with --data.`,
  );
}

function log(line: string): void {
  console.error(`${new Date().toISOString()} ${line}`);
}

function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop());
  });
}

export const serve = defineCommand(
  'serve',
  'Serve a built site, with accounts and save sync.',
  'serve --site dist --data data',
  unusedContentOption(),
)
  .requiredOption('--site <dir>', 'the built site')
  .requiredOption('--data <dir>', 'the folder of the database, which is created if need be')
  .option('--port <number>', 'where to listen; 0 takes any free port', wholeNumber(0, 65_535), DEFAULT_PORT)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 is all of them', LOOPBACK)
  .option(
    '--database-mb <number>',
    'the size past which the database takes no more',
    wholeNumber(1, MOST_DATABASE_MB),
    DEFAULT_DATABASE_MB,
  )
  .option('--trust-proxy', 'believe the X-Forwarded headers of the one proxy in front')
  .option('--analytics-host <url>', 'let the pages send analytics there', origin)
  .action(async (options: Options) => {
    await requireSite(options.site);
    requirePrivate(options);
    const database = databasePath(options.data);
    const isNew = !existsSync(database);
    const { accountServer } = await import('../../server/server.ts');
    const server = await accountServer({
      site: resolve(options.site),
      data: options.data,
      databaseBytes: options.databaseMb * MEGABYTE,
      trustProxy: options.trustProxy ?? false,
      headersFor: (path) => siteHeaders(path, options.analyticsHost),
      log,
    });
    try {
      const stopped = stopSignal();
      const url = await listen(server.http, options.port, options.host);
      answer(options, { url, database }, [
        `Site      ${url}`,
        `Database  ${database}${isNew ? ' (new)' : ''}`,
        'Press Ctrl+C to stop.',
      ]);
      await stopped;
      log('stopping');
    } finally {
      await server.stop();
    }
  });
