import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { contentPlugin } from './cli/content-plugin.ts';
import { diskPlugin } from './cli/disk/plugin.ts';
import { leanLibraries } from './cli/lean-libraries.ts';
import { offlinePlugins } from './cli/offline-plugin.ts';

const content = resolve(process.env.DIORAMA_CONTENT ?? 'content');

export default defineConfig({
  // Relative addresses let a site stand at any sub-path.
  base: './',
  appType: 'mpa',
  publicDir: false,
  plugins: [contentPlugin(content), diskPlugin(content), offlinePlugins(), leanLibraries],
  // A worker loads only the game that it is asked to play.
  worker: { format: 'es' },
  build: {
    rolldownOptions: { input: { player: 'index.html', editor: 'editor.html' } },
    // The benchmark measures what each page downloads. Monaco is one chunk of 4 MB, which loads on first use.
    chunkSizeWarningLimit: 4500,
    reportCompressedSize: false,
  },
});
