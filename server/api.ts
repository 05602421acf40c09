import { Hono } from 'hono';
import { REFUSAL_STATUS } from '../runtime/stage/saves/account-protocol.ts';
import type { RefusalBody } from '../runtime/stage/saves/account-protocol.ts';
import { accountRoutes } from './account-routes.ts';
import { Accounts } from './accounts.ts';
import { clientOf, isCrossOrigin } from './client.ts';
import { explained, SQLITE, sqliteCode, StorageFault } from './database-file.ts';
import type { Database } from './database.ts';
import type { Passwords } from './passwords.ts';
import { busy, Refusal } from './refusal.ts';
import { saveRoutes } from './save-routes.ts';
import { Saves } from './saves.ts';
import type { ApiEnv } from './session-cookie.ts';

export interface ApiOptions {
  /** Whether the `X-Forwarded-` headers come from a proxy of one's own. */
  trustProxy: boolean;
  log: (line: string) => void;
}

/** The client learns only the kind of a fault. The log has the rest. */
function refusalFor(error: Error, log: ApiOptions['log']): Refusal {
  if (error instanceof Refusal) return error;
  // A phone that loses its network in mid-save is no fault of the server's.
  if ('code' in error && error.code === 'ECONNRESET')
    return new Refusal('bad-request', 'The body was cut off.');
  const fault = explained(error, 'The database');
  log(fault instanceof StorageFault ? fault.message : (error.stack ?? error.message));
  switch (sqliteCode(error)) {
    case SQLITE.FULL:
      return new Refusal('disk-full', 'The server’s disk is full, so nothing was changed.');
    case SQLITE.BUSY:
      return busy();
    default:
      return new Refusal('server-fault', 'The server failed. Its log says why.');
  }
}

/** Everything under `api/`. */
export function api(database: Database, passwords: Passwords, { trustProxy, log }: ApiOptions): Hono<ApiEnv> {
  const accounts = new Accounts(database);
  return new Hono<ApiEnv>()
    .use(async (context, next) => {
      const { incoming, outgoing } = context.env;
      const client = clientOf(incoming, trustProxy);
      context.set('client', client);
      outgoing.setHeader('Cache-Control', 'no-store').setHeader('X-Content-Type-Options', 'nosniff');
      if (!['GET', 'HEAD'].includes(context.req.method) && isCrossOrigin(incoming, client))
        throw new Refusal('cross-origin', 'Only this site’s own pages may change anything here.');
      await next();
    })
    .route('/', accountRoutes(accounts, passwords, log))
    .route('/saves', saveRoutes(accounts, new Saves(database)))
    .all('*', () => {
      throw new Refusal('not-found', 'The server has no such route.');
    })
    .onError((error, context) => {
      const { code, message, headers } = refusalFor(error, log);
      return context.json<RefusalBody>({ error: code, message }, REFUSAL_STATUS[code], headers);
    });
}
