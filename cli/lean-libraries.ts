// Two libraries come in one piece, of which a page needs a part.
import type { Plugin } from 'vite';

const OTHER_THEME = /\.dockview-(theme-|spaced)/;

/** More than half of dockview's style sheet is its themes, and the editor has its own. */
const withoutDockThemes: Plugin = {
  name: 'diorama-dock-themes',
  config: () => ({
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: 'without-dock-themes',
            Rule(rule) {
              if (rule.selectors.every((selector) => OTHER_THEME.test(selector))) rule.remove();
            },
          },
        ],
      },
    },
  }),
};

/**
 * three.js is built as two files, so whoever draws anything would fetch what any page uses of it: loaders, bones
 * and helpers too. Its sources are split by use. Their shaders still have the comments that its own build removes.
 */
const threeBySource: Plugin = {
  name: 'diorama-three',
  apply: 'build',
  config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
  transform: {
    filter: { id: /\/three\/src\/.*\.glsl\.js$/ },
    handler: (code) => code.replaceAll(/[ \t]*\/\/.*|[ \t]*\/\*[^]*?\*\//g, '').replaceAll(/\s*\n\s*/g, '\n'),
  },
};

export const leanLibraries = [withoutDockThemes, threeBySource];
