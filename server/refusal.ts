import type { RefusalCode } from '../runtime/stage/saves/account-protocol.ts';

/** Thrown anywhere under a route, and answered as JSON. The message never repeats what the client sent. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function signedOut(): Refusal {
  return new Refusal('signed-out', 'Sign in first.');
}

export function busy(): Refusal {
  return new Refusal('busy', 'The server is busy. Try again in a few seconds.', { 'Retry-After': '5' });
}
