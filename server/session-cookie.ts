import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { ACCOUNT_HEADER } from '../runtime/stage/saves/account-protocol.ts';
import { SESSION_MILLISECONDS } from './accounts.ts';
import type { Accounts, Session } from './accounts.ts';
import type { Client } from './client.ts';
import { signedOut } from './refusal.ts';

export interface ApiEnv {
  Bindings: HttpBindings;
  Variables: { client: Client };
}

export type ApiContext = Context<ApiEnv>;

const COOKIE = 'diorama-session';

export function tokenOf(context: ApiContext): string {
  return getCookie(context, COOKIE) ?? '';
}

/**
 * An empty token removes the cookie. It names no path, so the browser keeps it for the folder of the request: `api/`,
 * wherever a proxy has put that. Only the routes directly in that folder may therefore call this.
 */
export function sendToken(context: ApiContext, token: string): void {
  setCookie(context, COOKIE, token, {
    path: undefined,
    httpOnly: true,
    sameSite: 'Strict',
    secure: context.var.client.isSecure,
    maxAge: token ? SESSION_MILLISECONDS / 1000 : 0,
  });
}

export function requireSession(context: ApiContext, accounts: Accounts): Session {
  const session = accounts.sessionOf(tokenOf(context));
  const expected = context.req.header(ACCOUNT_HEADER);
  if (!session || (expected !== undefined && expected !== encodeURIComponent(session.name)))
    throw signedOut();
  return session;
}
