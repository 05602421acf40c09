import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { api } from './api.ts';
import type { ApiOptions } from './api.ts';
import { capSize, databasePath, explained, openForServing } from './database-file.ts';
import { Database } from './database.ts';
import { Passwords } from './passwords.ts';
import type { ScryptCost } from './passwords.ts';
import { siteFiles } from './site.ts';
import type { SiteOptions } from './site.ts';

export interface ServerOptions extends ApiOptions, SiteOptions {
  data: string;
  /** Anyone may register, so this keeps strangers from filling the host's disk. */
  databaseBytes?: number;
  scryptCost?: ScryptCost;
}

export interface AccountServer {
  /** Not yet listening. */
  http: Server;
  database: Database;
  /** Lets the requests under way finish, and leaves all data in the one file. */
  stop(): Promise<void>;
}

/** Longer than a proxy keeps an idle connection, so it never sends down one that is closing. */
const KEEP_ALIVE_MILLISECONDS = 75_000;
const REQUEST_MILLISECONDS = 120_000;
const GRACE_MILLISECONDS = 5000;
const SWEEP_MILLISECONDS = 20;

/** A kept-alive connection would hold `close` up, so each is ended as it falls idle. */
async function drain(http: Server): Promise<void> {
  const sweep = setInterval(() => http.closeIdleConnections(), SWEEP_MILLISECONDS);
  const deadline = setTimeout(() => http.closeAllConnections(), GRACE_MILLISECONDS);
  await new Promise((resolve) => http.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function accountServer(options: ServerOptions): Promise<AccountServer> {
  const database = new Database(await openForServing(options.data));
  if (options.databaseBytes !== undefined) capSize(database.connection, options.databaseBytes);
  const passwords = new Passwords(options.scryptCost);
  const app = new Hono().route('/api', api(database, passwords, options)).route('/', siteFiles(options));
  const respond = getRequestListener(app.fetch);
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MILLISECONDS, requestTimeout: REQUEST_MILLISECONDS },
    (request, response) => {
      if (!http.listening) response.setHeader('Connection', 'close');
      void respond(request, response);
    },
  );
  async function stop(): Promise<void> {
    passwords.refuseWaiting();
    await drain(http);
    try {
      database.close();
    } catch (error) {
      throw explained(error, databasePath(options.data));
    }
  }
  return { http, database, stop };
}
