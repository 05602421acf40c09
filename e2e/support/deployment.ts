// What Compose would start, without Docker: the nginx templates in a real nginx, and `diorama serve` behind it.
import { execFileSync, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, SITE } from './fixtures.ts';

const NGINX = process.env.DIORAMA_NGINX ?? '/usr/sbin/nginx';
const HOST = '127.0.0.1';

/** Stands in for the image's own nginx.conf. */
function mainConfiguration(folder: string) {
  const types = /--conf-path=(\S+)nginx\.conf/.exec(
    execFileSync('sh', ['-c', '"$0" -V 2>&1', NGINX], { encoding: 'utf8' }),
  )[1];
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `
    daemon off;
    pid ${folder}/nginx.pid;
    events {}
    http {
      include ${types}mime.types;
      default_type application/octet-stream;
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${folder}/${name};`).join('\n')}
      include conf.d/*.conf;
    }`;
}

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function end(child?: ChildProcess) {
  if (child?.kill()) await once(child, 'exit');
}

export class Deployment {
  readonly folder = mkdtempSync(join(tmpdir(), 'diorama-deploy-'));
  readonly site = join(this.folder, 'site');
  readonly certificate = join(this.folder, 'certificates/fullchain.pem');
  url = '';
  plainUrl = '';
  serverLog = '';
  #serverPort = 0;
  #nginx?: ChildProcess;
  #server?: ChildProcess;

  async start({ accounts = true, analyticsHost = '' } = {}) {
    if (!existsSync(NGINX))
      throw new Error(`${NGINX} is missing. Install nginx (Debian: nginx-light), or set DIORAMA_NGINX.`);
    const [plain, secure, server] = await freePorts(3);
    [this.plainUrl, this.url] = [`http://${HOST}:${plain}/`, `https://${HOST}:${secure}/`];
    this.#serverPort = server;
    this.#fillFolder();

    const settings = {
      DOMAIN: HOST,
      ANALYTICS_HOST: analyticsHost,
      HTTP_LISTEN: `${HOST}:${plain}`,
      HTTPS_LISTEN: `${HOST}:${secure}`,
      FOLDERS: this.folder,
      ACCOUNT_SERVER: `${HOST}:${server}`,
    };
    for (const name of accounts ? ['site.conf', 'accounts.inc'] : ['site.conf']) {
      const template = readFileSync(`server/deploy/nginx/${name}.template`, 'utf8');
      const text = template.replaceAll(/\$\{(\w+)\}/g, (_, setting) => settings[setting]);
      await writeFile(join(this.folder, 'conf.d', name), text);
    }
    const main = join(this.folder, 'nginx.conf');
    await writeFile(main, mainConfiguration(this.folder));
    execFileSync(NGINX, ['-t', '-q', '-c', main, '-e', 'stderr']);
    this.#nginx = spawn(NGINX, ['-c', main, '-e', join(this.folder, 'error.log')], { stdio: 'inherit' });
    if (accounts) await this.startServer();
    await expect(async () => expect((await this.ask('')).status).toBe(200)).toPass({ timeout: 20_000 });
  }

  async startServer() {
    const where = ['--site', this.site, '--data', join(this.folder, 'data'), '--port', `${this.#serverPort}`];
    this.#server = spawn(process.execPath, ['scripts/diorama.js', 'serve', ...where, '--trust-proxy']);
    this.#server.stderr.on('data', (text) => (this.serverLog += text));
    const { done } = await createInterface(this.#server.stdout)[Symbol.asyncIterator]().next();
    expect(done, this.serverLog).toBe(false);
  }

  stopServer() {
    return end(this.#server);
  }

  /** A request through nginx that trusts this certificate alone. `from` is another loopback address, as another client. */
  async ask(path: string, { method = 'GET', headers = {}, json = null, from = HOST } = {}) {
    const body = json ? JSON.stringify(json) : undefined;
    const ca = readFileSync(this.certificate);
    const sent = request(this.url + path, { method, headers, ca, localAddress: from, agent: false });
    const [response] = await once(sent.end(body), 'response');
    const bytes = await buffer(response);
    const text = String(response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
    return { status: response.statusCode, headers: response.headers, text };
  }

  async stop() {
    await Promise.all([end(this.#nginx), this.stopServer()]);
    rmSync(this.folder, { recursive: true });
  }

  #fillFolder() {
    // Under root, nginx reads the site as another user.
    chmodSync(this.folder, 0o755);
    cpSync(SITE, this.site, { recursive: true });
    for (const name of ['conf.d', 'certificates', 'acme/.well-known/acme-challenge'])
      mkdirSync(join(this.folder, name), { recursive: true });
    const call = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -addext subjectAltName=IP:${HOST}`;
    const files = ['-out', this.certificate, '-keyout', join(this.folder, 'certificates/privkey.pem')];
    execFileSync('openssl', [...call.split(' '), ...files], { stdio: 'pipe' });
  }
}
