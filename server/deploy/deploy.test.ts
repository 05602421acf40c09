// Holds the deployment's files to the code. `npm run deploy-check` runs them in a real nginx.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { siteHeaders } from '../../cli/serve/site-headers.ts';
import { ACCOUNT_LIMITS, REFUSAL_STATUS, SERVER_HEADER } from '../../runtime/stage/saves/account-protocol.ts';

const read = (file) => readFileSync(`server/deploy/${file}`, 'utf8');
const [site, accounts] = [read('nginx/site.conf.template'), read('nginx/accounts.inc.template')];

/** Fills in variables, following each `map` as nginx does. */
function evaluate(text, known) {
  return text.replaceAll(/\$\{?(\w+)\}?/g, (_, name) => {
    if (name in known) return known[name];
    const [, source, body] = new RegExp(`^map (.*) \\$${name} \\{([^]*?)^\\}`, 'm').exec(site);
    const value = evaluate(source.replaceAll('"', ''), known);
    const rows = [...body.matchAll(/^ +(?:"(.*?)"|(\S+)) +"(.*)";$/gm)];
    const row = rows.find(([, quoted, key = quoted]) =>
      key.startsWith('~') ? new RegExp(key.slice(1)).test(value) : [value, 'default'].includes(key),
    );
    return evaluate(row[3], known);
  });
}

function headersOf(path, { status = 200, analyticsHost = '' } = {}) {
  const known = { uri: `/${path}`, status, ANALYTICS_HOST: analyticsHost };
  const lines = [...site.matchAll(/add_header (\S+) "(.*)" always;/g)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, evaluate(value, known)]));
}

it.each([
  'index.html',
  'editor.html',
  'sw.js',
  'assets/player-1a2b.js',
  'content/release.json',
  'content/files/1a2b.glb',
  'content/releases/1a2b.json',
  'blog/assets/style.css',
])('has nginx send the documented headers with %s', (path) => {
  for (const analyticsHost of ['', 'https://eu.i.posthog.com'])
    expect(headersOf(path, { analyticsHost })).toMatchObject(siteHeaders(path, analyticsHost));
});

it('lets no cache keep a missing file or a save', () => {
  expect(headersOf('assets/gone.js', { status: 404 })['Cache-Control']).toBe('no-store');
  expect(headersOf('api/saves/lawn-defense')['Cache-Control']).toBe('no-store');
});

it('announces the server only where there is one', () => {
  expect(accounts).toContain(`add_header ${SERVER_HEADER} "1" always;`);
  expect(site).not.toContain(SERVER_HEADER);
  expect(read('compose.static.yaml')).not.toContain('accounts.inc');
});

it('has nginx take the largest save, and refuse as the server does', () => {
  expect(accounts).toContain(`client_max_body_size ${ACCOUNT_LIMITS.saveBytes};`);
  const refusals = [...accounts.matchAll(/return (\d+) '(.*)';/g)];
  expect(refusals).toHaveLength(2);
  for (const [, status, body] of refusals)
    expect(REFUSAL_STATUS[JSON.parse(body).error]).toBe(Number(status));
});

it('gives each template all of its settings', () => {
  for (const [template, compose] of [
    [site, read('compose.static.yaml')],
    [accounts, read('compose.yaml')],
  ]) {
    const named = new Set([...template.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => name));
    expect(new Set(compose.match(/(?<=^ {6})[A-Z_]+(?=:)/gm))).toEqual(named);
  }
});
