// Who may import what. The built-in rule sees only an import's text, which differs with the depth of the file.
import { posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const GAME = /^(?:runtime|editor)\/games\/([^/]+)\//;
const REGISTRY = /^(runtime|editor)\/games\/(registry|presentations)\.ts$/;
const BROWSER_LIBRARY = /^(three|lit|@lit|@lit-labs)(\/|$)/;
const BROWSER_HALF = /^runtime\/(scene\/|stage\/|player\/|games\/[^/]+\/(view\/|ui\/|present\.ts$))/;
const SHARED_WITH_SERVER = 'runtime/stage/saves/account-protocol.ts';

/** @param {string} path */
const gameOf = (path) => GAME.exec(path)?.[1];

/** @param {string} path */
const needsBrowser = (path) => BROWSER_LIBRARY.test(path) || BROWSER_HALF.test(path);

/** @param {string} path */
const isHeadless = (path) =>
  /^(runtime\/(sim|content|games\/[^/]+)|editor\/(project|analysis))\//.test(path) && !needsBrowser(path);

/**
 * `from` is a path in the project. `to` is one too, or else a package's name.
 * @type {{ bans: (from: string, to: string) => boolean, message: string }[]}
 */
const BANS = [
  {
    bans: (from, to) => from.startsWith('runtime/') && /^(editor|cli|server)\//.test(to),
    message: 'The runtime cannot depend on the tools that are built on it.',
  },
  {
    bans: (from, to) => /^(runtime|editor)\//.test(from) && to.startsWith('node:'),
    message: 'This code also runs in the browser.',
  },
  {
    bans: (from, to) => isHeadless(from) && needsBrowser(to),
    message: 'Headless code also runs in workers and on the command line.',
  },
  {
    bans: (from, to) => GAME.test(from) && GAME.test(to) && gameOf(from) !== gameOf(to),
    message: 'A game cannot import another game.',
  },
  {
    bans: (from, to) => !GAME.test(from) && !REGISTRY.test(from) && GAME.test(to),
    message: 'Reach a game through a registry.',
  },
  {
    bans: (from, to) => from.startsWith('server/') && to.startsWith('runtime/games/'),
    message: 'The server is the same for every game.',
  },
  {
    bans: (from, to) =>
      from.startsWith('server/') &&
      (/^(editor|cli)\//.test(to) || (needsBrowser(to) && to !== SHARED_WITH_SERVER)),
    message: 'The server shares only its protocol with the page, and is started by the command line.',
  },
];

/** @typedef {{ source?: { value?: unknown } | null }} Node */

export const layers = {
  /** @param {{ filename: string, report(problem: { node: Node, message: string }): void }} context */
  create(context) {
    const from = relative(ROOT, context.filename).replaceAll('\\', '/');
    /** @param {Node} node */
    const check = (node) => {
      const written = node.source?.value;
      if (typeof written !== 'string') return;
      const to = written.startsWith('.') ? posix.join(posix.dirname(from), written) : written;
      const ban = BANS.find(({ bans }) => bans(from, to));
      if (ban) context.report({ node, message: ban.message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
