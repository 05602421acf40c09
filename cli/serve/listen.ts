import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf } from '../disk/disk-fault.ts';
import { EXIT, Failure } from '../failure.ts';

export const LOOPBACK = '127.0.0.1';

function causeOf(code: string, port: number, host: string): string | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken. Stop the program that uses it, or choose another with --port.`;
    case 'EACCES':
      return `Port ${port} needs an administrator’s rights, so choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Choose another with --host.`;
    default:
      return undefined;
  }
}

/** Gives the server's address. */
export async function listen(server: Server, port: number, host = LOOPBACK): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause = causeOf(codeOf(error), port, host);
    throw cause ? new Failure(EXIT.badInput, cause) : error;
  }
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/`;
}
