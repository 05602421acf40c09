import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { anchorOf } from './reference/markdown.ts';

const DOCS = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map(
  (file) => `docs/${file.replaceAll('\\', '/')}`,
);
const SOURCE_PATH = /^(runtime|editor|cli|server|schemas|scripts|bench|e2e)\/[\da-z./-]*$/;

function read(page) {
  const found = { links: [], anchors: [], paths: [] };
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), ({ type, href, text }) => {
    if (type === 'heading') found.anchors.push(anchorOf(text));
    if (type === 'codespan' && SOURCE_PATH.test(text)) found.paths.push(text);
    if ((type === 'link' || type === 'image') && !URL.canParse(href)) {
      const [path, anchor] = href.split('#');
      found.links.push({ page, href, anchor, file: path ? posix.join(posix.dirname(page), path) : page });
    }
  });
  return found;
}

const pages = new Map(
  ['README.md', 'e2e/tiny-game/README.md', ...DOCS]
    .filter((file) => file.endsWith('.md'))
    .map((page) => [page, read(page)]),
);
const links = [...pages.values()].flatMap((page) => page.links);

it('has a file and a heading behind every link', () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !pages.get(file)?.anchors.includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it('shows every picture that it keeps', () => {
  const pictures = DOCS.filter((file) => file.startsWith('docs/pictures/'));
  expect(pictures.filter((picture) => !links.some(({ file }) => file === picture))).toEqual([]);
});

it('lists every page in its index', () => {
  const listed = ['docs/README.md', ...pages.get('docs/README.md').links.map(({ file }) => file)];
  expect(DOCS.filter((file) => pages.has(file) && !listed.includes(file))).toEqual([]);
});

it('names only source files that exist', () => {
  const exists = (path) => existsSync(path) || existsSync(`e2e/tiny-game/${path}`);
  const gone = [...pages].flatMap(([page, { paths }]) =>
    paths.filter((path) => !exists(path)).map((path) => ({ page, path })),
  );
  expect(gone).toEqual([]);
});
