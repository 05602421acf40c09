import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const PAGE = 'index.html';
const GROUND = '#10151b';
const ICON_SIZES = [192, 512];
/** Analytics need a network and the preview needs the editor. Every browser that runs the games reads WOFF2. */
const NOT_PRECACHED = /\/node_modules\/posthog-js\/|\/player\/preview\.ts$|\.woff$/;

/** Every file that the player's page can come to load, which leaves out the editor. */
function playerFiles(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = new Set(
    chunks.filter((chunk) => chunk.facadeModuleId?.endsWith(`/${PAGE}`)).map(({ fileName }) => fileName),
  );
  // A set also visits what is added to it on the way.
  for (const name of files) {
    const chunk = bundle[name];
    if (NOT_PRECACHED.test(chunk?.type === 'chunk' ? (chunk.facadeModuleId ?? '') : name)) files.delete(name);
    else if (chunk?.type === 'chunk') {
      const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
      for (const used of [...chunk.imports, ...chunk.dynamicImports, ...importedCss, ...importedAssets])
        files.add(used);
    }
  }
  return files;
}

/** Makes the built player installable, and writes `sw.js` with the list of its code. Content is not on that list. */
export function offlinePlugins(): Plugin[] {
  const icons = ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
  }));
  let root = '';
  let precache: { url: string; revision: string | null; integrity?: string }[] = [];
  const listing: Plugin = {
    name: 'diorama-offline',
    apply: 'build',
    configResolved: (config) => void ({ root } = config),
    generateBundle() {
      for (const { src } of icons) {
        const source = readFileSync(join(root, 'runtime/player/icons', src));
        this.emitFile({ type: 'asset', fileName: src, source });
      }
    },
    writeBundle({ dir = '' }, bundle) {
      const hashOf = (file: string): string =>
        createHash('sha256')
          .update(readFileSync(join(dir, file)))
          .digest('base64');
      const named = readFileSync(join(dir, PAGE), 'utf8').match(/(?<="\.\/)assets\/[^"]+/g) ?? [];
      const files = [...new Set([...named, ...playerFiles(bundle)])].toSorted();
      precache = [
        // Hosts add to pages, so the worker checks this one in another way.
        ...[PAGE, ...icons.map(({ src }) => src)].map((url) => ({ url, revision: hashOf(url) })),
        ...files.map((url) => ({ url, revision: null, integrity: `sha256-${hashOf(url)}` })),
      ];
    },
  };
  return [
    listing,
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'runtime/player/offline',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        // The worker's own build would talk on standard output, where a caller may be writing JSON.
        buildPlugins: { vite: [{ name: 'diorama-quiet', config: () => ({ logLevel: 'warn' }) }] },
        rollupFormat: 'iife',
        globPatterns: [PAGE],
        manifestTransforms: [() => ({ manifest: precache.map((entry) => ({ ...entry, size: 0 })) })],
      },
      manifest: {
        name: 'Diorama',
        short_name: 'Diorama',
        description: undefined,
        display: 'standalone',
        start_url: './',
        scope: './',
        background_color: GROUND,
        theme_color: GROUND,
        icons: icons.flatMap((icon) => ['any', 'maskable'].map((purpose) => ({ ...icon, purpose }))),
      },
    }),
  ];
}
