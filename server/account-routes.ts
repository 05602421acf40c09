import { Hono } from 'hono';
import {
  ACCOUNT_LIMITS,
  accountName,
  isAcceptablePassword,
  nameKey,
} from '../runtime/stage/saves/account-protocol.ts';
import type { Health, SignedIn } from '../runtime/stage/saves/account-protocol.ts';
import type { Accounts, Session } from './accounts.ts';
import { networkOf } from './client.ts';
import { cappedBody, textFields } from './json-body.ts';
import type { Passwords } from './passwords.ts';
import { RateLimit, RATES } from './rate-limit.ts';
import { Refusal, signedOut } from './refusal.ts';
import { requireSession, sendToken, tokenOf } from './session-cookie.ts';
import type { ApiContext, ApiEnv } from './session-cookie.ts';

/** Room for two of the longest passwords, with every character escaped. */
const FORM_BYTES = 8 * 1024;

function checkedName(typed: string): string {
  const name = accountName(typed);
  if (name !== undefined) return name;
  const message = `A name has 1 to ${ACCOUNT_LIMITS.nameLength} characters, and no control characters.`;
  throw new Refusal('bad-name', message);
}

function checkNewPassword(password: string): void {
  const { shortestPassword, longestPassword } = ACCOUNT_LIMITS;
  if (!isAcceptablePassword(password))
    throw new Refusal('bad-password', `A password has ${shortestPassword} to ${longestPassword} characters.`);
}

/** The log names an account by its number. People type passwords into the name field, and names can hold anything. */
export function accountRoutes(
  accounts: Accounts,
  passwords: Passwords,
  log: (line: string) => void,
): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();
  const form = cappedBody(FORM_BYTES);
  const registrations = new RateLimit(RATES.registrations);
  const passwordChecks = new RateLimit(RATES.passwordChecks);
  const wrongAtSignIn = new RateLimit(RATES.wrongPasswords);
  // Counted apart, so that a stranger's guesses cannot keep the owner from changing the password.
  const wrongInSession = new RateLimit(RATES.wrongPasswords);

  const network = (context: ApiContext): string => networkOf(context.var.client.address);
  const note = (context: ApiContext, event: string): void => log(`${context.var.client.address} ${event}`);

  async function confirmPassword(context: ApiContext, session: Session, password: string): Promise<void> {
    passwordChecks.count(network(context));
    wrongInSession.count(String(session.id));
    if (!(await passwords.matches(password, session.passwordHash)))
      throw new Refusal('wrong-password', 'The password is wrong.');
    wrongInSession.forget(String(session.id));
  }

  routes.get('/health', async (context) => {
    const session = accounts.sessionOf(tokenOf(context));
    // A full disk must not hide the server from a player who only wants to fetch a save.
    if (session && (await accounts.renew(session).catch(() => false))) sendToken(context, tokenOf(context));
    return context.json<Health>({ ok: true, account: session?.name ?? null });
  });

  routes.post('/accounts', form, async (context) => {
    const { name: typed, password } = await textFields(context, 'name', 'password');
    const name = checkedName(typed);
    checkNewPassword(password);
    registrations.count(network(context));
    const token = await accounts.register(name, await passwords.hash(password));
    if (!token) throw new Refusal('name-taken', 'That name is taken.');
    wrongAtSignIn.forget(nameKey(name));
    note(context, 'registered an account');
    sendToken(context, token);
    return context.json<SignedIn>({ name }, 201);
  });

  routes.post('/session', form, async (context) => {
    const { name: typed, password } = await textFields(context, 'name', 'password');
    passwordChecks.count(network(context));
    const name = accountName(typed) ?? '';
    // Counted before the slow check, or guesses sent all at once would all get in.
    wrongAtSignIn.count(nameKey(name));
    const account = accounts.named(name);
    const isRight = await passwords.matches(password, account?.passwordHash);
    const token = account && isRight && (await accounts.signIn(account));
    if (!token) {
      note(context, 'failed to sign in');
      throw new Refusal('wrong-credentials', 'The name or the password is wrong.');
    }
    wrongAtSignIn.forget(nameKey(name));
    note(context, `signed in to account ${account.id}`);
    sendToken(context, token);
    return context.json<SignedIn>({ name: account.name });
  });

  routes.delete('/session', async (context) => {
    const session = accounts.sessionOf(tokenOf(context));
    if (session) await accounts.signOut(session);
    sendToken(context, '');
    return context.body(null, 204);
  });

  routes.put('/account/password', form, async (context) => {
    const session = requireSession(context, accounts);
    const { current, password } = await textFields(context, 'current', 'password');
    checkNewPassword(password);
    await confirmPassword(context, session, current);
    if (!(await accounts.changePassword(session, await passwords.hash(password)))) throw signedOut();
    note(context, `changed the password of account ${session.id}`);
    return context.body(null, 204);
  });

  routes.delete('/account', form, async (context) => {
    const session = requireSession(context, accounts);
    await confirmPassword(context, session, (await textFields(context, 'password')).password);
    if (!(await accounts.delete(session))) throw signedOut();
    note(context, `deleted account ${session.id}`);
    sendToken(context, '');
    return context.body(null, 204);
  });

  return routes;
}
