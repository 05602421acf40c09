import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EXIT, Failure } from '../failure.ts';

const LOOPBACK = '127.0.0.1';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'is taken. Stop the program that uses it, or',
  EACCES: 'needs an administrator’s rights, so',
};

/** Gives the server's address. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new Failure(EXIT.badInput, `Port ${port} ${cause} choose another with --port.`) : error;
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
