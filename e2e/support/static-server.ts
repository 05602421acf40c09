import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { securityPolicy } from '../../cli/security-policy.ts';

const SUB_PATH = '/some/where';

/** Serves a folder as a plain static host would, from a sub-path and under the documented security policy. */
export async function serveSite(
  folder: string,
  policy = securityPolicy(),
): Promise<{ url: string; close(): void }> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    response.setHeader('Content-Security-Policy', policy);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
