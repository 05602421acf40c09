// What the page and the optional server agree on. The routes are listed in docs/hosts/server.md.

/** Sent with every file of the site, so that a page never asks a static host for a server that is not there. */
export const SERVER_HEADER = 'Diorama-Server';

/**
 * A page may send `encodeURIComponent(name)` in this header. If another tab has signed in as somebody else
 * since, the request is then refused as `signed-out`, and one account's save never lands in another's.
 */
export const ACCOUNT_HEADER = 'Diorama-Account';

/** Lengths are in characters (code points). */
export const ACCOUNT_LIMITS = {
  nameLength: 32,
  shortestPassword: 8,
  longestPassword: 256,
  saveBytes: 1024 * 1024,
  savesPerAccount: 16,
} as const;

/** Each reason for a refusal, with its HTTP status. */
export const REFUSAL_STATUS = {
  'bad-request': 400,
  'bad-name': 400,
  'bad-password': 400,
  'signed-out': 401,
  /** At sign-in: the name or the password, without saying which. */
  'wrong-credentials': 401,
  /** When changing the password or deleting the account. The session goes on. */
  'wrong-password': 403,
  'cross-origin': 403,
  'no-save': 404,
  'not-found': 404,
  'name-taken': 409,
  'too-many-saves': 409,
  stale: 412,
  'too-large': 413,
  'precondition-required': 428,
  'rate-limited': 429,
  'server-fault': 500,
  busy: 503,
  'disk-full': 507,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** The body of every refusal. The message is English; a page words the code itself. */
export interface RefusalBody {
  error: RefusalCode;
  message: string;
}

/** `GET api/health` */
export interface Health {
  ok: true;
  account: string | null;
}

/** Sent to `POST api/accounts` and `POST api/session`. */
export interface Credentials {
  name: string;
  password: string;
}

/** Their answer: the name as it was registered. */
export interface SignedIn {
  name: string;
}

/** Sent to `PUT api/account/password`. This, signing out and deleting answer 204. */
export interface PasswordChange {
  current: string;
  password: string;
}

/** Sent to `DELETE api/account`. */
export interface AccountDeletion {
  password: string;
}

/** The answer to `PUT api/saves/GAME`, which is also its `ETag`. */
export interface Saved {
  revision: number;
}

export function etagOf(revision: number): string {
  return `"${revision}"`;
}

/** A proxy that compresses an answer marks its tag as weak, so that mark is passed over. */
export function revisionOf(etag: string | null | undefined): number | undefined {
  const digits = /^(?:W\/)?"(\d{1,15})"$/.exec(etag?.trim() ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A name as it is kept, or nothing if it cannot be one: too long, blank, or with characters that steer text. */
export function accountName(typed: string): string | undefined {
  const name = typed
    .normalize('NFC')
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  const fits = Array.from(name).length <= ACCOUNT_LIMITS.nameLength;
  const steers = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(name);
  return fits && !steers && nameKey(name) !== '' ? name : undefined;
}

/** Equal for names that differ only in case, width or invisible characters. */
export function nameKey(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').replace(/\s+/g, ' ').trim();
}

export function isAcceptablePassword(password: string): boolean {
  const { length } = Array.from(password);
  return length >= ACCOUNT_LIMITS.shortestPassword && length <= ACCOUNT_LIMITS.longestPassword;
}
