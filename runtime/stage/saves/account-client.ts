import type { PlayerString } from '../../content/player-strings.ts';
import type { Refusal } from '../../sim/game.ts';
import { ACCOUNT_HEADER, ACCOUNT_LIMITS, etagOf, revisionOf } from './account-protocol.ts';
import type {
  Credentials,
  Health,
  PasswordChange,
  RefusalBody,
  RefusalCode,
  Saved,
  SignedIn,
} from './account-protocol.ts';
import { SaveFault } from './saves.ts';

const PATIENCE_MILLISECONDS = 20_000;

export type FaultCode = RefusalCode | 'unreachable' | 'no-cookie';

const WORDING: Partial<Record<FaultCode, PlayerString>> = {
  unreachable: 'account.unreachable',
  'no-cookie': 'account.no-cookie',
  'bad-name': 'account.bad-name',
  'bad-password': 'account.bad-password',
  'name-taken': 'account.name-taken',
  'wrong-credentials': 'account.wrong-credentials',
  'wrong-password': 'account.wrong-password',
  'signed-out': 'account.session-ended',
  'rate-limited': 'account.wait',
  busy: 'account.wait',
  'too-large': 'account.too-large',
};

export class AccountFault extends SaveFault {
  constructor(
    readonly code: FaultCode,
    details: Refusal['values'] = {},
  ) {
    super({ reason: WORDING[code] ?? 'account.refused', values: { ...ACCOUNT_LIMITS, ...details } });
  }
}

/** One account's save of one game, on the server. */
export interface RemoteSave {
  /** Undefined while there is none. */
  get(): Promise<{ revision: number; body: unknown } | undefined>;
  /** Replaces that revision, where 0 is no save. Gives the new one, or nothing if another write came first. */
  put(body: object, revision: number): Promise<number | undefined>;
}

function unreachable(): never {
  throw new AccountFault('unreachable');
}

const unless =
  (code: FaultCode) =>
  (error: unknown): undefined => {
    if (error instanceof AccountFault && error.code === code) return undefined;
    throw error;
  };

const actingAs = (name: string): Record<string, string> => ({ [ACCOUNT_HEADER]: encodeURIComponent(name) });

/** The server's routes. Every failure is an `AccountFault`. */
export class AccountClient {
  constructor(private readonly site: string) {}

  /** Who this browser is signed in as. */
  async whoAmI(): Promise<string | null> {
    return (await this.#ask<Health>('GET', 'health')).answer.account;
  }

  /** Gives the name as it was registered. */
  async enter(how: 'register' | 'sign-in', credentials: Credentials): Promise<string> {
    const route = how === 'register' ? 'accounts' : 'session';
    const { name } = (await this.#ask<SignedIn>('POST', route, credentials)).answer;
    // A frame on another site is given no cookie.
    if ((await this.whoAmI().catch(unless('unreachable'))) === null) throw new AccountFault('no-cookie');
    return name;
  }

  async signOut(): Promise<void> {
    await this.#ask('DELETE', 'session').catch(unless('signed-out'));
  }

  async changePassword(name: string, change: PasswordChange): Promise<void> {
    await this.#ask('PUT', 'account/password', change, actingAs(name));
  }

  async deleteAccount(name: string, password: string): Promise<void> {
    await this.#ask('DELETE', 'account', { password }, actingAs(name));
  }

  saveOf(name: string, game: string): RemoteSave {
    const route = `saves/${game}`;
    return {
      get: async () => {
        const found = await this.#ask('GET', route, undefined, actingAs(name)).catch(unless('no-save'));
        return found && { revision: revisionOf(found.etag) ?? unreachable(), body: found.answer };
      },
      put: async (body, revision) => {
        const condition = revision === 0 ? { 'If-None-Match': '*' } : { 'If-Match': etagOf(revision) };
        const asking = this.#ask<Saved>('PUT', route, body, { ...actingAs(name), ...condition });
        return (await asking.catch(unless('stale')))?.answer.revision;
      },
    };
  }

  async #ask<Answer>(
    method: string,
    route: string,
    body?: object,
    headers: object = {},
  ): Promise<{ answer: Answer; etag: string | null }> {
    const response = await fetch(new URL(`api/${route}`, this.site), {
      method,
      headers: { ...(body && { 'Content-Type': 'application/json' }), ...headers },
      body: body ? JSON.stringify(body) : null,
      cache: 'no-store',
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    }).catch(unreachable);
    // What is not JSON comes from a proxy or a Wi-Fi portal, in the server's place.
    const answer: unknown = response.status === 204 ? undefined : await response.json().catch(unreachable);
    if (response.ok) return { answer: answer as Answer, etag: response.headers.get('ETag') };
    const { error = 'server-fault', message = response.status } = { ...(answer as Partial<RefusalBody>) };
    throw new AccountFault(error, { message, seconds: response.headers.get('Retry-After') ?? 1 });
  }
}
