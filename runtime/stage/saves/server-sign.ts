import { SERVER_HEADER } from './account-protocol.ts';

let hasAnnounced: boolean | undefined;

const key = (): string => `diorama-server ${new URL('.', document.baseURI).pathname}`;

/** Takes the answer to a file that the page fetches anyway, so a static host is never asked for what it lacks. */
export function noteServer({ headers }: Response): void {
  hasAnnounced = headers.has(SERVER_HEADER);
  try {
    if (hasAnnounced) localStorage.setItem(key(), 'true');
    else localStorage.removeItem(key());
  } catch {
    // Without storage, only a start with no network does not know.
  }
}

/** Whether the site has the account server. With no network, whether it had last time. */
export function hasServer(): boolean {
  try {
    return hasAnnounced ?? localStorage.getItem(key()) !== null;
  } catch {
    return false;
  }
}
