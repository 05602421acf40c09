import { existsSync, readdirSync, statSync } from 'node:fs';
import { appendFile, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { root, whenStale } from '../install.js';

/** @typedef {'editor' | 'player'} Edition The player with the editor, or alone. */

const SOURCE_FOLDERS = ['runtime', 'editor'];
const SOURCE_FILES = [
  'index.html',
  'editor.html',
  'vite.config.ts',
  'cli/lean-libraries.ts',
  'cli/offline-plugin.ts',
  'package-lock.json',
  'scripts/package/pages.js',
];
export const LICENCES = 'licences.md';

/** What Vite's list lacks: fonts that only a style sheet names, the service worker's library, and odd file names. */
const UNSEEN_LICENCES = {
  player: [
    '@fontsource/archivo-black/LICENSE',
    '@fontsource/russo-one/LICENSE',
    '@fontsource/tiny5/LICENSE',
    'workbox-core/LICENSE',
  ],
  editor: ['monaco-editor/ThirdPartyNotices.txt', '@panzoom/panzoom/MIT-License.txt'],
};

function sources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  ).filter((file) => !/\.(test|fixture)\.ts$/.test(file) && statSync(join(root, file)).isFile());
  return [...SOURCE_FILES, ...inFolders.toSorted()];
}

/**
 * @param {Edition} edition
 * @param {string} outDir
 */
async function buildPages(edition, outDir) {
  const { build, loadConfigFromFile } = await import('vite');
  const mode = edition === 'player' ? 'player' : 'production';
  const loaded = await loadConfigFromFile({ command: 'build', mode }, join(root, 'vite.config.ts'));
  const config = loaded?.config ?? {};
  await build({
    ...config,
    root,
    mode,
    configFile: false,
    logLevel: 'error',
    // The pages hold no content, so that the editor opens on content that has errors.
    plugins: config.plugins?.filter((plugin) => Object(plugin).name !== 'diorama-content'),
    build: {
      ...config.build,
      outDir,
      emptyOutDir: true,
      reportCompressedSize: false,
      license: { fileName: LICENCES },
      rolldownOptions: {
        ...config.build?.rolldownOptions,
        ...(edition === 'player' && { input: { player: 'index.html' } }),
      },
    },
  });
  for (const file of [...UNSEEN_LICENCES.player, ...(edition === 'editor' ? UNSEEN_LICENCES.editor : [])]) {
    const text = await readFile(join(root, 'node_modules', file), 'utf8');
    await appendFile(join(outDir, LICENCES), `\n## ${file}\n\n${text}`);
  }
}

/**
 * Brings `lib/EDITION` up to date. Each edition is a build of its own, so its service worker lists exactly its files.
 * @param {Edition} edition
 */
export async function refreshPages(edition) {
  const stamp = `lib/.${edition}`;
  if (!existsSync(join(root, 'lib', edition, 'index.html'))) await rm(join(root, stamp), { force: true });
  await whenStale(stamp, sources(), async () => {
    console.error('Building the pages…');
    await rm(join(root, stamp), { force: true });
    await buildPages(edition, join(root, 'lib', edition));
  });
}
