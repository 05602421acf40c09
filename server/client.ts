import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6, SocketAddress } from 'node:net';

/** Who is asking, as far as the server can trust it. */
export interface Client {
  address: string;
  isSecure: boolean;
  /** The host that the browser asked for. */
  host: string;
}

/** A proxy appends its own entry. All before that came from the client, who may have made it up. */
function lastEntry(header: string | string[] | undefined): string {
  return (
    String(header ?? '')
      .split(',')
      .at(-1)
      ?.trim() ?? ''
  );
}

export function clientOf({ headers, socket }: IncomingMessage, trustProxy: boolean): Client {
  const forwarded = (name: string): string => (trustProxy ? lastEntry(headers[`x-forwarded-${name}`]) : '');
  const address = forwarded('for');
  return {
    address: isIP(address) ? address : (socket.remoteAddress ?? ''),
    // A page's own origin may be believed, since all that follows from it is a stricter cookie.
    isSecure: forwarded('proto') === 'https' || (headers.origin?.startsWith('https:') ?? false),
    host: forwarded('host') || (headers.host ?? ''),
  };
}

/** What rate limits count by. One IPv6 line has a whole /64 of addresses to choose from. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const canonical = new SocketAddress({ address, family: 'ipv6' }).address;
  if (canonical.includes('.')) return canonical.slice(canonical.lastIndexOf(':') + 1);
  const [head = [], tail = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** Browsers say where a write comes from. A request that says nothing is a program's, which has no ambient cookie. */
export function isCrossOrigin({ headers }: IncomingMessage, { host }: Client): boolean {
  const { 'sec-fetch-site': site, origin } = headers;
  if (site !== undefined) return site !== 'same-origin';
  return origin !== undefined && origin.replace(/^https?:\/\//, '') !== host.toLowerCase();
}
