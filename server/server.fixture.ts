import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { listen } from '../cli/serve/listen.ts';
import { siteHeaders } from '../cli/serve/site-headers.ts';
import { accountServer } from './server.ts';

export const PASSWORD = 'sunflower seeds';
export const CHEAP = { N: 16, r: 8, p: 1 };

/** A folder for this test, with the smallest of sites in `site/`. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'diorama-server-'));
  mkdirSync(join(folder, 'site'));
  writeFileSync(join(folder, 'site/index.html'), '<title>Games</title>');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** One browser: it keeps its cookie, and adds `headers` to every request. */
export class Device {
  cookie = '';

  constructor(
    public url,
    readonly headers = {},
  ) {}

  /** A plain object is sent as JSON, and all else as it is. */
  async send(method, path, body, headers = {}) {
    const response = await fetch(`${this.url}api/${path}`, {
      method,
      headers: { Cookie: this.cookie, ...this.headers, ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: 'half',
    });
    this.cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text && JSON.parse(text) };
  }

  register = (name, password = PASSWORD) => this.send('POST', 'accounts', { name, password });
  signIn = (name, password = PASSWORD) => this.send('POST', 'session', { name, password });
  account = async () => (await this.send('GET', 'health')).body.account;
  load = (game = 'lawn') => this.send('GET', `saves/${game}`);
  save = (body, base, game = 'lawn') =>
    this.send('PUT', `saves/${game}`, body, base ? { 'If-Match': `"${base}"` } : { 'If-None-Match': '*' });
}

export const refusal = (status, error) => ({ status, body: { error } });

/** A server in this process, which stops with the test. */
export async function startServer({ folder = scratch(), ...options } = {}) {
  const { Request, Response } = globalThis;
  const log = [];
  const server = await accountServer({
    site: join(folder, 'site'),
    data: join(folder, 'data'),
    trustProxy: false,
    headersFor: siteHeaders,
    scryptCost: CHEAP,
    log: (line) => log.push(line),
    ...options,
  });
  const url = await listen(server.http, 0);
  async function stop() {
    if (server.http.listening) await server.stop();
    // Hono's adapter puts lighter classes in their place, and other test files share this process.
    Object.defineProperties(globalThis, { Request: { value: Request }, Response: { value: Response } });
  }
  onTestFinished(stop);
  const device = (headers) => new Device(url, headers);
  async function player(name) {
    const own = device();
    await own.register(name);
    return own;
  }
  return { folder, url, log, database: server.database, stop, device, player };
}
